import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** One dimension per meaning, so that synonyms are near and all else is not. */
const MEANINGS = [
  ['sofa', 'couch'],
  ['bicycle', 'bike'],
];

/** The model fails on more, as a real one does, and none of its files says so. */
const MAX_TOKENS = 40;

const varint = (n: number): number[] => (n < 128 ? [n] : [(n & 127) | 128, ...varint(n >> 7)]);

/** A protobuf field, numbered as in onnx.proto. */
function field(id: number, ...content: [number] | (string | Buffer)[]): Buffer {
  if (typeof content[0] === 'number') return Buffer.from([id << 3, ...varint(content[0])]);
  const bytes = Buffer.concat((content as string[]).map((part) => Buffer.from(part)));
  return Buffer.from([(id << 3) | 2, ...varint(bytes.length), ...bytes]);
}

const [FLOAT, INT64] = [1, 7];
const node = (operator: string, inputs: string[], output: string) =>
  field(1, ...inputs.map((name) => field(1, name)), field(2, output), field(4, operator));
const constant = (name: string, type: number, dims: number[], data: ArrayBuffer) =>
  field(
    5,
    ...dims.map((size) => field(1, size)),
    field(2, type),
    field(8, name),
    field(9, Buffer.from(data)),
  );
const table = (name: string, rows: number[][]) =>
  constant(name, FLOAT, [rows.length, MEANINGS.length], Float32Array.from(rows.flat()).buffer);
const port = (id: number, name: string, type: number) =>
  field(id, field(1, name), field(2, field(1, field(1, type))));

/** A real ONNX model and tokenizer, by path. It spells out every word but its own and `moreWords`. */
export function tinyEmbeddingModel(moreWords: string[] = []): Record<string, Buffer> {
  const letters = 'abcdefghijklmnopqrstuvwxyz'
    .split('')
    .flatMap((letter) => [letter, `##${letter}`]);
  const tokens = ['[UNK]', ...letters, ...MEANINGS.flat(), ...moreWords];
  const vectorOf = (token: string) => MEANINGS.map((words) => Number(words.includes(token)));
  const graph = [
    node('Gather', ['words', 'input_ids'], 'meanings'),
    node('CumSum', ['attention_mask', 'axis'], 'places'),
    node('Gather', ['positions', 'places'], 'offsets'),
    node('Add', ['meanings', 'offsets'], 'last_hidden_state'),
    field(2, 'tiny'),
    table('words', tokens.map(vectorOf)),
    table(
      'positions',
      Array.from({ length: MAX_TOKENS + 1 }, () => vectorOf('')),
    ),
    constant('axis', INT64, [], BigInt64Array.of(1n).buffer),
    port(11, 'input_ids', INT64),
    port(11, 'attention_mask', INT64),
    port(12, 'last_hidden_state', FLOAT),
  ];
  const tokenizer = {
    added_tokens: [],
    normalizer: { type: 'BertNormalizer', lowercase: true },
    pre_tokenizer: { type: 'BertPreTokenizer' },
    post_processor: null,
    decoder: null,
    model: {
      type: 'WordPiece',
      unk_token: '[UNK]',
      continuing_subword_prefix: '##',
      vocab: Object.fromEntries(tokens.map((token, id) => [token, id])),
    },
  };
  return {
    'tokenizer.json': Buffer.from(JSON.stringify(tokenizer)),
    'onnx/model.onnx': Buffer.concat([field(1, 8), field(7, ...graph), field(8, field(2, 14))]),
  };
}

export function writeModel(folder: string, files: Record<string, Buffer>): void {
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}
