import { Play, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Task } from '../../services/contract/index.ts';
import { useClient } from '../server/client-context.ts';
import { useSendOnce } from '../server/use-send-once.ts';
import { ErrorNotice, Notice } from '../ui/notice.tsx';

/** Says why a task ended early, what was kept, and offers the next step. */
export function OutcomeBanner({ task }: { task: Task }): ReactNode {
  const client = useClient();
  const retry = useSendOnce<null, Task>((_, options) => client.retry(task.id, options));
  if (task.status !== 'failed' && task.status !== 'interrupted') return null;
  const failed = task.status === 'failed';
  const action = (
    <button type="button" className="button" aria-disabled={retry.isPending} onClick={() => retry.send(null)}>
      {failed ? <RotateCw /> : <Play />} {failed ? 'Retry' : 'Continue'}
    </button>
  );
  return (
    <>
      <Notice tone={failed ? 'danger' : 'neutral'} title={failed ? 'The task failed' : undefined} action={action}>
        <p className="outcome-cause">{task.error ?? (failed ? 'No cause was given.' : 'The task was stopped.')}</p>
        {failed && task.environment && (
          <Link className="link-button" href={`/environments/${task.environment}`}>
            Open its environment
          </Link>
        )}
        {Boolean(task.changes?.files) && <small>Its saved changes are kept.</small>}
      </Notice>
      <ErrorNotice error={retry.error} />
    </>
  );
}
