import type { Incomplete } from '@countersign/contracts';
import { Scissors } from 'lucide-react';
import type { ReactNode } from 'react';
import { defineMessages } from '../i18n/define-messages.ts';
import { Callout } from '../kit/callout.tsx';

const useText = defineMessages<Incomplete | 'incomplete'>('incomplete', {
  en: {
    incomplete: 'Incomplete.',
    length: 'The model reached its length limit before it finished.',
    filtered: 'The model provider’s content filter cut this short.',
    interrupted: 'The text broke off before its end.',
  },
  es: {
    incomplete: 'Texto incompleto.',
    length: 'El modelo alcanzó su límite de longitud antes de terminar.',
    filtered: 'El filtro de contenido del proveedor del modelo lo ha cortado.',
    interrupted: 'Se interrumpió antes del final.',
  },
});

export function IncompleteNote({ reason, children }: { reason: Incomplete; children?: ReactNode }) {
  const t = useText();
  return (
    <Callout role="status" tone="warning" icon={Scissors} className="text-[13px]">
      <p>
        <strong className="font-semibold">{t('incomplete')}</strong> {t(reason)}
      </p>
      {children}
    </Callout>
  );
}
