import type { Egress } from '../egress/egress.ts';

interface Body {
  [field: string]: unknown;
  messages?: { role: string; reasoning_content?: string }[];
}

interface Rule {
  refusal: RegExp;
  change: (body: Body, headers: Headers) => Body;
}

const ADAPTATIONS = {
  maxCompletionTokens: {
    refusal: /max_completion_tokens/,
    change: ({ max_tokens, ...body }) => ({ ...body, max_completion_tokens: max_tokens }),
  },
  /** Over Chat Completions, OpenAI's newer models take tools only with reasoning turned off. */
  noReasoningEffort: {
    refusal: /tools with reasoning_effort/i,
    change: (body) => ({ ...body, reasoning_effort: 'none' }),
  },
  /** Some servers send reasoning and refuse to get it back. */
  noReasoningContent: {
    refusal:
      /reasoning_content.{0,80}(unsupported|not (permitted|allowed|supported))|(unknown|unrecognized|extra_forbidden).{0,80}reasoning_content/i,
    change: (body) => ({
      ...body,
      messages: body.messages?.map((message) => ({ ...message, reasoning_content: undefined })),
    }),
  },
  /** DeepSeek wants the field on earlier turns too, whose reasoning was never stored. */
  emptyReasoningContent: {
    refusal: /reasoning_content.{0,80}(passed back|missing)|missing.{0,20}reasoning_content/i,
    change: (body) => ({
      ...body,
      messages: body.messages?.map((message) =>
        message.role === 'assistant' ? { reasoning_content: '', ...message } : message,
      ),
    }),
  },
  noEncryptedReasoning: {
    refusal: /encrypted content is not supported/i,
    change: (body) => ({ ...body, include: undefined }),
  },
  /** Newer Claude models sign all that precedes a thought, and the context budget may have cut that since. */
  dropStaleThinking: {
    refusal: /bound to a different conversation/i,
    change(body, headers) {
      headers.append('anthropic-beta', 'thinking-binding-controls-2026-08-01');
      const block_binding = { prefix_mismatch_behavior: 'drop_block' };
      return { ...body, thinking: { type: 'adaptive', block_binding } };
    },
  },
} satisfies Record<string, Rule>;

export type Adaptation = keyof typeof ADAPTATIONS;

/**
 * A model's name does not say which fields it takes, but its refusal does. Each change is made when
 * the server first asks for it, and kept only if it helped: a refusal can be quoting a prompt.
 */
export function adapting(send: Egress['fetch'], allowed: Adaptation[]) {
  const learnt = new Set<Adaptation>();
  return async (url: string | URL | Request, init: RequestInit = {}): Promise<Response> => {
    const applied = [...learnt];
    for (;;) {
      const response = await send(url, applied.length > 0 ? changed(init, applied) : init);
      if (response.ok) for (const name of applied) learnt.add(name);
      if (response.status !== 400 && response.status !== 422) return response;

      const text = await response.text();
      const wanted = allowed.find(
        (name) => !applied.includes(name) && ADAPTATIONS[name].refusal.test(text),
      );
      if (!wanted) return new Response(text, response);
      applied.push(wanted);
    }
  };
}

function changed(init: RequestInit, names: Adaptation[]): RequestInit {
  const headers = new Headers(init.headers);
  let body = JSON.parse(init.body as string) as Body;
  for (const name of names) body = ADAPTATIONS[name].change(body, headers);
  return { ...init, headers, body: JSON.stringify(body) };
}
