import type { Client } from 'pg';

/** What the product needs to reach an embedding server or the hub from this shell. */
const SETTINGS =
  /^(EMBEDDING_.*|HF_ENDPOINT|NODE_EXTRA_CA_CERTS|NODE_USE_ENV_PROXY|(HTTPS|NO)_PROXY)$/;

export const embeddingSettings = () =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => SETTINGS.test(name)));

export const allEmbedded = async (superuser: Client) =>
  (await superuser.query("SELECT FROM articles WHERE embedded_with = '' LIMIT 1")).rowCount === 0;
