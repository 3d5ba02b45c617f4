import type { MessageRole } from '@countersign/contracts';
import { defineMessages } from '../i18n/define-messages.ts';
import { Badge, type Tone } from '../kit/badge.tsx';

const useText = defineMessages<MessageRole>('roles', {
  en: { customer: 'Customer', agent: 'Agent', other: 'Someone else' },
  es: { customer: 'Cliente', agent: 'Agente', other: 'Otra persona' },
});

const TONES: Record<MessageRole, Tone> = { customer: 'info', agent: 'accent', other: 'neutral' };

/** Which side wrote a case's message. */
export function RoleBadge({ of: role }: { of: MessageRole }) {
  const t = useText();
  return <Badge tone={TONES[role]}>{t(role)}</Badge>;
}
