import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { serveOnLoopback } from '@countersign/testing';

/** Stands before a local Chat Completions server, and adds up what that server says it read. */
export async function startCountingProxy(baseUrl: string) {
  const counted = { calls: 0, tokens: 0 };
  const { url, stop } = await serveOnLoopback(async (incoming, outgoing) => {
    const { method, headers, url: path = '' } = incoming;
    const forwarded = incoming.pipe(request(new URL(path, baseUrl), { method, headers }));
    const [reply] = (await once(forwarded, 'response')) as [IncomingMessage];
    outgoing.writeHead(reply.statusCode ?? 502, reply.headers).flushHeaders();

    let body = '';
    for await (const chunk of reply as AsyncIterable<Buffer>) {
      body += chunk.toString();
      outgoing.write(chunk);
    }
    counted.calls++;
    counted.tokens += Number(/"prompt_tokens":(\d+)/.exec(body)?.[1]);
    outgoing.end();
  });
  return { url: url + new URL(baseUrl).pathname, counted, close: stop };
}
