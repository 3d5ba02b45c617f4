import type { Source } from '@countersign/contracts';
import { clsx, defineMessages, onlyRead } from '@countersign/ui';
import { ChevronRight, Plug } from 'lucide-react';
import { MaskedText } from '../markdown/masked-text.tsx';
import { RECORD_ICONS, RecordLink } from '../record-link.tsx';

const useText = defineMessages('citations', {
  en: { sources: 'Sources', alsoRead: 'Also read', read: 'Read' },
  es: { sources: 'Fuentes', alsoRead: 'También leído', read: 'Leído' },
});

const CHIP = 'flex h-7 items-center gap-1.5 rounded-lg border px-2 text-[13px]';

function Citation({ source: { type, id, title, passage } }: { source: Source }) {
  const Icon = type === 'connector' ? Plug : RECORD_ICONS[type];
  const content = (
    <>
      <Icon aria-hidden className="size-3.5 shrink-0 text-muted" />
      <span className="truncate">
        {type === 'case' && `${id} · `}
        <MaskedText text={title} />
      </span>
    </>
  );
  if (type === 'connector') return <span className={CHIP}>{content}</span>;
  return (
    <RecordLink
      record={{ type, id, passage }}
      className={clsx(CHIP, 'hover:bg-subtle aria-[current=true]:border-accent')}
    >
      {content}
    </RecordLink>
  );
}

function SourceList({ label, sources }: { label: string; sources: Source[] }) {
  return (
    <ul aria-label={label} className="flex flex-wrap gap-1.5">
      {sources.map((source) => (
        <li
          key={`${source.type}/${source.id}/${source.passage ?? ''}`}
          className="max-w-68 min-w-0"
        >
          <Citation source={source} />
        </li>
      ))}
    </ul>
  );
}

/** What was only read stays within reach, since it could have steered the model all the same. */
export function Citations({ read, used }: { read: Source[]; used: Source[] }) {
  const t = useText();
  const rest = onlyRead(read, used);
  if (used.length + rest.length === 0) return null;
  const label = t(used.length > 0 ? 'alsoRead' : 'read');
  return (
    <div className="space-y-1">
      {used.length > 0 && <SourceList label={t('sources')} sources={used} />}
      {rest.length > 0 && (
        <details className="group text-muted">
          <summary className="flex min-h-6 w-fit items-center gap-1 rounded-md text-xs hover:text-ink">
            <ChevronRight aria-hidden className="size-3.5 group-open:rotate-90" />
            {label} ({rest.length})
          </summary>
          <div className="mt-1">
            <SourceList label={label} sources={rest} />
          </div>
        </details>
      )}
    </div>
  );
}
