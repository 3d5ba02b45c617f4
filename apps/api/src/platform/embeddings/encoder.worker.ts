import { on } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { loadEncoder } from './onnx-encoder.ts';

if (!parentPort) throw new Error('This file runs only as a worker');

const { languages, encode } = await loadEncoder(workerData as string);
parentPort.postMessage(languages);

for await (const [text] of on(parentPort, 'message') as AsyncIterable<[string]>) {
  // The error stays here, because it might quote the text.
  parentPort.postMessage(await encode(text).catch(() => undefined));
}
