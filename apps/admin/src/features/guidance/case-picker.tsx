import type { CaseSummary, Page } from '@countersign/contracts';
import { api, QueryView } from '@countersign/ui';
import { useQuery } from '@tanstack/react-query';
import { SearchBox, useSearchText } from '../../page/search-box.tsx';
import { useText } from './messages.ts';

interface Props {
  picked: CaseSummary | undefined;
  onPick: (item: CaseSummary) => void;
}

export function CasePicker({ picked, onPick }: Props) {
  const t = useText();
  const q = useSearchText();
  const found = useQuery({
    queryKey: ['cases', 'to-try', q],
    queryFn: ({ signal }) => api.get<Page<CaseSummary>>('/api/cases', { q, limit: 5 }, signal),
  });
  return (
    <>
      <SearchBox label={t('search')} />
      <QueryView query={found}>
        {({ items }) =>
          items.length === 0 ? (
            <p className="text-muted">{t(q ? 'noMatch' : 'noCases')}</p>
          ) : (
            <div role="radiogroup" aria-label={t('cases')} className="divide-y rounded-lg border">
              {items.map((item) => (
                <label key={item.id} className="flex items-center gap-2.5 px-3 py-2">
                  <input
                    type="radio"
                    name="case"
                    className="size-4 shrink-0 accent-accent"
                    checked={item.id === picked?.id}
                    onChange={() => {
                      onPick(item);
                    }}
                  />
                  <span className="min-w-0 truncate">
                    <span className="text-muted">{item.id}</span> {item.subject}
                  </span>
                </label>
              ))}
            </div>
          )
        }
      </QueryView>
    </>
  );
}
