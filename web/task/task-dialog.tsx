import { Archive, ArchiveRestore, Download, Trash2 } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { hasRight, limits, type Sharing, type Task, type TaskUpdate } from '../../services/contract/index.ts';
import { storeImages } from '../compose/use-draft-images.ts';
import { useClient } from '../server/client-context.ts';
import { useSendOnce } from '../server/use-send-once.ts';
import { useUser } from '../server/use-user.ts';
import { Confirm } from '../ui/confirm.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { Field } from '../ui/field.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { Segments } from '../ui/segments.tsx';
import { forgetStored } from '../ui/use-stored.ts';
import { BudgetForm } from './budget-form.tsx';
import { SettingsInEffect } from './settings-in-effect.tsx';
import { TaskFacts } from './task-facts.tsx';
import { UpdateFromBase } from './update-from-base.tsx';

interface Props {
  task: Task;
  onUpdated: (task: Task) => void;
  onClose: () => void;
}

const sharingNames: Record<Sharing, string> = { private: 'Private', read: 'Team can read', drive: 'Team can drive' };

function TaskChoices({ task, onUpdated, onClose }: Props): ReactNode {
  const client = useClient();
  const [, navigate] = useLocation();
  const [title, setTitle] = useState(task.title);
  const [deleting, setDeleting] = useState(false);
  const update = useSendOnce<TaskUpdate, Task>(
    (change, options) => client.updateTask(task.id, change, options),
    (updated) => {
      onUpdated(updated);
      onClose();
    },
  );
  const share = useSendOnce<Sharing, Task>(
    (sharing, options) => client.updateTask(task.id, { sharing }, options),
    onUpdated,
  );
  const { id: userId } = useUser();
  const [owns, drives] = [task.ownerId === userId, hasRight(task, userId, 'drive')];
  const remove = useSendOnce<null, void>(
    // Not as `onSent`: the stream can tell of the deletion first, and this dialog is then gone.
    async (_, options) => {
      await client.deleteTask(task.id, options);
      forgetStored(task.id);
      storeImages(task.id, []);
      navigate('/');
    },
  );
  const rename = (event: FormEvent): void => {
    event.preventDefault();
    update.send({ title });
  };
  if (deleting) {
    return (
      <Confirm
        action="Delete for good"
        error={remove.error}
        onConfirm={() => remove.send(null)}
        onCancel={() => setDeleting(false)}
      >
        Its work stops, and its conversation and changes are deleted. This cannot be undone. Its forks are not harmed.
      </Confirm>
    );
  }
  const archived = task.archivedAt !== null;
  return (
    <>
      <section className="stack">
        <TaskFacts task={task} />
        {drives && (
          <Disclosure summary="Codex’s settings and skills">
            <SettingsInEffect taskId={task.id} />
          </Disclosure>
        )}
      </section>
      {drives && task.repo && task.branch && <UpdateFromBase task={task} onMoved={onClose} />}
      {owns && (
        <>
          <section className="stack">
            <Segments
              label="Sharing"
              value={task.sharing}
              choices={Object.entries(sharingNames)}
              onChange={(sharing) => share.send(sharing as Sharing)}
            />
            {task.sharing === 'drive' && (
              <small>Anyone on the team can message it, open its terminal and spend your tokens.</small>
            )}
          </section>
          <section>
            <form className="inline-form" onSubmit={rename}>
              <Field label="Title" value={title} maxLength={limits.titleCharacters} onChange={setTitle} />
              <button type="submit" className="button">
                Rename
              </button>
            </form>
          </section>
          <section>
            <BudgetForm task={task} toppingUp={false} onDone={onClose} />
          </section>
        </>
      )}
      <section className="stack">
        <ErrorNotice error={update.error ?? share.error} />
        <div className="dialog-actions">
          {owns && (
            <button type="button" className="button" onClick={() => update.send({ archived: !archived })}>
              {archived ? <ArchiveRestore /> : <Archive />} {archived ? 'Unarchive' : 'Archive'}
            </button>
          )}
          <a className="button" href={client.exportUrl(task.id)} download>
            <Download /> Export
          </a>
          {owns && (
            <button type="button" className="button" onClick={() => setDeleting(true)}>
              <Trash2 /> Delete
            </button>
          )}
        </div>
      </section>
    </>
  );
}

export function TaskDialog({ onClose, ...props }: Props): ReactNode {
  return (
    <Dialog title="This task" onClose={onClose}>
      {(close) => <TaskChoices {...props} onClose={close} />}
    </Dialog>
  );
}
