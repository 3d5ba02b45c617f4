import { startRecorder, type Recorder } from '@countersign/testing';
import { afterAll, expect, it, vi } from 'vitest';
import { runCli } from '../../../test/support/server-process.ts';
import { useProduct } from '../../../test/support/test-product.ts';
import { tinyEmbeddingModel } from '../../../test/support/tiny-embedding-model.ts';
import { loadSettings } from '../../platform/config/load-settings.ts';
import { enableVectors } from '../../platform/database/connect.ts';
import { Log } from '../../platform/telemetry/log.ts';

const files = tinyEmbeddingModel();
let release: () => void;
const released = new Promise<void>((resolve) => (release = resolve));

let hub: Recorder;
const product = useProduct(async () => {
  hub = await startRecorder(async ({ url }, response) => {
    await released;
    const file = files[url.replace('/acme/tiny/resolve/main/', '')];
    response.writeHead(file ? 200 : 404).end(file);
  });
  return { env: { EMBEDDING_MODEL: 'local:acme/tiny', HF_ENDPOINT: hub.url } };
});
afterAll(() => hub.close());

const put = async (id: string, body: string, language = 'en') =>
  (await product.as('admin-c'))
    .put(`/api/articles/${id}`)
    .send({ title: 'A', body, language })
    .expect(200);

const found = async (q: string): Promise<string[]> => {
  const { body } = await (
    await product.as('support-c')
  )
    .get('/api/articles')
    .query({ q })
    .expect(200);
  return body.items.map(({ id }: { id: string }) => id);
};

const embedded = () =>
  vi.waitUntil(
    () =>
      product.inTenant(
        async (tx) => !(await tx.article.count({ where: { embeddedWith: '' } })),
        'tenant-c',
      ),
    { timeout: 60_000, interval: 250 },
  );

it('searches by words while the model downloads, and then by meaning too', async () => {
  await put('seating', `The sofa. ${'Vacuum it every week. '.repeat(40)}`);
  expect([await found('sofa'), await found('couch')]).toEqual([['seating'], []]);
  release();
  await embedded();
  expect(await found('couch')).toEqual(['seating']);
});

it('keeps an English model out of Spanish articles and searches', async () => {
  await put('limpieza', 'Limpieza del sofá', 'es');
  await embedded();
  expect(await found('couch')).toEqual(['seating']);
  expect(await found('el precio de un couch')).toEqual([]);
  expect(await found('limpieza couch')).toEqual(['limpieza']);
});

it('goes without pgvector unless a model was asked for', async () => {
  const query = vi.fn().mockRejectedValue(new Error('extension "vector" is not available'));
  const database = Object.create(product.database, { pool: { value: { query } } });
  const enable = (env = {}) => enableVectors(database, loadSettings(env), new Log('silent'));
  expect(await enable()).toBe(false);
  await expect(enable({ EMBEDDING_MODEL: 'local' })).rejects.toThrow('needs pgvector');
});

it('has doctor name a model that is yet to be fetched, without fetching it', async () => {
  const asked = hub.requests.length;
  const env = { EMBEDDING_MODEL: 'local:acme/other', HF_ENDPOINT: hub.url, MODEL: undefined };
  const { output } = await runCli(['doctor'], product.envFor({ env }));
  expect(output).toMatch(/ok +Search +the next start will fetch acme\/other/);
  expect(hub.requests).toHaveLength(asked);
});
