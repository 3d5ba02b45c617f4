import type { Guidance } from '@countersign/contracts';
import { api, Callout, QueryView, useSession } from '@countersign/ui';
import { useQuery } from '@tanstack/react-query';
import { Card } from '../../page/card.tsx';
import { Page } from '../../page/page.tsx';
import { GuidanceForm } from './guidance-form.tsx';
import { useText } from './messages.ts';
import { SavedBy, SavedWording } from './saved-wording.tsx';
import { Trial } from './trial.tsx';
import { GUIDANCE_KEY, useEdits } from './use-edits.ts';

export function GuidancePage() {
  const t = useText();
  const { can } = useSession();
  const query = useQuery({
    queryKey: GUIDANCE_KEY,
    queryFn: ({ signal }) => api.get<Guidance>('/api/guidance', {}, signal),
  });
  return (
    <Page title={t('title')} description={t('why')}>
      <QueryView query={query}>
        {(stored) =>
          can('security:manage') ? <Editor stored={stored} /> : <ReadOnly stored={stored} />
        }
      </QueryView>
    </Page>
  );
}

function Editor({ stored }: { stored: Guidance }) {
  const t = useText();
  const editing = useEdits(stored);
  return (
    <>
      <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_18rem]">
        <GuidanceForm stored={stored} editing={editing} />
        <Card title={t('what')} description={t('whatHelp')}>
          <blockquote className="rounded-lg bg-subtle p-3 text-[13px] user-text">
            {t('example')}
          </blockquote>
          <p className="text-muted">{t('aid')}</p>
        </Card>
      </div>
      <Trial wording={editing.wording} disabled={editing.tooLong} />
    </>
  );
}

function ReadOnly({ stored }: { stored: Guidance }) {
  const t = useText();
  return (
    <>
      <Callout>
        {t('readOnly')} {t('aid')}
      </Callout>
      {stored.version > 0 && <SavedWording wording={stored} />}
      <SavedBy guidance={stored} />
    </>
  );
}
