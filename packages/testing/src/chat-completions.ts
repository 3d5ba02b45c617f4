import { randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders, ServerResponse } from 'node:http';

export interface ChatMessage {
  role: 'system' | 'developer' | 'user' | 'assistant' | 'tool';
  content: string | { type: string; text?: string }[] | null;
  tool_call_id?: string;
  tool_calls?: { id: string; function: { name: string; arguments: string } }[];
}

export interface ChatBody {
  [field: string]: unknown;
  model: string;
  messages: ChatMessage[];
  stream?: boolean;
  tools?: {
    type: 'function';
    function: { name: string; description?: string; parameters: Record<string, unknown> };
  }[];
}

export interface ChatRequest extends ChatBody {
  headers: IncomingHttpHeaders;
  /** Turns true when the client hangs up before the reply is complete. */
  disconnected: boolean;
}

export interface Completion {
  text?: string;
  /** A string is sent as it is, so that it can be malformed. */
  toolCalls?: { name: string; arguments: object | string }[];
  /** 10 and 5 tokens unless set. `null` reports none. */
  usage?: { prompt_tokens: number; completion_tokens: number } | null;
  /** Sends the text, then keeps the connection open and says nothing more. */
  stall?: true;
}

export type ModelReply =
  | Completion
  | { status: number; body?: unknown; headers?: Record<string, string> }
  | { chunks: unknown[] }
  /** Takes over the response, for what no well-behaved server does. */
  | { raw: (response: ServerResponse) => void };

export type ScriptedReply =
  ModelReply | ((request: ChatRequest) => ModelReply | Promise<ModelReply>);

function partsOf(reply: Completion, model: string) {
  const { usage = { prompt_tokens: 10, completion_tokens: 5 } } = reply;
  const calls = (reply.toolCalls ?? []).map((call, index) => ({
    index,
    id: `call_${randomUUID()}`,
    type: 'function',
    function: {
      name: call.name,
      arguments:
        typeof call.arguments === 'string' ? call.arguments : JSON.stringify(call.arguments),
    },
  }));
  return {
    head: { id: `chatcmpl-${randomUUID()}`, created: Math.floor(Date.now() / 1000), model },
    calls,
    finish_reason: calls.length > 0 ? 'tool_calls' : 'stop',
    usage: usage && { ...usage, total_tokens: usage.prompt_tokens + usage.completion_tokens },
  };
}

export function completionOf(reply: Completion, model: string) {
  const { head, calls, finish_reason, usage } = partsOf(reply, model);
  const message = {
    role: 'assistant',
    content: reply.text ?? null,
    ...(calls.length > 0 && { tool_calls: calls }),
  };
  const choices = [{ index: 0, message, finish_reason }];
  return { ...head, object: 'chat.completion', choices, ...(usage && { usage }) };
}

export function chunksOf(reply: Completion, model: string) {
  const { head, calls, finish_reason, usage } = partsOf(reply, model);
  const deltas = [
    { role: 'assistant' },
    ...(reply.text?.split(/(?<= )/) ?? []).map((content) => ({ content })),
    ...calls.map((call) => ({ tool_calls: [call] })),
  ];
  const ending = [
    { choices: [{ index: 0, delta: {}, finish_reason }] },
    ...(usage ? [{ choices: [], usage }] : []),
  ];
  return [
    ...deltas.map((delta) => ({ choices: [{ index: 0, delta, finish_reason: null }] })),
    ...(reply.stall ? [] : ending),
  ].map((chunk) => ({ ...head, object: 'chat.completion.chunk', ...chunk }));
}
