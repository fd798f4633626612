import { Hand } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { type Answer, asText, type Item, type PendingRequest, type Task } from '../../services/contract/index.ts';
import { useClient } from '../server/client-context.ts';
import { useSendOnce } from '../server/use-send-once.ts';
import { revealControls } from '../text/reveal-controls.ts';
import { FileChangeList } from '../timeline/file-change-list.tsx';
import { RawData } from '../timeline/raw-data.tsx';
import { requestKind } from '../timeline/request-kind.ts';
import { ErrorNotice } from '../ui/notice.tsx';

interface Props {
  taskId: string;
  request: PendingRequest;
  /** How many more requests wait behind this one. */
  others: number;
  items: readonly Item[];
}

const questions = { command: 'Run this command?', fileChange: 'Make these changes?', other: 'Codex has a request' };

function Subject({ request, items }: Pick<Props, 'request' | 'items'>): ReactNode {
  const { params } = request;
  const kind = requestKind(request.method);
  const command = asText(params.command);
  if (kind === 'command' && command) {
    return (
      <>
        <pre className="request-command">{revealControls(command)}</pre>
        {asText(params.cwd) && (
          <small>
            In <code>{revealControls(asText(params.cwd))}</code>
          </small>
        )}
      </>
    );
  }
  // Providers reuse item ids across turns, and the wrong turn's patch must never be the one approved.
  const item = items.find(({ id, turnId }) => id === params.itemId && turnId === params.turnId);
  if (kind === 'fileChange' && item?.type === 'fileChange') return <FileChangeList changes={item.changes} open />;
  return <RawData data={{ method: request.method, ...params }} />;
}

export function RequestCard({ taskId, request, others, items }: Props): ReactNode {
  const client = useClient();
  const answer = useSendOnce<Answer, Task>((draft, options) =>
    client.answerRequest(taskId, request.id, draft, options),
  );
  const kind = requestKind(request.method);
  const reason = asText(request.params.reason);
  const choice = (decision: Answer['decision'], label: string, className = 'button'): ReactNode => {
    // The second half of a double click could land on the next request, which nobody has read.
    const onClick = (event: MouseEvent): void => {
      if (event.detail < 2) answer.send({ decision });
    };
    return (
      <button type="button" className={className} aria-disabled={answer.isPending} onClick={onClick}>
        {label}
      </button>
    );
  };
  return (
    <section className="request" aria-label="Approval">
      <header>
        <Hand data-tone="warning" />
        <h2>{questions[kind]}</h2>
        {others > 0 && <small>{others} more waiting</small>}
      </header>
      <div className="request-subject">
        <Subject request={request} items={items} />
        {reason && <p>{reason}</p>}
      </div>
      <ErrorNotice error={answer.error} />
      <div className="request-choices">
        {choice('decline', 'Decline')}
        {kind !== 'other' && choice('acceptForSession', 'Allow for this task')}
        {kind !== 'other' && choice('accept', 'Allow', 'button primary')}
      </div>
    </section>
  );
}
