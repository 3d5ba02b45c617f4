import type { Guidance } from '@countersign/contracts';
import { Field, Input, Textarea } from '@countersign/ui';
import { useText } from './messages.ts';
import { SaveBar } from './save-bar.tsx';
import type { Editing } from './use-edits.ts';
import { MAX_LENGTH } from './wording.ts';

export function GuidanceForm({ stored, editing }: { stored: Guidance; editing: Editing }) {
  const t = useText();
  const { wording, tooLong, edit, save } = editing;
  const { length } = wording.text;
  return (
    <form
      className="min-w-0 space-y-4 rounded-xl border bg-surface p-4"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate(undefined);
      }}
    >
      <Field label={t('company')} hint={t('companyHint')}>
        <Input
          maxLength={200}
          value={wording.company}
          onChange={({ target }) => {
            edit({ company: target.value });
          }}
        />
      </Field>
      {/* No `maxLength`: it would silently drop the end of a pasted text. */}
      <Field
        label={t('text')}
        hint={t('length', { length, max: MAX_LENGTH })}
        error={tooLong ? t('tooLong', { length, max: MAX_LENGTH }) : undefined}
      >
        <Textarea
          className="max-h-[55dvh]! min-h-48! leading-relaxed"
          value={wording.text}
          onChange={({ target }) => {
            edit({ text: target.value });
          }}
        />
      </Field>
      <SaveBar stored={stored} editing={editing} />
    </form>
  );
}
