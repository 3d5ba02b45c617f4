import { LoaderCircle } from 'lucide-react';
import { useEffect, useState } from 'react';
import { defineMessages } from '../i18n/define-messages.ts';

const useText = defineMessages('waiting', {
  en: { slow: 'Still waiting for the model. Some take a minute or more.' },
  es: { slow: 'Seguimos esperando al modelo. Algunos tardan un minuto o más.' },
});

const PATIENCE_MS = 10_000;

function SlowHint() {
  const t = useText();
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setSlow, PATIENCE_MS, true);
    return () => {
      clearTimeout(timer);
    };
  }, []);
  return slow && <span className="block">{t('slow')}</span>;
}

/** A model that reads a long briefing shows nothing for a while, which would look like a hang. */
export function Waiting({ label, silent }: { label: string; silent: boolean }) {
  return (
    <p className="flex min-w-0 gap-2 text-[13px] text-muted">
      <LoaderCircle aria-hidden className="mt-0.5 size-3.5 shrink-0 motion-safe:animate-spin" />
      <span>
        {label}
        {silent && <SlowHint />}
      </span>
    </p>
  );
}
