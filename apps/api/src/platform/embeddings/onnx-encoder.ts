import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '@countersign/contracts';
import { Tokenizer } from '@huggingface/tokenizers';
import { MODEL_FILES } from './model-source.ts';

/** Most of a passage. A query waits for at most one passage, whose cost grows faster than its length. */
const MAX_TOKENS = 256;
const MIN_TOKENS = 16;

/** A vocabulary that was built with Spanish has these whole. Any other spells them out in pieces. */
const COMMON_SPANISH = 'también porque cuando después siempre trabajo nuevo tiempo'.split(' ');

function find(folder: string, part: keyof typeof MODEL_FILES): string | undefined {
  const { required, paths } = MODEL_FILES[part];
  const file = paths.map((path) => join(folder, path)).find((path) => existsSync(path));
  if (required && !file) throw new Error(`${folder} has no ${paths.join(' or ')}`);
  return file;
}

const readJson = (file?: string) =>
  (file ? JSON.parse(readFileSync(file, 'utf8')) : {}) as Record<string, unknown>;

export async function loadEncoder(folder: string) {
  const config = readJson(find(folder, 'tokenizerConfig'));
  const tokenizer = new Tokenizer(readJson(find(folder, 'tokenizer')), config);
  let maxTokens = Math.min(MAX_TOKENS, Number(config.model_max_length) || MAX_TOKENS);
  const firstTokenOnly = readJson(find(folder, 'pooling')).pooling_mode_cls_token === true;
  const pieces = tokenizer.tokenize(COMMON_SPANISH.join(' ')).length;
  const languages: Language[] = pieces < COMMON_SPANISH.length * 1.5 ? ['en', 'es'] : ['en'];

  // onnxruntime-node, under a name that the build bundles: see scripts/launcher/onnx-runtime.mjs.
  const { InferenceSession, Tensor } = await import('@countersign/onnxruntime');
  // One thread, so that a backlog leaves the other cores to requests.
  const session = await InferenceSession.create(find(folder, 'weights') ?? '', {
    intraOpNumThreads: 1,
    logSeverityLevel: 4,
  });

  async function encode(text: string): Promise<number[]> {
    const { ids } = tokenizer.encode(text);
    // The last token stays, because it marks the end.
    ids.splice(maxTokens - 1, Math.max(0, ids.length - maxTokens));
    const inputs: Record<string, number[]> = { input_ids: ids, attention_mask: ids.map(() => 1) };
    const feeds = session.inputNames.map((name) => {
      const values = BigInt64Array.from(inputs[name] ?? ids.map(() => 0), BigInt);
      return [name, new Tensor('int64', values, [1, ids.length])] as const;
    });
    const outputs = await session.run(Object.fromEntries(feeds));
    const output = outputs.sentence_embedding ?? Object.values(outputs)[0];
    if (!(output?.data instanceof Float32Array)) throw new Error('The model gives no vectors');
    const width = output.dims.at(-1) ?? 0;
    return meanOfRows(firstTokenOnly ? output.data.subarray(0, width) : output.data, width);
  }

  // Not every model states its limit. One that cannot run at all fails here, not for every article.
  for (; ; maxTokens = Math.floor(maxTokens / 2)) {
    try {
      await encode('a '.repeat(maxTokens));
      return { languages, encode };
    } catch (error) {
      if (maxTokens <= MIN_TOKENS) throw error;
    }
  }
}

function meanOfRows(values: Float32Array, width: number): number[] {
  return Array.from({ length: width }, (_, column) => {
    let sum = 0;
    for (let at = column; at < values.length; at += width) sum += values[at] ?? 0;
    return sum / (values.length / width);
  });
}
