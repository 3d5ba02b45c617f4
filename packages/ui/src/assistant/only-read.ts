import type { Source } from '@countersign/contracts';

/** By record, not by passage: an article that the answer used is not also listed as unused. */
export const onlyRead = (citations: Source[], used: Source[]) =>
  citations.filter(({ type, id }) => !used.some((each) => each.type === type && each.id === id));
