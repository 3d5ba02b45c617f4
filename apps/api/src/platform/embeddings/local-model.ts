import { setTimeout as sleep } from 'node:timers/promises';
import type { Language } from '@countersign/contracts';
import type { Settings } from '../config/settings.ts';
import { rootCause } from '../egress/root-cause.ts';
import type { Log } from '../telemetry/log.ts';
import type { EmbeddingModel } from './embedding-model.ts';
import { EncoderThread } from './encoder-thread.ts';
import { Hub } from './hub.ts';
import { fillCache, isCached } from './model-cache.ts';
import type { ModelSource } from './model-source.ts';

const RETRY_MS = 15 * 60_000;

/** Fetched and loaded in the background, so that neither start-up nor search waits for it. */
export class LocalModel implements EmbeddingModel {
  readonly id: string;
  readonly #stopping = new AbortController();
  #thread: EncoderThread | undefined;
  #languages: Language[] = [];

  constructor(
    private readonly source: ModelSource,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {
    this.id = source.id;
  }

  get ready(): boolean {
    return this.#languages.length > 0;
  }

  knows(language: Language): boolean {
    return this.#languages.includes(language);
  }

  /** One by one, so that a query takes its turn after the passage in hand and not after them all. */
  async embed(texts: string[], signal: AbortSignal): Promise<number[][]> {
    if (!this.#thread) throw new Error('The embedding model has not loaded');
    const vectors = [];
    for (const text of texts) vectors.push(await this.#thread.encode(text, signal));
    return vectors;
  }

  start(progress: (step: string) => void): void {
    void this.#keepRunning(progress);
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#thread?.stop();
  }

  async #keepRunning(progress: (step: string) => void): Promise<void> {
    const { signal } = this.#stopping;
    let told = false;
    while (!signal.aborted) {
      await this.#run(progress, told).catch((error: unknown) => {
        this.#languages = [];
        if (told || signal.aborted) return;
        told = true;
        this.log.warn(
          'The embedding model is unavailable, so search is using words alone. It is tried again every 15 minutes; EMBEDDING_MODEL=none turns it off.',
          { model: this.id, reason: rootCause(error) },
        );
      });
      await sleep(RETRY_MS, undefined, { signal, ref: false }).catch(() => undefined);
    }
  }

  async #run(progress: (step: string) => void, quietly: boolean): Promise<void> {
    const { signal } = this.#stopping;
    const { folder, hub: model } = this.source;
    if (model && !(await isCached(folder, model))) {
      if (!quietly)
        progress(`Fetching ${model.name} in the background. Search uses words meanwhile`);
      const hub = new Hub(this.settings, signal, progress);
      await fillCache(folder, model, (draft) => hub.download(model, draft));
    }
    signal.throwIfAborted();
    const thread = (this.#thread = new EncoderThread(folder));
    this.#languages = await Promise.race([thread.languages, thread.failure]);
    progress('The embedding model is ready. Adding meaning to search');
    await thread.failure;
  }
}
