import { Button, IncompleteNote } from '@countersign/ui';
import { useText } from './messages.ts';
import type { ReplyDraft } from './use-reply-draft.ts';

/** Half a sentence can say the opposite of the whole, so it is kept out of the editor. */
export function CutDraft({ reply }: { reply: ReplyDraft }) {
  const t = useText();
  const { cut } = reply;
  if (!cut) return null;
  return (
    <IncompleteNote reason={cut.reason}>
      {cut.text && (
        <blockquote
          tabIndex={0}
          className="mt-2 max-h-36 overflow-y-auto rounded-md bg-surface p-2 user-text text-ink"
        >
          {cut.text}
        </blockquote>
      )}
      <div className="mt-2 mb-1 flex flex-wrap gap-1.5">
        {cut.text && (
          <Button size="sm" onClick={reply.takeCut}>
            {t('takeCut')}
          </Button>
        )}
        <Button size="sm" onClick={reply.dropCut}>
          {t('dropCut')}
        </Button>
      </div>
    </IncompleteNote>
  );
}
