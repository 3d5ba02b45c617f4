import type { ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import {
  chunksOf,
  completionOf,
  type ChatBody,
  type ChatRequest,
  type ModelReply,
  type ScriptedReply,
} from './chat-completions.ts';
import { sendJson, serveOnLoopback } from './loopback.ts';

export interface ModelServer {
  /** The base URL, ending in `/v1`. */
  url: string;
  /** Queues replies. Each request takes the next one. */
  script: (...replies: ScriptedReply[]) => void;
  requests: ChatRequest[];
  /** Forgets the queued replies and the recorded requests. */
  reset: () => void;
  close: () => Promise<void>;
}

export async function startModelServer(): Promise<ModelServer> {
  const queue: ScriptedReply[] = [];
  const requests: ChatRequest[] = [];

  const { url, stop } = await serveOnLoopback(async (incoming, response) => {
    if (incoming.method !== 'POST' || incoming.url !== '/v1/chat/completions') {
      sendJson(response, 404, { error: { message: 'Not found' } });
      return;
    }
    const body = (await json(incoming)) as ChatBody;
    const request: ChatRequest = { ...body, headers: incoming.headers, disconnected: false };
    requests.push(request);
    response.on('close', () => {
      request.disconnected = !response.writableEnded;
    });
    const next = queue.shift() ?? { text: 'Done.' };
    send(response, request, typeof next === 'function' ? await next(request) : next);
  });

  return {
    url: `${url}/v1`,
    script: (...replies) => void queue.push(...replies),
    requests,
    reset() {
      queue.length = 0;
      requests.length = 0;
    },
    close: stop,
  };
}

function send(response: ServerResponse, request: ChatRequest, reply: ModelReply) {
  if ('status' in reply) {
    const body = reply.body ?? { error: { message: `Scripted ${String(reply.status)}` } };
    sendJson(response, reply.status, body, reply.headers);
  } else if ('raw' in reply) {
    reply.raw(response);
  } else if ('chunks' in reply) {
    stream(response, reply.chunks);
  } else if (request.stream) {
    stream(response, chunksOf(reply, request.model), reply.stall);
  } else if (!reply.stall) {
    sendJson(response, 200, completionOf(reply, request.model));
  }
}

function stream(response: ServerResponse, chunks: unknown[], stall = false) {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const chunk of chunks) {
    response.write(`data: ${typeof chunk === 'string' ? chunk : JSON.stringify(chunk)}\n\n`);
  }
  if (!stall) response.end('data: [DONE]\n\n');
}
