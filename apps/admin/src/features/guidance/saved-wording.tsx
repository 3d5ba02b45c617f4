import type { Guidance } from '@countersign/contracts';
import { RelativeTime } from '@countersign/ui';
import { useText } from './messages.ts';
import type { Wording } from './wording.ts';

export function SavedBy({ guidance: { version, updatedBy, updatedAt } }: { guidance: Guidance }) {
  const t = useText();
  if (!updatedBy || !updatedAt) return <p className="text-[13px] text-muted">{t('never')}</p>;
  return (
    <p className="text-[13px] wrap-anywhere text-muted">
      {t('savedBy', { version, name: updatedBy.name })} · <RelativeTime at={updatedAt} />
    </p>
  );
}

export function SavedWording({ wording }: { wording: Wording }) {
  const t = useText();
  return (
    <dl className="space-y-1 rounded-xl border bg-surface p-3 text-ink">
      {(['company', 'text'] as const).map((name) => (
        <div key={name}>
          <dt className="text-xs text-muted">{t(name)}</dt>
          <dd className="user-text">{wording[name] || t('empty')}</dd>
        </div>
      ))}
    </dl>
  );
}
