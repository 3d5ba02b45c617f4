import type { Masker } from '../../platform/masking/masker.ts';
import { blockAcross, blocksOf } from './blocks.ts';

type Range = [from: number, to: number];

/** How much is added at either end to complete a procedure or a row. */
const REACH = 2400;
const GAP = '\n[…]\n';

/** A stretch of an article, widened so that rows have their header and steps their beginning. */
export function rangesAround(body: string, [from, to]: Range): Range[] {
  const blocks = blocksOf(body);
  const [first, last] = [blockAcross(blocks, from), blockAcross(blocks, to)];
  const end = last?.kind === 'procedure' && last.end - to <= REACH ? last.end : to;
  const range: Range = [first ? lineStart(body, from) : from, last ? lineEnd(body, end) : end];
  if (!first) return [range];

  const head: Range =
    first.kind === 'table'
      ? [first.start, Math.min(first.headEnd, first.start + REACH)]
      : [first.start, lineStart(body, first.start + REACH)];
  return range[0] <= head[1] + 2 ? [[first.start, range[1]]] : [head, range];
}

function lineStart(body: string, at: number): number {
  const start = body.lastIndexOf('\n', at - 1) + 1;
  return at - start <= REACH ? start : at;
}

function lineEnd(body: string, at: number): number {
  const found = body.indexOf('\n', at);
  const end = found < 0 ? body.length : found;
  return end - at <= REACH ? end : at;
}

/** The whole body is examined, so a value that a cut divides stays masked. */
export const excerptOf = (masker: Masker, body: string, range: Range): string =>
  rangesAround(body, range)
    .map((part) => masker.text(body, part).trimEnd().toWellFormed())
    .join(GAP);
