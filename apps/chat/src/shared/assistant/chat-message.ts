import type { ConversationMessage, Task, TurnRecord } from '@countersign/contracts';
import type { UIMessage } from 'ai';

export type Ending = 'running' | 'stopped' | 'failed';

interface Metadata {
  task?: Task;
  caseId?: string;
  /** Set when the turn did not end in a complete answer. */
  ending?: Ending;
}

export type ChatMessage = UIMessage<Metadata, { turn: TurnRecord }>;

export const textOf = (message: ChatMessage) =>
  message.parts.map((part) => (part.type === 'text' ? part.text : '')).join('');

export const turnOf = (message: ChatMessage) =>
  message.parts.findLast((part) => part.type === 'data-turn')?.data;

/** Gives a stored message the shape that it had while it streamed. */
export function fromHistory(message: ConversationMessage): ChatMessage {
  const { id, role, text } = message;
  if (role === 'user') {
    const metadata = { task: message.task, caseId: message.caseId ?? undefined };
    return { id, role, metadata, parts: [{ type: 'text', text }] };
  }
  const { status, toolCalls, citations, usedSources, incomplete, requestIds } = message;
  return {
    id,
    role,
    metadata: status === 'done' ? {} : { ending: status },
    parts: [
      ...toolCalls.map((call, index) => ({
        type: 'dynamic-tool' as const,
        state: 'output-available' as const,
        toolCallId: String(index),
        toolName: call.tool,
        input: call.input,
        output: { status: call.status },
      })),
      { type: 'text', text },
      { type: 'data-turn', data: { citations, usedSources, incomplete, requestIds } },
    ],
  };
}
