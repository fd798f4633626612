import { GitMerge } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isAtRest, type Task } from '../../services/contract/index.ts';
import { useClient } from '../server/client-context.ts';
import { useSendOnce } from '../server/use-send-once.ts';
import { ErrorNotice } from '../ui/notice.tsx';
import { Spinner } from '../ui/spinner.tsx';

export function UpdateFromBase({ task, onMoved }: { task: Task; onMoved: () => void }): ReactNode {
  const client = useClient();
  const [current, setCurrent] = useState(false);
  const update = useSendOnce<string | null, Task>(
    (_, options) => client.updateFromBase(task.id, options),
    ({ baseCommit }, before) => (baseCommit === before ? setCurrent(true) : onMoved()),
  );
  return (
    <section className="stack">
      <div className="inline-form">
        <small role="status">
          {current
            ? `${task.branch} has no new commits.`
            : `Merges in what is new on ${task.branch}. Codex resolves any conflicts.`}
        </small>
        <button
          type="button"
          className="button"
          disabled={!isAtRest(task.status)}
          onClick={() => update.send(task.baseCommit)}
        >
          {update.isPending ? <Spinner /> : <GitMerge />} Update from base
        </button>
      </div>
      <ErrorNotice error={update.error} />
    </section>
  );
}
