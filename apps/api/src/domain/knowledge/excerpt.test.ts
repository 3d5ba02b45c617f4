import { expect, it } from 'vitest';
import { rangesAround } from './excerpt.ts';

/** The parts shown for the stretch from one text to the end of another. */
const around = (body: string, from: string, to: string) =>
  rangesAround(body, [body.indexOf(from), body.indexOf(to) + to.length]).map((range) =>
    body.slice(...range).trim(),
  );

it.each(['\n', '\r\n'])('gives whole rows with their header, with %j between lines', (end) => {
  const body = ['Prices', '', 'Size | Cost', ':-- | --:', 'S | 1', 'M | 2', 'L | 3', '', 'After'];
  expect(around(body.join(end), '| 2', 'L')).toEqual([
    `Size | Cost${end}:-- | --:`,
    `M | 2${end}L | 3`,
  ]);
  expect(around(body.join(end), 'After', 'After')).toEqual(['After']);
});

it.each([
  'To reset:\n1. Unplug.\n2. Wait.\n3. Plug in.',
  'To reset:\n\n1) Unplug.\n\n   - Fully.\n\n2) Wait.\n\n3) Plug in.',
  'Step 1: Unplug.\n\nMind the cable.\n\nStep 2: Wait.\n\nStep 3: Plug in.',
])('completes a procedure at both ends: %j', (steps) => {
  const body = `1. Another list.\n\nIntro.\n\n${steps}\n\nOutro.`;
  expect(around(body, 'Wait', 'Wait')).toEqual([steps]);
});

it('begins a very long procedure at its first step, and marks the gap', () => {
  const body = Array.from({ length: 500 }, (_, n) => `${n + 1}. Turn the next screw.`).join('\n');
  const [head, rest] = around(body, '400. ', '401. Turn');
  expect(head).toMatch(/^1\. Turn[^]{2000,2400}screw\.$/);
  expect(rest).toMatch(/^400\. Turn[^]*screw\.$/);
});
