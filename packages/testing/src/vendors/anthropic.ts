import { plainObjects, SIGNATURE, THOUGHT, USAGE, type Dialect } from './dialect.ts';

interface Body {
  model: string;
  max_tokens?: number;
  thinking?: { block_binding?: { prefix_mismatch_behavior: string } };
  messages: {
    role: string;
    content: { type: string; text?: string; thinking?: string; signature?: string }[];
  }[];
  tools?: { input_schema: Record<string, unknown> }[];
}

const REASONS = { length: 'max_tokens', filtered: 'refusal' };

/** The Messages API. The model named `bound` finds that what preceded its thinking has changed. */
export const anthropic: Dialect<Body> = {
  base: '/v1',
  path: '/messages',
  keyIn: (headers) => headers['x-api-key'],
  badKey: [401, { type: 'authentication_error' }],
  refusals({ model, max_tokens, thinking, messages, tools = [] }, headers) {
    const blocks = messages.flatMap(({ content }) => content);
    const thisTurn = blocks.at(-1)?.type === 'tool_result';
    const first = messages.at(-2)?.content[0];
    const drops =
      thinking?.block_binding?.prefix_mismatch_behavior === 'drop_block' &&
      String(headers['anthropic-beta']).includes('thinking-binding-controls');
    return [
      [
        !headers['anthropic-version'] || !max_tokens,
        'anthropic-version and max_tokens are required',
      ],
      [blocks.some(({ text }) => text?.trim() === ''), 'Text blocks must not be blank'],
      [
        tools.length === 0 && blocks.some(({ type }) => type === 'tool_use'),
        'tools must be defined',
      ],
      [
        thisTurn && (first?.signature !== SIGNATURE || first.thinking !== THOUGHT),
        'The assistant message must start with its thinking block, unchanged',
      ],
      [thisTurn && model === 'bound' && !drops, 'The block is bound to a different conversation.'],
      plainObjects(tools.map(({ input_schema }) => input_schema)),
    ];
  },
  events({ text, call, finish }, { model }) {
    const block = (index: number, content_block: object, ...deltas: object[]) => [
      { type: 'content_block_start', index, content_block },
      ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
      { type: 'content_block_stop', index },
    ];
    const ending = (stop_reason: string) => [
      { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: USAGE.output } },
      { type: 'message_stop' },
    ];
    // Cached tokens are reported beside the others, not among them.
    const usage = { input_tokens: USAGE.input - 300, cache_read_input_tokens: 300 };
    return [
      { type: 'message_start', message: { id: 'msg_1', model, role: 'assistant', usage } },
      { type: 'ping' },
      ...block(
        0,
        { type: 'thinking', thinking: '' },
        { type: 'thinking_delta', thinking: THOUGHT },
        { type: 'signature_delta', signature: SIGNATURE },
      ),
      ...(text ? block(1, { type: 'text', text: '' }, { type: 'text_delta', text }) : []),
      ...(call
        ? block(
            2,
            { type: 'tool_use', id: 'toolu_1', name: call.name, input: {} },
            { type: 'input_json_delta', partial_json: JSON.stringify(call.input) },
          )
        : []),
      ...(finish === 'none'
        ? []
        : ending(finish ? REASONS[finish] : call ? 'tool_use' : 'end_turn')),
    ];
  },
};
