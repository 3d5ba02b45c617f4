import { Button, Callout, Waiting } from '@countersign/ui';
import { ArrowDown, ToggleRight } from 'lucide-react';
import { textOf, type ChatMessage } from '../../shared/assistant/chat-message.ts';
import { Message } from './message.tsx';
import { useText } from './messages.ts';
import { useFollow } from './use-follow.ts';
import { wantsChange } from './wants-change.ts';

interface Props {
  messages: ChatMessage[];
  busy: boolean;
  failure: Error | undefined;
  mayPropose: boolean;
  onRetry: (question: ChatMessage) => void;
  onPropose: (question: ChatMessage) => void;
}

export function Transcript({ messages, busy, failure, mayPropose, onRetry, onPropose }: Props) {
  const t = useText();
  const last = messages.at(-1);
  const question = messages.findLast(({ role }) => role === 'user');
  const { scrollerRef, away, jumpToEnd } = useFollow(question?.id);
  const answered = !busy && last?.role === 'assistant' ? question : undefined;
  const retry =
    answered &&
    (() => {
      onRetry(answered);
    });

  return (
    <div className="relative min-h-0 flex-1">
      <div
        ref={scrollerRef}
        role="log"
        aria-label={t('transcript')}
        aria-busy={busy}
        tabIndex={0}
        className="relative h-full overflow-y-auto -outline-offset-2"
      >
        <div className="mx-auto max-w-3xl space-y-5 px-4 py-6 text-[15px] sm:px-7">
          {messages.map((message) => (
            <Message
              key={message.id}
              message={message}
              live={busy && message === last}
              failure={message === last ? failure : undefined}
              onRetry={message === last ? retry : undefined}
            />
          ))}
          {busy && (
            <Waiting label={t('working')} silent={last?.role !== 'assistant' || !textOf(last)} />
          )}
          {mayPropose && answered && last && wantsChange(answered, last) && (
            <Callout tone="accent" className="text-sm">
              <p>{t('proposalsOff')}</p>
              <Button
                size="sm"
                variant="primary"
                icon={ToggleRight}
                className="mt-2 mb-1"
                onClick={() => {
                  onPropose(answered);
                }}
              >
                {t('allowAndAsk')}
              </Button>
            </Callout>
          )}
        </div>
      </div>
      {away && (
        <Button
          size="sm"
          icon={ArrowDown}
          onClick={jumpToEnd}
          className="absolute bottom-3 left-1/2 -translate-x-1/2"
        >
          {t('latest')}
        </Button>
      )}
    </div>
  );
}
