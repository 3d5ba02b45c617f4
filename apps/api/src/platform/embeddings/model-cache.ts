import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { HubModel } from './model-source.ts';

export async function isCached(folder: string, { sha256 = {} }: HubModel): Promise<boolean> {
  for (const [path, expected] of Object.entries(sha256)) {
    const hash = createHash('sha256');
    if (!existsSync(join(folder, path))) return false;
    await pipeline(createReadStream(join(folder, path)), hash);
    if (hash.digest('hex') !== expected) return false;
  }
  return existsSync(folder);
}

/** `folder` appears whole or not at all, so an interrupted download leaves nothing to load. */
export async function fillCache(
  folder: string,
  model: HubModel,
  download: (draft: string) => Promise<void>,
): Promise<void> {
  const [parent, prefix] = [dirname(folder), `${basename(folder)}.part-`];
  await mkdir(parent, { recursive: true, mode: 0o700 });
  const draft = await mkdtemp(join(parent, prefix));
  try {
    await download(draft);
    if (!(await isCached(draft, model))) {
      throw new Error('The downloaded files do not have the expected checksums');
    }
    await discard(folder);
    await rename(draft, folder);
  } finally {
    await discard(draft);
  }
  // What a killed process left.
  for (const name of await readdir(parent)) {
    if (name.startsWith(prefix)) await discard(join(parent, name));
  }
}

const discard = (path: string) => rm(path, { recursive: true, force: true });
