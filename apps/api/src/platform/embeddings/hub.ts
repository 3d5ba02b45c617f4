import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Settings } from '../config/settings.ts';
import { Egress } from '../egress/egress.ts';
import { inMegabytes, MB } from '../files/megabytes.ts';
import { MODEL_FILES, type HubModel } from './model-source.ts';

/** Where the hub sends large files: its Xet bridge, and the hosts in its `/.well-known/meta.json`. */
const CDN_ORIGINS = [
  ...['cas-bridge.xethub', 'cdn-lfs', 'cdn-lfs-us-1', 'cdn-lfs-eu-1', 'aws.cdn', 'us.gcp.cdn'],
  ...['us', 'us-east-1', 'us-west-2', 'eu-west-3', 'ap-southeast-1'].map((at) => `${at}.aws.cdn`),
  ...['us-east1', 'us-central1', 'us-west4', 'europe-west4', 'asia-southeast1'].map(
    (at) => `${at}.us.gcp.cdn`,
  ),
].map((host) => `https://${host}.hf.co`);

export class Hub {
  readonly #endpoint: string;
  /** Its own, so that nothing which handles customers' data can reach the hub. */
  readonly #egress: Egress;

  constructor(
    { env, file }: Settings,
    private readonly signal: AbortSignal,
    private readonly progress: (step: string) => void,
  ) {
    this.#endpoint = env.HF_ENDPOINT;
    this.#egress = new Egress([env.HF_ENDPOINT, ...CDN_ORIGINS, ...file.egress.allow]);
  }

  async download(model: HubModel, folder: string): Promise<void> {
    const parts = model.sha256
      ? Object.keys(model.sha256).map((path) => ({ required: true, paths: [path] }))
      : Object.values(MODEL_FILES);
    for (const { required, paths } of parts) {
      let found = false;
      for (const path of paths) found ||= await this.#save(model, path, folder);
      if (required && !found) throw new Error(`${model.name} has no ${paths.join(' or ')}`);
    }
  }

  async #save({ name, revision }: HubModel, path: string, folder: string): Promise<boolean> {
    const url = `${this.#endpoint}/${name}/resolve/${revision}/${path}`;
    const { ok, status, headers, body } = await this.#egress.fetch(url, { signal: this.signal });
    if (!ok || !body) {
      await body?.cancel();
      if (status === 404) return false;
      throw new Error(`${url} answered ${status}`);
    }
    const size = Number(headers.get('content-length'));
    const file = join(folder, path);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, path.endsWith('.onnx') ? this.#reported(body, size) : body, {
      flush: true,
    });
    return true;
  }

  async *#reported(body: AsyncIterable<Uint8Array>, size: number) {
    const step = size > 0 ? size / 4 : 10 * MB;
    let received = 0;
    for await (const chunk of body) {
      const before = Math.floor(received / step);
      received += chunk.length;
      if (Math.floor(received / step) > before) {
        const share = size > 0 ? `${Math.round((received / size) * 100)}% of ` : '';
        this.progress(`Downloading the embedding model: ${share}${inMegabytes(size || received)}`);
      }
      yield chunk;
    }
  }
}
