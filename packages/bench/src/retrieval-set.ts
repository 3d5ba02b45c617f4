import { readFileSync } from 'node:fs';
import { join } from 'node:path';

interface Item {
  _id: string;
  title: string;
  text: string;
  metadata?: { answer?: string };
}

/** A data set in BEIR's layout. */
export function readRetrievalSet(dataFolder: string, name: string) {
  const read = (file: string) => readFileSync(join(dataFolder, name, file), 'utf8');
  const items = (file: string) =>
    read(file)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line) as Item);
  const labels = read('qrels.tsv')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'));
  const answers = Map.groupBy(labels, ([query]) => query);
  return {
    articles: items('corpus.jsonl'),
    questions: items('queries.jsonl').map(({ _id, text, metadata }) => ({
      text: text.slice(0, 4000).toWellFormed(),
      answer: metadata?.answer ?? '',
      relevant: new Set(answers.get(_id)?.map(([, article]) => article)),
    })),
    /** Standard BM25's nDCG@10 on the same questions. */
    baseline: Number(/^\| BM25 \| ([\d.]+)/m.exec(read('SOURCE.md'))?.[1]),
  };
}

export type RetrievalSet = ReturnType<typeof readRetrievalSet>;

export function ndcgAt10(ranked: string[], relevant: Set<string | undefined>): number {
  const gain = (hits: boolean[]) =>
    hits.slice(0, 10).reduce((sum, hit, at) => sum + Number(hit) / Math.log2(at + 2), 0);
  return gain(ranked.map((id) => relevant.has(id))) / gain([...relevant].map(() => true));
}
