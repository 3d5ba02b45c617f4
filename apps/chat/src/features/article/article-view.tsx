import type { Article } from '@countersign/contracts';
import {
  api,
  ApiError,
  Badge,
  ExternalLink,
  NoAccessState,
  path,
  QueryView,
  RelativeTime,
} from '@countersign/ui';
import { useQuery } from '@tanstack/react-query';
import { Lock } from 'lucide-react';
import { MaskedText } from '../../shared/markdown/masked-text.tsx';
import { CitedBody } from './cited-body.tsx';
import { useText } from './messages.ts';

export function ArticleView({ id, passage }: { id: string; passage: number | undefined }) {
  const t = useText();
  const query = useQuery({
    queryKey: ['articles', id],
    queryFn: () => api.get<Article>(path`/api/articles/${id}`),
    staleTime: 0,
  });
  if (query.error instanceof ApiError && query.error.code === 'NOT_AVAILABLE') {
    return <NoAccessState description={t('gone')} />;
  }
  return (
    <QueryView query={query}>
      {(article) => (
        <article>
          <h2 className="text-lg leading-snug font-semibold wrap-anywhere">
            <MaskedText text={article.title} />
          </h2>
          <p className="mt-2 mb-5 flex flex-wrap items-center gap-1.5 text-xs text-muted">
            <Badge tone={article.audience === 'public' ? 'success' : 'warning'}>
              {t(article.audience)}
            </Badge>
            {article.groups.map((group) => (
              <Badge key={group} icon={Lock}>
                {group}
              </Badge>
            ))}
            <span>
              {t('updated')} <RelativeTime at={article.updatedAt} />
            </span>
            <ExternalLink url={article.url} label={t('published')} />
          </p>
          <CitedBody article={article} position={passage} />
        </article>
      )}
    </QueryView>
  );
}
