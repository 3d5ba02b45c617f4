import { json } from 'node:stream/consumers';
import { sendJson, serveOnLoopback } from '../loopback.ts';
import { anthropic } from './anthropic.ts';
import { compatible } from './compatible.ts';
import type { Dialect, VendorReply } from './dialect.ts';
import { google } from './google.ts';
import { azure, openai } from './responses.ts';

const DIALECTS = { openai, azure, anthropic, google, compatible };

export type Vendor = keyof typeof DIALECTS;

/** Stands in for a vendor, and refuses what that vendor refuses. */
export async function startVendorServer(vendor: Vendor, key: string) {
  const dialect: Dialect = DIALECTS[vendor];
  const replies: VendorReply[] = [];
  const accepted: Record<string, unknown>[] = [];
  const refused: string[] = [];

  const { url, stop } = await serveOnLoopback(async (request, response) => {
    const refuse = (status: number, message: string, error: object = {}) => {
      refused.push(message);
      sendJson(response, status, {
        type: 'error',
        error: { type: 'invalid_request_error', message, ...error },
      });
    };
    const body = (await json(request)) as never;
    const given = dialect.keyIn(request.headers);
    const [, fault] = dialect.refusals(body, request.headers).find(([broken]) => broken) ?? [];

    if (request.url !== dialect.base + dialect.path) refuse(404, `No ${String(request.url)}`);
    else if (given !== key)
      refuse(dialect.badKey[0], `Wrong key: ${String(given)}`, dialect.badKey[1]);
    else if (fault) refuse(400, fault);
    else {
      accepted.push(body);
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      for (const event of dialect.events(replies.shift() ?? { text: 'Done.' }, body))
        response.write(`data: ${JSON.stringify(event)}\n\n`);
      response.end();
    }
  });

  return {
    url: url + dialect.base,
    script: (...next: VendorReply[]) => void replies.push(...next),
    accepted,
    refused,
    close: stop,
  };
}
