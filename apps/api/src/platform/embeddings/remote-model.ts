import { createOpenAI } from '@ai-sdk/openai';
import { APICallError, embedMany } from 'ai';
import type { Settings } from '../config/settings.ts';
import type { Egress } from '../egress/egress.ts';
import type { EmbeddingModel } from './embedding-model.ts';

/** Servers share no error for "too long": llama.cpp, for one, answers 500. */
const MAY_MEAN_TOO_LONG = [400, 413, 422, 500];

/** Any model takes this many characters, so a server that refuses them has another fault. */
const ALWAYS_FITS = 32;

/** A model behind an OpenAI-compatible `/embeddings`. */
export class RemoteModel implements EmbeddingModel {
  readonly ready = true;
  readonly #model;

  constructor(
    readonly id: string,
    { env, embeddingBaseUrl, modelBaseUrl, modelApiKey }: Settings,
    egress: Egress,
  ) {
    // The chat model's key goes only to the chat model's server.
    const sameServer = new URL(embeddingBaseUrl).origin === new URL(modelBaseUrl).origin;
    const apiKey = env.EMBEDDING_API_KEY ?? (sameServer ? modelApiKey : undefined) ?? 'none';
    const provider = createOpenAI({ baseURL: embeddingBaseUrl, apiKey, fetch: egress.fetch });
    this.#model = provider.embedding(id);
  }

  knows(): boolean {
    return true;
  }

  /** A refused batch is sent text by text, and a refused text in halves, so none of it is lost. */
  async embed(texts: string[], signal: AbortSignal): Promise<number[][]> {
    try {
      return await this.#ask(texts, signal);
    } catch (error) {
      const status = APICallError.isInstance(error) ? error.statusCode : undefined;
      if (!MAY_MEAN_TOO_LONG.includes(status ?? 0)) throw error;
      if (texts.length > 1) return this.#oneByOne(texts, signal);
      const [text = ''] = texts;
      if (text.length <= ALWAYS_FITS) throw error;
      const [first = [], second = []] = await this.#oneByOne(halves(text), signal);
      return [first.map((value, at) => (value + (second[at] ?? 0)) / 2)];
    }
  }

  async #oneByOne(texts: string[], signal: AbortSignal): Promise<number[][]> {
    const vectors = [];
    for (const text of texts) vectors.push(...(await this.embed([text], signal)));
    return vectors;
  }

  async #ask(texts: string[], abortSignal: AbortSignal): Promise<number[][]> {
    const { embeddings } = await embedMany({
      model: this.#model,
      values: texts.map((text) => text.toWellFormed()),
      maxRetries: 0,
      abortSignal,
    });
    if (embeddings.length !== texts.length || embeddings.some((vector) => vector.length === 0)) {
      throw new Error('The embedding server did not give one vector for each text');
    }
    return embeddings;
  }
}

function halves(text: string): string[] {
  const middle = Math.floor(text.length / 2);
  const space = text.lastIndexOf(' ', middle);
  const cut = space > middle / 2 ? space : middle;
  return [text.slice(0, cut), text.slice(cut)];
}
