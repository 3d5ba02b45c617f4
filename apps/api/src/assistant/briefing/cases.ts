import type { Case } from '@countersign/contracts';
import type { SolvedSummary } from '../../gateway/tool.ts';
import { wordsOf } from '../../platform/search/words.ts';
import { withoutReferences } from './question.ts';
import { addsNoRestriction, type Entry, type Reader } from './reader.ts';
import { caseElement, summaryElement } from './records.ts';

const EARLIER = 3;
const SIMILAR = 2;

export interface CaseEntry extends Entry {
  found: Case;
}

export async function briefCase(
  reader: Reader,
  caseId: string,
  { open, room }: { open: boolean; room: number },
): Promise<CaseEntry | undefined> {
  const {
    data: found,
    cited: [source] = [],
    omitted,
  } = (await reader.read('getCase', { caseId }, room)) ?? {};
  if (!found || !source) return undefined;

  // Shown a case without its requests, a model says that it has none.
  const listed = await reader.read('listChangeRequests', { caseId });
  const markup = caseElement(found, { open, omitted, requests: listed?.data.items ?? [] });
  return { found, source, markup };
}

/** The customer's earlier cases, and how cases like this one were solved. */
export async function briefRelatedCases(
  reader: Reader,
  { found, source }: CaseEntry,
  inHand: string[],
): Promise<Entry[]> {
  const search = async (input: object) =>
    (await reader.list('searchCases', input)).filter(
      (other) => !inHand.includes(other.item.id) && addsNoRestriction(other.source, source.groups),
    );

  const query = [found.customer?.email, found.customer?.phone, found.customer?.name].find(Boolean);
  const earlier = (query ? await search({ query }) : [])
    .filter(({ item }) => sameCustomer(item, found))
    .slice(0, EARLIER);
  const similar = (await search({ query: withoutReferences(found.subject), status: 'solved' }))
    .concat(await search({ query: withoutReferences(found.subject), status: 'closed' }))
    .filter(({ item }) => item.solution && !sameCustomer(item, found) && alike(item, found))
    .slice(0, SIMILAR);

  return [
    ...earlier.map(({ item, source }) => ({
      source,
      markup: summaryElement('earlier_case', item),
    })),
    ...similar.map(({ item, source }) => ({
      source,
      markup: summaryElement('similar_case', item),
    })),
  ];
}

/** An export with no customer ids gives each case a customer of its own. */
const sameCustomer = ({ customer: a }: SolvedSummary, { customer: b }: Case) =>
  a !== null && b !== null && (a.id === b.id || (Boolean(a.email) && a.email === b.email));

/** Search ranks whatever shares one word, and a wrong precedent misleads more than none. */
function alike(other: SolvedSummary, found: Case): boolean {
  const stems = (text: string) =>
    new Set(
      wordsOf(text).flatMap((word) => (word.length > 3 || /\d/.test(word) ? word.slice(0, 5) : [])),
    );
  const wanted = stems(withoutReferences(found.subject));
  const shared = wanted.intersection(stems(`${other.subject} ${other.description.slice(0, 2000)}`));
  return shared.size > 0 && shared.size >= Math.min(2, wanted.size);
}
