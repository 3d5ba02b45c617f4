import type { Language } from '@countersign/contracts';

export interface EmbeddingModel {
  /** Stored with each vector, because those of two models cannot be compared. */
  readonly id: string;
  readonly ready: boolean;
  knows(language: Language): boolean;
  /** One vector for each text, however long the text is. */
  embed(texts: string[], signal: AbortSignal): Promise<number[][]>;
  /** Returns at once; `ready` follows. */
  start?(progress: (step: string) => void): void;
  stop?(): Promise<void>;
}
