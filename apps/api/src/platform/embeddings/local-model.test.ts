import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { globSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startRecorder } from '@countersign/testing';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { tinyEmbeddingModel, writeModel } from '../../../test/support/tiny-embedding-model.ts';
import { loadSettings } from '../config/load-settings.ts';
import { Egress } from '../egress/egress.ts';
import { Log } from '../telemetry/log.ts';
import { LocalModel } from './local-model.ts';
import { modelSource } from './model-source.ts';

const FILES = tinyEmbeddingModel();
const { signal } = new AbortController();

function serveFile(path: string, response: ServerResponse) {
  const file = FILES[path];
  response.statusCode = file ? 200 : 404;
  response.end(file);
}

async function setUp(serve: (path: string, response: ServerResponse) => unknown = serveFile) {
  const hub = await startRecorder(({ url }, response) =>
    serve(url.replace(/.*\/resolve\/\w+\//, ''), response),
  );
  const folder = mkdtempSync(join(tmpdir(), 'countersign-models-'));
  onTestFinished(async () => {
    await hub.close();
    rmSync(folder, { recursive: true });
  });
  const settingsFor = (EMBEDDING_MODEL: string) =>
    loadSettings({ DATA_DIR: folder, HF_ENDPOINT: hub.url, EMBEDDING_MODEL });

  async function start(name = 'local:acme/tiny', sha256?: Record<string, string>) {
    const source = modelSource(settingsFor(name))!;
    if (sha256) source.hub = { ...source.hub!, sha256 };
    const [steps, warnings]: [string[], string[]] = [[], []];
    const log = new Log('info', { write: (line) => void warnings.push(line) });
    const model = new LocalModel(source, settingsFor(name), log);
    onTestFinished(() => model.stop());
    model.start((step) => steps.push(step));
    await vi.waitUntil(() => model.ready || warnings.length > 0, 60_000);
    return { model, steps, warnings };
  }
  const stored = () => globSync('models/**/*.{json,onnx}', { cwd: folder });
  return { hub, folder, settingsFor, stored, start };
}

describe('a model from the hub', () => {
  it('is fetched with progress, and only once', async () => {
    const { hub, start } = await setUp();
    const { model, steps, warnings } = await start();
    expect(warnings).toEqual([]);
    expect(steps.join('\n')).toMatch(/Fetching acme\/tiny.*100% of.*ready/s);
    expect(await model.embed(['Sofa', 'couch bike'], signal)).toEqual([
      [1, 0],
      [0.5, 0.5],
    ]);

    await model.stop();
    const asked = hub.requests.length;
    expect((await start()).model.ready).toBe(true);
    expect(hub.requests).toHaveLength(asked);
  });

  it('is fetched again when a pinned file has changed on disk', async () => {
    const { folder, start, stored } = await setUp();
    const pins = Object.fromEntries(
      Object.entries(FILES).map(([path, bytes]) => [
        path,
        createHash('sha256').update(bytes).digest('hex'),
      ]),
    );
    await start('local:acme/tiny', pins);
    writeFileSync(join(folder, stored()[0]!), 'damaged');
    expect((await start('local:acme/tiny', pins)).model.ready).toBe(true);
  });

  it("is refused when the default's files are not the pinned ones", async () => {
    const { hub, start, stored } = await setUp((_, response) => response.end('{}'));
    expect((await start('local')).warnings).toEqual([expect.stringContaining('checksums')]);
    expect(hub.requests[0]?.url).toMatch(/\/resolve\/[\da-f]{40}\//);
    expect(stored()).toEqual([]);
  });

  it('keeps nothing of a broken download, and succeeds at the next start', async () => {
    let broken = true;
    const { folder, start, stored } = await setUp((path, response) => {
      if (!broken || !path.endsWith('.onnx')) serveFile(path, response);
      else response.writeHead(200, { 'content-length': 999, connection: 'close' }).end('half');
    });
    expect((await start()).warnings).toEqual([expect.stringContaining('words alone')]);
    expect(stored()).toEqual([]);

    broken = false;
    mkdirSync(join(folder, 'models/acme/tiny@main.part-killed'));
    expect((await start()).model.ready).toBe(true);
    expect(globSync('models/acme/*', { cwd: folder })).toEqual(['models/acme/tiny@main']);
  });

  it('follows no redirect to an unknown origin, and opens the hub to nothing else', async () => {
    const other = await startRecorder();
    onTestFinished(() => other.close());
    const { hub, start, settingsFor } = await setUp((_, response) =>
      response.writeHead(302, { location: other.url }),
    );
    expect((await start()).warnings).toEqual([expect.stringContaining('not an allowed origin')]);
    expect(other.requests).toEqual([]);
    await expect(Egress.from(settingsFor('local')).fetch(hub.url)).rejects.toThrow(
      'not an allowed',
    );
  });

  it('is abandoned at shutdown', async () => {
    let closed: Promise<unknown> | undefined;
    const { settingsFor } = await setUp((_, response) => (closed = once(response, 'close')));
    const [settings, write] = [settingsFor('local'), vi.fn()];
    const model = new LocalModel(modelSource(settings)!, settings, new Log('info', { write }));
    model.start(() => undefined);
    await vi.waitUntil(() => closed !== undefined, 60_000);
    await model.stop();
    await closed;
    expect(write).not.toHaveBeenCalled();
  });
});

describe('a model in a folder', () => {
  async function load(files = FILES) {
    const { hub, folder, start } = await setUp();
    writeModel(folder, files);
    const started = await start(`local:${folder}`);
    expect(hub.requests).toEqual([]);
    return started;
  }

  it('embeds a text that is longer than it takes', async () => {
    const { model } = await load();
    expect(await model.embed(['sofa '.repeat(300)], signal)).toEqual([[1, 0]]);
  });

  it('answers a query before a backlog', async () => {
    const { model } = await load();
    const backlog = model.embed(['sofa', 'sofa', 'sofa'], signal);
    expect(await Promise.race([backlog, model.embed(['bike'], signal)])).toEqual([[0, 1]]);
    await backlog;
  });

  it('is used for Spanish only if its vocabulary has Spanish', async () => {
    const words = 'tambien porque cuando despues siempre trabajo nuevo tiempo'.split(' ');
    expect((await load()).model.knows('es')).toBe(false);
    expect((await load(tinyEmbeddingModel(words))).model.knows('es')).toBe(true);
  });

  it('says what is missing', async () => {
    expect((await load({})).warnings).toEqual([expect.stringContaining('has no tokenizer.json')]);
  });
});
