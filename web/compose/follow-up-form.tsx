import { ArrowUp, Square } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { isAtRest, type MessageMode, type NewMessage, type TaskStatus } from '../../services/contract/index.ts';
import { useClient } from '../server/client-context.ts';
import { useSendOnce } from '../server/use-send-once.ts';
import { ErrorNotice } from '../ui/notice.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { PromptInput } from './prompt-input.tsx';

interface Props {
  taskId: string;
  status: TaskStatus;
  onSent: () => void;
}

const modifier = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl';

export function FollowUpForm({ taskId, status, onSent }: Props): ReactNode {
  const client = useClient();
  const [text, setText] = useState('');
  const message = useSendOnce<NewMessage, unknown>(
    (draft, options) => client.sendMessage(taskId, draft, options),
    (_, draft) => {
      // What was typed while the message was on its way starts the next one.
      setText((typed) => (typed.startsWith(draft.text) ? typed.slice(draft.text.length) : typed));
      onSent();
    },
  );
  const stop = useSendOnce<null, unknown>((_, options) => client.interrupt(taskId, options));
  const working = !isAtRest(status);
  const inTurn = status === 'running' || status === 'waiting';
  const blank = text.trim() === '';
  const send = (mode: MessageMode): void => {
    if (!blank) message.send({ text, mode });
  };
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    send('queue');
  };
  return (
    <>
      <ErrorNotice error={message.error ?? (working ? stop.error : null)} />
      <form className="composer" onSubmit={submit}>
        <PromptInput
          label="Follow up"
          placeholder={inTurn ? 'Queue the next turn, or steer this one' : 'Ask for a change, or what comes next'}
          rows={1}
          value={text}
          onChange={setText}
          onEnter={(modified) => send(modified && inTurn ? 'steer' : 'queue')}
        />
        <div className="composer-actions">
          {working && (
            <button type="button" className="button stop" onClick={() => stop.send(null)}>
              {stop.isPending ? <Spinner /> : <Square />} Stop
            </button>
          )}
          {inTurn && (
            <button
              type="button"
              className="button"
              title="Join the turn that is running"
              aria-disabled={blank || message.isPending}
              onClick={() => send('steer')}
            >
              Steer <kbd>{modifier} ↵</kbd>
            </button>
          )}
          <button type="submit" className="button primary" aria-disabled={blank || message.isPending}>
            {message.isPending ? <Spinner /> : <ArrowUp />}
            {working ? 'Queue' : 'Send'} {working && <kbd>↵</kbd>}
          </button>
        </div>
      </form>
    </>
  );
}
