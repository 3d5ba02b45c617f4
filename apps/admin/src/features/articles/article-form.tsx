import type { Article } from '@countersign/contracts';
import {
  api,
  Button,
  Callout,
  ErrorCallout,
  ExternalLink,
  Field,
  Input,
  path,
  Textarea,
  useSession,
} from '@countersign/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useLocation } from 'react-router';
import { AccessFields, groupsIn, type Access } from './access-fields.tsx';
import { useText } from './messages.ts';

type Draft = Access & { title: string; body: string; url: string };

const BLANK = { title: '', body: '', url: '', audience: 'internal' } as const;
const REFERENCE = /\[[a-z]+:[a-z\d]{6,}\]/;

interface Props {
  id: string;
  stored?: Article;
  onSaved?: () => void;
}

/** Sends only the fields that were edited, so a restriction that someone has just set stays. */
export function ArticleForm({ id, stored, onSaved }: Props) {
  const t = useText();
  const { can } = useSession();
  const queries = useQueryClient();
  const justCreated = useLocation().state === 'saved';
  const [edits, setEdits] = useState<Partial<Draft>>({});
  const draft = { ...BLANK, ...stored, groups: stored?.groups.join(', ') ?? '', ...edits };
  const edited = Object.keys(edits).length > 0;
  // Saving masked text would store the references in place of the values.
  const masked =
    !can('pii:read') && stored && REFERENCE.test(stored.title + stored.body + (stored.url ?? ''));

  const save = useMutation({
    mutationFn: ({ groups, url, ...rest }: Partial<Draft>) =>
      api.put<Article>(path`/api/articles/${id}`, {
        ...rest,
        url: url?.trim() === '' ? null : url?.trim(),
        groups: groups === undefined ? undefined : groupsIn(groups),
      }),
    onSuccess: (article, sent) => {
      queries.setQueryData(['article', id], article);
      queries.removeQueries({ queryKey: ['articles'] });
      setEdits((current) => (current === sent ? {} : current));
      onSaved?.();
    },
  });
  const change = (next: Partial<Draft>) => {
    setEdits({ ...edits, ...next });
  };

  useEffect(() => {
    const warn = (event: Event) => {
      if (edited) event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => {
      removeEventListener('beforeunload', warn);
    };
  }, [edited]);

  return (
    <form
      className="space-y-4 rounded-xl border bg-surface p-4"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate(edits);
      }}
    >
      {masked && <Callout>{t('masked')}</Callout>}
      <Field label={t('title')}>
        <Input
          required
          maxLength={1000}
          readOnly={masked}
          value={draft.title}
          onChange={({ target }) => {
            change({ title: target.value });
          }}
        />
      </Field>
      <div className="grid gap-4 sm:grid-cols-2">
        <AccessFields value={draft} onChange={change} />
      </div>
      <div>
        <Field optional label={t('url')} hint={t('urlHint')}>
          <Input
            type="url"
            placeholder="https://"
            readOnly={masked}
            value={draft.url}
            onChange={({ target }) => {
              change({ url: target.value });
            }}
          />
        </Field>
        <ExternalLink url={stored?.url} label={t('published')} />
      </div>
      <Field label={t('body')} hint={t('bodyHint')}>
        <Textarea
          required
          readOnly={masked}
          className="max-h-[55dvh]! min-h-64! leading-relaxed"
          value={draft.body}
          onChange={({ target }) => {
            change({ body: target.value });
          }}
        />
      </Field>
      <ErrorCallout error={save.error} />
      <div className="flex items-center gap-3">
        <Button type="submit" variant="primary" busy={save.isPending} disabled={!edited}>
          {t('save')}
        </Button>
        <p role="status" className="text-success">
          {!edited && (save.isSuccess || justCreated) && t('saved')}
        </p>
      </div>
    </form>
  );
}
