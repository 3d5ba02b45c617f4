import { bearer, plainObjects, SIGNATURE, USAGE, type Dialect } from './dialect.ts';

interface Body {
  model: string;
  store?: boolean;
  include?: string[];
  input: { type?: string; call_id?: string; encrypted_content?: string }[];
  tools?: { parameters: Record<string, unknown> }[];
}

const REASONS = { length: 'max_output_tokens', filtered: 'content_filter' };

/** OpenAI's Responses API. The model reasons, unless it is named `plain`. */
export const openai: Dialect<Body> = {
  base: '/v1',
  path: '/responses',
  keyIn: bearer,
  badKey: [401, { code: 'invalid_api_key' }],
  refusals({ model, store, include, input, tools = [], ...rest }) {
    const idsOf = (type: string) =>
      input.flatMap((item) => (item.type === type ? item.call_id : []));
    const thisTurn = input.at(-1)?.type === 'function_call_output';
    return [
      ['max_tokens' in rest || 'temperature' in rest, 'Unsupported parameter'],
      [model === 'plain' && !!include, 'Encrypted content is not supported with this model.'],
      [
        store === false && input.some(({ type }) => type === 'item_reference'),
        'Items are not persisted',
      ],
      [
        model !== 'plain' &&
          thisTurn &&
          !input.some((item) => item.encrypted_content === SIGNATURE),
        "A function call was provided without its required 'reasoning' item",
      ],
      [
        idsOf('function_call').join() !== idsOf('function_call_output').join(),
        'No tool output found',
      ],
      plainObjects(tools.map(({ parameters }) => parameters)),
    ];
  },
  events({ text, call, finish }, { model, include }) {
    const encrypted_content = include?.includes('reasoning.encrypted_content') ? SIGNATURE : null;
    const item = (output_index: number, fields: object, ...deltas: object[]) => [
      { type: 'response.output_item.added', output_index, item: fields },
      ...deltas.map((delta) => ({ ...delta, output_index })),
      { type: 'response.output_item.done', output_index, item: { ...fields, status: 'completed' } },
    ];
    const ending = {
      type: finish ? 'response.incomplete' : 'response.completed',
      response: {
        incomplete_details: finish && finish !== 'none' ? { reason: REASONS[finish] } : null,
        usage: { input_tokens: USAGE.input, output_tokens: USAGE.output },
      },
    };
    const called = { type: 'function_call', id: 'fc_1', call_id: 'call_1', name: call?.name };
    return [
      { type: 'response.created', response: { id: 'resp_1', created_at: 1, model } },
      ...(model === 'plain' ? [] : item(0, { type: 'reasoning', id: 'rs_1', encrypted_content })),
      ...(text
        ? item(
            1,
            { type: 'message', id: 'msg_1' },
            { type: 'response.output_text.delta', item_id: 'msg_1', delta: text },
          )
        : []),
      ...(call ? item(2, { ...called, arguments: JSON.stringify(call.input) }) : []),
      ...(finish === 'none' ? [] : [ending]),
    ];
  },
};

export const azure: Dialect<Body> = {
  ...openai,
  base: '/openai/v1',
  keyIn: (headers) => headers['api-key'],
  badKey: [401, { code: '401' }],
};
