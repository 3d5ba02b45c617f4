import type { Case } from '@countersign/contracts';
import { withoutReferences } from './question.ts';
import { addsNoRestriction, type Entry, type Reader } from './reader.ts';
import { articleElement, passageElement } from './records.ts';

const ARTICLES = 3;
const MAX_QUERY_LENGTH = 4000;

interface Wanted {
  /** What to search for, the most telling first. */
  queries: string[];
  caseGroups: string[];
  room: number;
}

/** The best articles, each whole while there is room, and otherwise its best passage. */
export async function briefArticles(reader: Reader, wanted: Wanted): Promise<Entry[]> {
  const entries: Entry[] = [];
  let { room } = wanted;

  for (const { item, source } of await bestHits(reader, wanted)) {
    const input = { articleId: item.id, section: item.position };
    const part = await reader.read('getArticle', input);
    const markup = [...(part ? [articleElement(part.data)] : []), passageElement(item)].find(
      ({ text }) => text.length <= room,
    );
    if (!markup) continue;
    room -= markup.text.length;
    entries.push({ markup, source });
  }
  return entries;
}

/** The first query's best three, and the best of each other query that they do not include. */
async function bestHits(reader: Reader, { queries, caseGroups }: Wanted) {
  const hits = [];
  for (const text of queries) {
    const query = text.slice(0, MAX_QUERY_LENGTH).toWellFormed().trim();
    if (query === '') continue;
    const found = await reader.list('searchKnowledge', { query });
    const allowed = found.filter(({ source }) => addsNoRestriction(source, caseGroups));
    hits.push(...allowed.slice(0, hits.length === 0 ? ARTICLES : 1));
  }
  return hits.filter(
    ({ item }, index, all) => all.findIndex((hit) => hit.item.id === item.id) === index,
  );
}

/** The customer's latest words come before the description, which may fill the whole query. */
export function problemIn({ subject, description, messages }: Case): string {
  const latest = messages.findLast(({ role }) => role === 'customer')?.body ?? '';
  return withoutReferences(
    [subject, latest.slice(0, MAX_QUERY_LENGTH / 2), description].join('\n'),
  );
}
