import type { ChatRequest } from '@countersign/testing';
import { describe, expect, it, vi } from 'vitest';
import { ask, calls, newCase, offeredIn, toolResultsIn } from '../../test/support/scenarios.ts';
import { useProduct } from '../../test/support/test-product.ts';

const product = useProduct({
  config: { assistant: { maxSteps: 3, maxToolCalls: 4, contextTokens: 3000, silenceSeconds: 4 } },
});

const chunk = (delta: object | undefined, finish_reason: string | null = null) => ({
  choices: [{ index: 0, delta, finish_reason }],
});
const turnOf = (question: string) =>
  product.inTenant((tx) => tx.turn.findFirstOrThrow({ where: { question } }));
const post = async (question: string) =>
  (await product.as('support-a')).post('/assistant').send({ question });

describe('the agent loop', () => {
  it('keeps the tools declared on the last step, lets none be chosen, and runs none that the model calls anyway', async () => {
    const again = calls('getCase', { caseId: 'C-A-1' });
    product.model.script(again, again, again);
    const { answer, toolCalls } = await ask(product, 'support-a');
    const { requests } = product.model;
    expect(requests.map(({ tool_choice }) => tool_choice)).toEqual(['auto', 'auto', 'none']);
    expect(offeredIn(requests[2])).toEqual(offeredIn(requests[0]));
    expect(toolCalls.map(({ status }) => status)).toEqual(['OK', 'OK', 'LIMITED']);
    expect(answer).toContain('gave no answer');
  });

  it('caps the calls of one turn', async () => {
    product.model.script({
      toolCalls: Array.from({ length: 6 }, () => ({
        name: 'getCase',
        arguments: { caseId: 'C-A-1' },
      })),
    });
    const { toolCalls } = await ask(product, 'support-a');
    expect(toolCalls.map(({ status }) => status)).toEqual([
      'OK',
      'OK',
      'OK',
      'OK',
      'LIMITED',
      'LIMITED',
    ]);
  });

  it.each([0, undefined])('runs parallel calls that all have the index %s', async (index) => {
    const call = (id: string, caseId: string) =>
      chunk({
        tool_calls: [
          {
            index,
            id,
            type: 'function',
            function: { name: 'getCase', arguments: JSON.stringify({ caseId }) },
          },
        ],
      });
    product.model.script({
      chunks: [call('a', 'C-A-1'), call('b', 'C-A-2'), chunk({}, 'tool_calls')],
    });
    expect((await ask(product, 'support-a')).citations.map(({ id }) => id)).toEqual([
      'C-A-1',
      'C-A-2',
    ]);
  });

  it('completes a stream with empty chunks and no usage, and still counts tokens', async () => {
    product.model.script({
      chunks: [
        { choices: [] },
        chunk({ content: 'Hello ' }),
        chunk(undefined),
        chunk({ content: 'there' }),
        chunk({}, 'stop'),
      ],
    });
    expect((await ask(product, 'support-a', { question: 'Sparse' })).answer).toBe('Hello there');
    const { inputTokens, outputTokens } = await turnOf('Sparse');
    expect(Math.min(inputTokens, outputTokens)).toBeGreaterThan(0);
  });

  it('stores an answer with characters that the database refuses', async () => {
    product.model.script(
      { text: 'Odd\0 text', ...calls('getCase', { caseId: '\0\ud800' }) },
      { text: 'Done' },
    );
    expect((await ask(product, 'support-a')).answer).toBe('Odd text\n\nDone');
  });

  it('keeps the partial answer and ends the request to the model when the person stops', async () => {
    product.model.script(calls('getCase', { caseId: 'C-A-1' }), {
      text: 'So far so good ',
      stall: true,
    });
    const stop = new AbortController();
    const response = await fetch(`${product.url}/assistant/stream`, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${await product.token('support-a')}`,
        'content-type': 'application/json',
      },
      body: JSON.stringify({ question: 'Stop me' }),
      signal: stop.signal,
    });
    let received = '';
    for await (const bytes of response.body!) {
      received += Buffer.from(bytes).toString();
      if (received.includes('good')) break;
    }
    stop.abort();

    await vi.waitFor(async () => {
      expect(product.model.requests[1]?.disconnected).toBe(true);
      expect(await turnOf('Stop me')).toMatchObject({
        status: 'stopped',
        steps: [{}, { text: 'So far so good ' }],
      });
    }, 20_000);
    expect((await turnOf('Stop me')).outputTokens).toBeGreaterThan(5);
    await ask(product, 'support-a', { conversationId: response.headers.get('x-conversation-id')! });
    expect(product.model.requests[2]?.messages.map(({ role }) => role)).toEqual([
      'system',
      'user',
      'assistant',
      'tool',
      'assistant',
      'user',
    ]);
  });

  it('keeps simultaneous turns of one conversation whole', async () => {
    const { conversationId } = await ask(product, 'support-a', { question: 'zero' });
    const echo = (request: ChatRequest) => ({
      text: `about ${request.messages.at(-1)?.content as string}`,
    });
    product.model.script(echo, echo, echo);
    await Promise.all(
      ['one', 'two', 'three'].map((question) =>
        ask(product, 'support-a', { question, conversationId }),
      ),
    );

    const { body } = await (
      await product.as('support-a')
    ).get(`/api/conversations/${conversationId}`);
    const texts: string[] = body.messages.map(({ text }: { text: string }) => text);
    expect(texts).toHaveLength(8);
    for (const at of [2, 4, 6]) expect(texts[at + 1]).toBe(`about ${texts[at]}`);
  });
});

describe('a failing model', () => {
  const now = { 'retry-after-ms': '1' };
  it.each([
    [{ status: 429, headers: now }, 3, 'rate limit'],
    [{ status: 500, headers: now }, 3, 'status 500'],
    [
      { status: 401, body: { error: { message: 'Bad key key-for-the-scripted-model' } } },
      1,
      'OPENAI_API_KEY',
    ],
    [
      { status: 400, body: { error: { message: 'tiny does not support tools' } } },
      1,
      'does not support tool calling',
    ],
    [{ text: 'Half ', stall: true as const }, 1, 'stopped responding'],
  ])('%j ends in a clear error, with the question kept', async (reply, attempts, cause) => {
    product.model.script(reply, reply, reply, reply);
    const response = await post(`Ask ${cause}`);
    expect([response.status, response.body.code]).toEqual([502, 'MODEL_FAILED']);
    expect(response.body.detail).toContain(cause);
    expect(response.text + product.logLines.join('')).not.toContain('key-for-the-scripted-model');
    expect(product.model.requests).toHaveLength(attempts);
    expect((await turnOf(`Ask ${cause}`)).status).toBe('failed');
  });

  it('is retried without the person noticing', async () => {
    product.model.script({ status: 500, headers: now }, { text: 'Recovered' });
    expect((await ask(product, 'support-a')).answer).toBe('Recovered');
  });
});

describe('the context budget', () => {
  const sizeOfLastPrompt = () =>
    JSON.stringify(product.model.requests.at(-1)?.messages.slice(1)).length;

  it('keeps the start and the end of a very long case, and says what it left out', async () => {
    const messages = Array.from({ length: 60 }, (_, n) => ({
      id: `m${n}`,
      body: `Message ${n}. ${'More words. '.repeat(80)}`,
    }));
    const { id } = await newCase(product, { messages });
    product.model.script(calls('getCase', { caseId: id }));
    await ask(product, 'support-a');

    const [result] = toolResultsIn(product.model.requests[1]);
    expect(result).toMatchObject({ omitted: expect.stringMatching(/\d+ of the 60 "messages"/) });
    expect(JSON.stringify(result)).toMatch(/Message 0\..*Message 59\./);
    expect(sizeOfLastPrompt()).toBeLessThan(12_000);
  });

  it('drops the oldest exchanges first, and says so', async () => {
    let conversationId: string | undefined;
    for (const word of ['alpha ', 'beta ', 'gamma ', 'delta ']) {
      ({ conversationId } = await ask(product, 'support-a', {
        question: word.repeat(800),
        conversationId,
      }));
    }
    const prompt = JSON.stringify(product.model.requests.at(-1)?.messages);
    expect(prompt).toMatch(/The first 2 exchanges.*gamma.*delta/);
    expect(prompt).not.toMatch(/alpha|beta/);
  });
});
