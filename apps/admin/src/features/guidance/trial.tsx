import type { CaseSummary, GuidanceTrial } from '@countersign/contracts';
import { api, Button, Callout, ErrorCallout, useSession, Waiting } from '@countersign/ui';
import { useMutation } from '@tanstack/react-query';
import { Sparkles, Unplug } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { Card } from '../../page/card.tsx';
import { CasePicker } from './case-picker.tsx';
import { useText } from './messages.ts';
import { TrialDraft } from './trial-draft.tsx';
import { isSame, type Wording } from './wording.ts';

function useTrial() {
  const running = useRef<AbortController>(undefined);
  const trial = useMutation({
    mutationFn(input: Wording & { caseId: string }) {
      running.current?.abort();
      running.current = new AbortController();
      return api.post<GuidanceTrial>('/api/guidance/trial', input, running.current.signal);
    },
  });
  // Leaving the page hangs up too, so that nobody pays for a draft that will not be read.
  useEffect(() => () => running.current?.abort(), []);
  const cancel = () => {
    running.current?.abort();
    trial.reset();
  };
  return { trial, cancel };
}

export function Trial({ wording, disabled }: { wording: Wording; disabled: boolean }) {
  const t = useText();
  const { can, config } = useSession();
  const [picked, setPicked] = useState<CaseSummary>();
  const { trial, cancel } = useTrial();
  if (!can('cases:read')) return <Card title={t('try')}>{t('tryNeeds')}</Card>;
  return (
    <Card title={t('try')} description={t('tryWhy')}>
      {config.offlineModel && (
        <Callout tone="warning" icon={Unplug}>
          {t('offline')}
        </Callout>
      )}
      <CasePicker picked={picked} onPick={setPicked} />
      <div className="flex flex-wrap items-center gap-3">
        <Button
          icon={Sparkles}
          className="max-w-full"
          disabled={disabled || !picked || trial.isPending}
          onClick={() => {
            if (picked) trial.mutate({ ...wording, caseId: picked.id });
          }}
        >
          <span className="truncate">{picked ? t('run', { id: picked.id }) : t('pick')}</span>
        </Button>
        {trial.isPending && <Button onClick={cancel}>{t('cancel')}</Button>}
      </div>
      <div aria-live="polite" className="empty:sr-only">
        {trial.isPending && <Waiting silent label={t('drafting')} />}
        {trial.isSuccess && (
          <TrialDraft
            caseId={trial.variables.caseId}
            result={trial.data}
            outdated={!isSame(trial.variables, wording)}
          />
        )}
      </div>
      <ErrorCallout error={trial.error} />
    </Card>
  );
}
