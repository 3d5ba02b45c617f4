import { plainObjects, SIGNATURE, THOUGHT, USAGE, type Dialect } from './dialect.ts';

interface Body {
  contents: {
    role: string;
    parts: { functionCall?: object; functionResponse?: object; thoughtSignature?: string }[];
  }[];
  tools?: { functionDeclarations: { parametersJsonSchema: Record<string, unknown> }[] }[];
}

const REASONS = { length: 'MAX_TOKENS', filtered: 'SAFETY', none: undefined };

/** The Gemini API, with a model named `reasoner`. */
export const google: Dialect<Body> = {
  base: '/v1beta',
  path: '/models/reasoner:streamGenerateContent?alt=sse',
  keyIn: (headers) => headers['x-goog-api-key'],
  badKey: [
    400,
    { code: 400, status: 'INVALID_ARGUMENT', details: [{ reason: 'API_KEY_INVALID' }] },
  ],
  refusals({ contents, tools = [] }) {
    const thisTurn = !!contents.at(-1)?.parts[0]?.functionResponse;
    const call = contents.at(-2)?.parts.find(({ functionCall }) => functionCall);
    return [
      [
        thisTurn && call?.thoughtSignature !== SIGNATURE,
        'Function call is missing a thought_signature',
      ],
      [contents.some(({ role }, at) => role === contents[at - 1]?.role), 'Roles must alternate'],
      plainObjects(
        tools.flatMap((tool) => tool.functionDeclarations.map((each) => each.parametersJsonSchema)),
      ),
    ];
  },
  events({ text, call, finish }) {
    const chunk = (part: object, more?: object) => ({
      candidates: [{ content: { role: 'model', parts: [part] }, ...more }],
    });
    return [
      chunk({ text: THOUGHT, thought: true }),
      ...(text ? [chunk({ text })] : []),
      ...(call
        ? [
            chunk({
              functionCall: { name: call.name, args: call.input },
              thoughtSignature: SIGNATURE,
            }),
          ]
        : []),
      {
        ...chunk({ text: '' }, { finishReason: finish ? REASONS[finish] : 'STOP' }),
        usageMetadata: { promptTokenCount: USAGE.input, candidatesTokenCount: USAGE.output },
      },
    ];
  },
};
