import type { GuidanceTrial, Source } from '@countersign/contracts';
import { Callout, IncompleteNote, onlyRead } from '@countersign/ui';
import { useText } from './messages.ts';

const BRACKETED = /\[[a-z]+:[a-z\d]+\]/g;

interface Props {
  caseId: string;
  result: GuidanceTrial;
  outdated: boolean;
}

/** Plain text, as the customer would get it. A model's Markdown and HTML are never rendered. */
export function TrialDraft({ caseId, result, outdated }: Props) {
  const t = useText();
  const { answer, citations, usedSources, incomplete, values } = result;
  const revealed = (text: string) => text.replace(BRACKETED, (found) => values[found] ?? found);
  const lists: [string, Source[]][] = [
    [t('used'), usedSources],
    [t('read'), onlyRead(citations, usedSources)],
  ];
  return (
    <section aria-label={t('draft', { id: caseId })} className="space-y-2 border-t pt-3">
      <h3 className="font-medium wrap-anywhere">{t('draft', { id: caseId })}</h3>
      {outdated && <p className="text-warning">{t('outdated')}</p>}
      <blockquote className="rounded-lg bg-subtle p-3 leading-relaxed user-text">
        {revealed(answer).trim() || t('noDraft')}
      </blockquote>
      {incomplete && <IncompleteNote reason={incomplete} />}
      {lists.map(
        ([label, sources]) =>
          sources.length > 0 && (
            <p key={label} className="text-[13px] wrap-anywhere text-muted">
              <span className="font-medium text-ink">{label}</span>{' '}
              {[...new Set(sources.map(({ title }) => revealed(title)))].join(' · ')}
            </p>
          ),
      )}
      {!citations.some(({ type }) => type === 'article') && <Callout>{t('noArticle')}</Callout>}
    </section>
  );
}
