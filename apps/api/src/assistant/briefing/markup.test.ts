import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { element } from './markup.ts';

const piece = fc.constantFrom(
  ...['<', '/', '>', '"', '|', ' ', '\n', '\u200b', '=', '&lt;', 'x'],
  ...['case', 'CASE', 'message', 'briefing', 'im_end', 'tool_response', '[', 'INST]'],
);
const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''));
const TAG = /<[\s\u200b/]*(?:(?:case|message|briefing|tool_response)\b|\|)|\[\/?INST\]/gi;

it('holds its own tags and no other, whatever the text', async () => {
  await fc.assert(
    fc.property(text, text, (name, body) => {
      const markup = element('case', {}, [element('message', { name: `a${name}` }, `a${body}`)]);
      expect(markup.text.match(TAG)).toEqual(['<case', '<message', '</message', '</case']);
      expect(markup.text).toMatch(/^<case>\n<message name="[^"\n>]*">a/);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

it('leaves code, comparisons and references as they are', () => {
  const body = 'Set <port>80</port> if a < b && <span>[email:k3f9x2ab]</span>';
  expect(element('article', { url: undefined }, body).text).toBe(`<article>${body}</article>`);
});
