import { GitFork, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Task } from '../../services/contract/index.ts';
import { useClient } from '../server/client-context.ts';
import { useOpenTask } from '../server/use-create-task.ts';
import { useSendOnce } from '../server/use-send-once.ts';
import { Confirm } from '../ui/confirm.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { ErrorNotice } from '../ui/notice.tsx';

interface Props {
  taskId: string;
  turnId: string;
  canRewind: boolean;
}

export function TurnActions({ taskId, turnId, canRewind }: Props): ReactNode {
  const client = useClient();
  const [asking, setAsking] = useState(false);
  const fork = useSendOnce<null, Task>((_, options) => client.forkTask(taskId, { turnId }, options), useOpenTask());
  const rewind = useSendOnce<null, Task>(
    (_, options) => client.rewindTask(taskId, turnId, options),
    () => setAsking(false),
  );
  return (
    <>
      <div className="turn-actions">
        <button type="button" className="button quiet" aria-disabled={fork.isPending} onClick={() => fork.send(null)}>
          <GitFork /> Fork from here
        </button>
        {canRewind && (
          <button type="button" className="button quiet" onClick={() => setAsking(true)}>
            <Undo2 /> Rewind to here
          </button>
        )}
      </div>
      <ErrorNotice error={fork.error} />
      {asking && (
        <Dialog title="Rewind to this turn?" onClose={() => setAsking(false)}>
          {(close) => (
            <Confirm action="Rewind" error={rewind.error} onConfirm={() => rewind.send(null)} onCancel={close}>
              The files go back to how this turn left them, and the agent forgets the later turns. You can still read
              those turns, and fork from them.
            </Confirm>
          )}
        </Dialog>
      )}
    </>
  );
}
