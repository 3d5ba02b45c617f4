import type { ArticleHit, Page } from '@countersign/contracts';
import { api, Callout, useSession } from '@countersign/ui';
import { useQuery } from '@tanstack/react-query';
import { BookLock } from 'lucide-react';
import { MaskedText } from '../../shared/markdown/masked-text.tsx';
import { RecordLink } from '../../shared/record-link.tsx';
import { useCase } from '../../shared/use-case.ts';
import { searchWords } from './draft-text.ts';
import { useText } from './messages.ts';

/** The person's own search, shown only to them. Nothing that it finds goes to the model. */
function useInternalMatches(caseId: string): ArticleHit[] {
  const { can } = useSession();
  const item = useCase(caseId).data;
  const asked = item?.messages.findLast((message) => message.public && message.role === 'customer');
  const q = searchWords([item?.subject, item?.description, asked?.body].join(' '));
  const { data } = useQuery({
    queryKey: ['article-matches', q],
    queryFn: ({ signal }) => api.get<Page<ArticleHit>>('/api/articles', { q, limit: 3 }, signal),
    enabled: can('knowledge:read') && q !== '',
    staleTime: 0,
  });
  return data?.items.filter(({ audience }) => audience === 'internal') ?? [];
}

/** Why a draft draws on no article. */
export function MissingArticles({ caseId, noneRead }: { caseId: string; noneRead: boolean }) {
  const t = useText();
  const internal = useInternalMatches(caseId);
  if (internal.length === 0 && !noneRead) return null;
  return (
    <Callout role="status" icon={BookLock} className="text-[13px]">
      <p>
        {noneRead && `${t('noArticle')} `}
        {internal.length > 0 ? t('onlyInternal', { count: internal.length }) : t('onlyPublic')}
      </p>
      {internal.map(({ id, title, position }) => (
        <RecordLink
          key={id}
          record={{ type: 'article', id, passage: position }}
          className="block w-fit py-0.5 font-medium underline underline-offset-2"
        >
          <MaskedText text={title} />
        </RecordLink>
      ))}
      {internal.length > 0 && (
        <p className="mt-1">
          {t('howToPublish')} <code className="whitespace-nowrap">--audience public</code>.
        </p>
      )}
    </Callout>
  );
}
