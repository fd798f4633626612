import { type ReactNode, type SyntheticEvent, useState } from 'react';
import type { NewPush, Push, Task } from '../../services/contract/index.ts';
import { useClient } from '../server/client-context.ts';
import { useSendOnce } from '../server/use-send-once.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/field.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { Spinner } from '../ui/spinner.tsx';

interface Props {
  task: Pick<Task, 'id' | 'title' | 'repo' | 'pushed'>;
  /** The one whose diff was on show. The agent may have saved another since. */
  checkpoint: string;
  onClose: () => void;
}

function suggestBranch({ id, title }: Props['task']): string {
  const words =
    title
      .toLowerCase()
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .match(/[a-z\d]+/g) ?? [];
  return `berth/${[...words.slice(0, 5).map((word) => word.slice(0, 20)), id.slice(-4)].join('-')}`;
}

function PushForm({ task, checkpoint, onClose }: Props): ReactNode {
  const client = useClient();
  const [branch, setBranch] = useState(task.pushed?.branch ?? suggestBranch(task));
  const [message, setMessage] = useState(task.title);
  const push = useSendOnce<NewPush, Push>((draft, options) => client.push(task.id, draft, options), onClose);
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    push.send({ branch, message, checkpoint });
  };
  return (
    <section>
      <form className="stack" onSubmit={submit}>
        <Field
          label="Branch"
          value={branch}
          onChange={setBranch}
          required
          data-autofocus
          hint="Berth never overwrites commits that this task did not push."
        />
        <Field label="Commit message" value={message} onChange={setMessage} />
        <small className="plain-text">The changes on show go to {task.repo} as one commit.</small>
        <ErrorNotice error={push.error} />
        <div className="dialog-actions">
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" className="button primary" aria-disabled={push.isPending}>
            {push.isPending && <Spinner />} Push
          </button>
        </div>
      </form>
    </section>
  );
}

export function PushDialog({ onClose, ...props }: Props): ReactNode {
  return (
    <Dialog title="Push a branch" onClose={onClose}>
      {(close) => <PushForm {...props} onClose={close} />}
    </Dialog>
  );
}
