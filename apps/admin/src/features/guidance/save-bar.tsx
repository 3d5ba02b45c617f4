import type { Guidance } from '@countersign/contracts';
import { Button, Callout, ErrorCallout } from '@countersign/ui';
import { GitCompareArrows } from 'lucide-react';
import { useState } from 'react';
import { ConfirmDialog } from '../../page/confirm-dialog.tsx';
import { useText } from './messages.ts';
import { SavedBy, SavedWording } from './saved-wording.tsx';
import type { Editing } from './use-edits.ts';

/** In a conflict both texts stay on screen, and the other one also after it is replaced. */
export function SaveBar({ stored, editing }: { stored: Guidance; editing: Editing }) {
  const t = useText();
  const { edited, tooLong, conflict, isStale, save } = editing;
  const [discarding, setDiscarding] = useState(false);
  const replaced = save.isSuccess ? save.variables : undefined;
  return (
    <>
      {(conflict || (edited && isStale)) && (
        <Callout role="alert" tone="warning" icon={GitCompareArrows}>
          <p>{t(conflict ? 'conflict' : 'stale', { name: stored.updatedBy?.name ?? '' })}</p>
          {conflict && (
            <div className="mt-2 mb-1 space-y-2">
              <SavedWording wording={stored} />
              <Button
                size="sm"
                busy={save.isPending}
                disabled={tooLong}
                onClick={() => {
                  save.mutate(stored);
                }}
              >
                {t('saveOver', { version: stored.version })}
              </Button>
            </div>
          )}
        </Callout>
      )}
      {edited && !isStale && <ErrorCallout error={save.error} />}
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <Button
          type="submit"
          variant="primary"
          busy={save.isPending}
          disabled={!edited || tooLong || conflict}
        >
          {t('save')}
        </Button>
        {edited && (
          <Button
            disabled={save.isPending}
            onClick={() => {
              setDiscarding(true);
            }}
          >
            {t('discard')}
          </Button>
        )}
        <p role="status" className={edited ? 'text-warning' : 'text-success'}>
          {edited ? t('unsaved') : !save.isIdle && t('saved')}
        </p>
      </div>
      <SavedBy guidance={stored} />
      {replaced && (
        <details className="space-y-2 text-[13px]">
          <summary className="py-1 text-accent">
            {t('replaced', { version: replaced.version })}
          </summary>
          <SavedWording wording={replaced} />
        </details>
      )}
      {discarding && (
        <ConfirmDialog
          title={t('discardTitle')}
          label={t('discard')}
          action={() => {
            editing.discard();
            return Promise.resolve();
          }}
          onClose={() => {
            setDiscarding(false);
          }}
        >
          <p>{t('discardWhy')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
