import type { Language } from '@countersign/contracts';
import { Injectable } from '@nestjs/common';
import { Settings } from '../config/settings.ts';
import { Egress } from '../egress/egress.ts';
import type { EmbeddingModel } from '../embeddings/embedding-model.ts';
import { LocalModel } from '../embeddings/local-model.ts';
import { modelSource } from '../embeddings/model-source.ts';
import { RemoteModel } from '../embeddings/remote-model.ts';
import type { Masker } from '../masking/masker.ts';
import { guessLanguage } from '../search/words.ts';
import { Log } from '../telemetry/log.ts';

const PAUSE_AFTER_FAILURE_MS = 5000;

/** Longer than a passage with its headings. */
const MAX_LENGTH = 1600;

@Injectable()
export class Embedder {
  readonly #stopping = new AbortController();
  #model: EmbeddingModel | undefined;
  #pausedUntil = 0;

  constructor(
    private readonly settings: Settings,
    private readonly egress: Egress,
    private readonly log: Log,
  ) {}

  /** Until this is called, embeddings are off. */
  start(progress: (step: string) => void): void {
    const { settings, egress, log } = this;
    const source = modelSource(settings);
    if (source) this.#model = new LocalModel(source, settings, log);
    else if (settings.embeddingModel)
      this.#model = new RemoteModel(settings.embeddingModel, settings, egress);
    this.#model?.start?.(progress);
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#model?.stop?.();
  }

  get modelId(): string | undefined {
    return this.#model?.id;
  }

  get ready(): boolean {
    return !this.#stopping.signal.aborted && this.#model?.ready === true;
  }

  /** In a language that a model does not know, its vectors are noise that spoils a search by words. */
  knows(language: Language): boolean {
    return this.#model?.knows(language) ?? false;
  }

  /** Takes a masker so that no caller can forget one. */
  async embed(masker: Masker, texts: string[], timeoutMs: number): Promise<number[][]> {
    if (!this.#model) throw new Error('Embeddings are off');
    const timeout = AbortSignal.timeout(timeoutMs);
    return this.#model.embed(
      texts.map((text) => masker.text(text).slice(0, MAX_LENGTH).toWellFormed()),
      AbortSignal.any([timeout, this.#stopping.signal]),
    );
  }

  /** Nothing when the model is off or down: search then goes by words alone, without waiting for it again. */
  async embedQuery(masker: Masker, text: string): Promise<number[] | undefined> {
    if (!this.ready || Date.now() < this.#pausedUntil) return undefined;
    if (!this.knows(guessLanguage(text))) return undefined;
    try {
      return (await this.embed(masker, [text], 3000))[0];
    } catch (error) {
      this.#pausedUntil = Date.now() + PAUSE_AFTER_FAILURE_MS;
      this.log.error('The embedding service failed, so search is using words alone', error);
      return undefined;
    }
  }
}
