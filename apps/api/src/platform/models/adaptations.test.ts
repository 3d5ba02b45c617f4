import { expect, it } from 'vitest';
import { adapting } from './adaptations.ts';

function serverThatRefuses(refuses: (body: string) => boolean) {
  const bodies: string[] = [];
  const send = adapting(
    (_, init) => {
      const body = init?.body as string;
      bodies.push(body);
      return Promise.resolve(
        new Response('max_completion_tokens', { status: refuses(body) ? 400 : 200 }),
      );
    },
    ['maxCompletionTokens'],
  );
  return { bodies, post: () => send('http://127.0.0.1', { body: '{"max_tokens":9}' }) };
}
const [ORIGINAL, CHANGED] = ['{"max_tokens":9}', '{"max_completion_tokens":9}'];

it('keeps a change that the server then accepted', async () => {
  const { bodies, post } = serverThatRefuses((body) => body === ORIGINAL);
  expect([(await post()).status, (await post()).status]).toEqual([200, 200]);
  expect(bodies).toEqual([ORIGINAL, CHANGED, CHANGED]);
});

it('forgets one that did not help, since a refusal can be quoting a prompt', async () => {
  const { bodies, post } = serverThatRefuses(() => true);
  expect([(await post()).status, (await post()).status]).toEqual([400, 400]);
  expect(bodies).toEqual([ORIGINAL, CHANGED, ORIGINAL, CHANGED]);
});
