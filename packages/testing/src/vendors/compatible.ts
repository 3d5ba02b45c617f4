import { bearer, plainObjects, SIGNATURE, THOUGHT, USAGE, type Dialect } from './dialect.ts';

interface Body {
  model: string;
  max_tokens?: number;
  reasoning_effort?: string;
  stream_options?: { include_usage?: boolean };
  messages: { role: string; reasoning_content?: string; tool_calls?: object[] }[];
  tools?: { function: { parameters: Record<string, unknown> } }[];
}

const REASONS = { length: 'length', filtered: 'content_filter', none: null };

/**
 * Chat Completions. The model's name picks whose rules apply: `reasoner` has DeepSeek's, `gemini`
 * Google's, `deployment` those of OpenAI's reasoning models, and `one-way` takes no reasoning back.
 */
export const compatible: Dialect<Body> = {
  base: '/v1',
  path: '/chat/completions',
  keyIn: bearer,
  badKey: [401, { code: 'invalid_api_key' }],
  refusals({ model, max_tokens, reasoning_effort, messages, tools = [] }) {
    const calling = messages.filter(({ tool_calls }) => tool_calls);
    const current = messages.at(-1)?.role === 'tool' ? calling.at(-1) : undefined;
    const lost = current && current.reasoning_content !== THOUGHT;
    return [
      [
        model === 'reasoner' && (!!lost || calling.some((each) => !('reasoning_content' in each))),
        'The `reasoning_content` in the thinking mode must be passed back to the API.',
      ],
      [
        model === 'gemini' && !!current && !JSON.stringify(current.tool_calls).includes(SIGNATURE),
        'Function call is missing a thought_signature',
      ],
      [
        model === 'one-way' && messages.some((each) => 'reasoning_content' in each),
        "property 'reasoning_content' is unsupported",
      ],
      [
        model === 'deployment' && max_tokens !== undefined,
        "'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
      ],
      [
        model === 'deployment' && reasoning_effort !== 'none',
        'Function tools with reasoning_effort are not supported in /v1/chat/completions.',
      ],
      [calling.length > 0 && tools.length === 0, 'Tool history needs the tools'],
      plainObjects(tools.map((tool) => tool.function.parameters)),
    ];
  },
  events({ text, call, finish }, { model, stream_options }) {
    const chunk = (delta: object, finish_reason: string | null = null) => ({
      choices: [{ index: 0, delta, finish_reason }],
    });
    const called = {
      index: 0,
      id: 'call_1',
      type: 'function',
      function: { name: call?.name, arguments: JSON.stringify(call?.input) },
      ...(model === 'gemini' && { extra_content: { google: { thought_signature: SIGNATURE } } }),
    };
    const usage = { prompt_tokens: USAGE.input, completion_tokens: USAGE.output };
    return [
      ...(['reasoner', 'one-way'].includes(model) ? [chunk({ reasoning_content: THOUGHT })] : []),
      chunk({ content: text }),
      ...(call ? [chunk({ tool_calls: [called] })] : []),
      chunk({}, finish ? REASONS[finish] : call ? 'tool_calls' : 'stop'),
      ...(stream_options?.include_usage ? [{ choices: [], usage }] : []),
    ];
  },
};
