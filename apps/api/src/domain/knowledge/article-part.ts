import type { Article } from '@countersign/contracts';
import type { Article as ArticleRow, Passage } from '../../platform/database/generated/client.ts';
import type { Masker } from '../../platform/masking/masker.ts';
import { invalidField } from '../../platform/problem.ts';
import { wordsOf } from '../../platform/search/words.ts';
import { excerptOf } from './excerpt.ts';
import { presentArticle } from './present-article.ts';

const PART_LENGTH = 6000;

export interface ArticlePart extends Article {
  /** The position of the passage that was asked for. */
  section: number;
  /** These three are left out when `body` is the whole article. */
  heading?: string;
  nextSection?: number | null;
  sections?: number;
}

/** A short article whole. Of a long one, what follows a passage's position or a heading. */
export function partOf(
  masker: Masker,
  row: ArticleRow & { passages: Passage[] },
  section: number | string = 0,
): ArticlePart {
  const { body, passages } = row;
  const first = findSection(passages, String(section));
  if (body.length <= PART_LENGTH) return { ...presentArticle(row), section: first?.position ?? 0 };
  if (!first) {
    throw invalidField('section', `Use a heading, or a number from 0 to ${passages.length - 1}`);
  }

  const last = passages.findLast(({ end }) => end - first.start <= PART_LENGTH) ?? first;
  return {
    ...presentArticle(row),
    body: excerptOf(masker, body, [first.start, last.end]),
    section: first.position,
    heading: first.heading,
    nextSection: passages[last.position + 1]?.position ?? null,
    sections: passages.length,
  };
}

function findSection(passages: Passage[], section: string): Passage | undefined {
  if (/^\d+$/.test(section)) return passages[Number(section)];
  const spelled = (text: string) => ` ${wordsOf(text).join(' ')} `;
  const wanted = spelled(section);
  return passages.find(({ heading }) => spelled(heading).includes(wanted));
}
