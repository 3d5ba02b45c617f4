import { Unplug } from 'lucide-react';
import { useText } from './messages.ts';

const SETTINGS = ['MODEL', 'MODEL_API_KEY', 'MODEL_PROVIDER', 'MODEL_BASE_URL'] as const;

export function OfflineNotice() {
  const t = useText();
  return (
    <details className="shrink-0 border-b text-[13px] text-muted">
      <summary className="flex min-h-[43px] items-center gap-2 px-4 py-1.5 -outline-offset-2">
        <Unplug aria-hidden className="size-4 shrink-0" />
        <span>
          {t('offline')}{' '}
          <span className="font-medium whitespace-nowrap text-accent">{t('offlineHow')}</span>
        </span>
      </summary>
      <div className="max-w-2xl space-y-2 pr-4 pb-4 pl-10">
        <p>{t('offlineHelp')}</p>
        <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1">
          {SETTINGS.map((name) => (
            <div key={name} className="contents">
              <dt className="font-mono text-ink">{name}</dt>
              <dd>{t(name)}</dd>
            </div>
          ))}
        </dl>
      </div>
    </details>
  );
}
