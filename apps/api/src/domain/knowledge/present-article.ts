import type { Article, ArticleHit } from '@countersign/contracts';
import type { Article as ArticleRow, Passage } from '../../platform/database/generated/client.ts';
import type { Masker } from '../../platform/masking/masker.ts';
import { excerptOf } from './excerpt.ts';

const headerOf = (row: ArticleRow) => ({
  id: row.id,
  title: row.title,
  audience: row.audience,
  groups: row.groups,
  language: row.language,
  ...(row.url !== null && { url: row.url }),
  withdrawn: row.withdrawn,
  updatedAt: row.updatedAt.toISOString(),
});

export const presentArticle = (row: ArticleRow): Article => ({ ...headerOf(row), body: row.body });

export const presentHit = (
  masker: Masker,
  row: ArticleRow,
  passage: Passage | undefined,
): ArticleHit => ({
  ...headerOf(row),
  passage: passage ? excerptOf(masker, row.body, [passage.start, passage.end]) : '',
  heading: passage?.heading ?? '',
  position: passage?.position ?? 0,
});
