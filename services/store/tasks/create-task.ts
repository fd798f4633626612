import { randomUUID } from 'node:crypto';
import {
  adminId,
  type NewTask,
  noUsage,
  type OtherRepo,
  settingsChangedBy,
  splitModel,
  type TaskState,
} from '../../contract/index.ts';
import type { Image } from '../blobs/attachments.ts';
import { holdUpload } from '../blobs/uploads.ts';
import type { Transaction } from '../db/database.ts';
import { RefusedError } from '../db/errors.ts';
import { chooseProvider } from './choose-provider.ts';
import { hasRemains } from './loose-histories.ts';
import { indexTitle } from './search.ts';
import { sendMessage } from './send-message.ts';
import { addTaskRows } from './task-row.ts';
import { titleOf } from './title.ts';
import { setBudget, skipAutoSetup } from './update-task.ts';

export const initialState: Omit<TaskState, 'status' | 'seq'> = {
  error: null,
  pendingRequests: [],
  usage: noUsage,
  changes: null,
  baseCommit: null,
  branch: null,
  undone: [],
};

export type CheckedTask = Omit<NewTask, 'attachments' | 'seed' | 'also'> & {
  id?: string;
  images?: Image[];
  also?: OtherRepo[];
};

/** Returns the new task's id or, of several attempts, the first one's. */
export async function createTask(tx: Transaction, task: CheckedTask, ownerId: string = adminId): Promise<string> {
  const {
    id: firstId = randomUUID(),
    local,
    prompt,
    repo = null,
    ref = null,
    environment = null,
    demo = false,
    models,
    attempts = models?.length ?? 1,
    budget,
    sharing = 'private',
    images,
    outputSchema,
    review,
  } = task;
  const { effort = null, approvalPolicy = 'never' } = settingsChangedBy(task);
  if (local) await holdUpload(tx, ownerId, local.upload);
  const title = titleOf(prompt);
  for (let number = 1; number <= attempts; number++) {
    const id = number === 1 ? firstId : randomUUID();
    const chosen = models?.[number - 1] ?? task.model;
    const model = chosen ? splitModel(chosen).model : null;
    const { count } = await tx`
      insert into tasks (
        id, title, owner_id, sharing, repo, ref, environment_id, model, effort, approval_policy, demo, state,
        attempt_group, attempt_number, upload_id, local_changes, other_repos
      )
      values (
        ${id}, ${title}, ${ownerId}, ${sharing}, ${repo}, ${ref}, ${environment},
        ${model}, ${effort}, ${approvalPolicy}, ${demo}, ${JSON.stringify(initialState)},
        ${attempts > 1 ? firstId : null}, ${attempts > 1 ? number : null},
        ${local?.upload ?? null}, ${local ? JSON.stringify(local) : null}, ${task.also ? JSON.stringify(task.also) : null}
      ) on conflict (id) do nothing`;
    if (count === 0 || (await hasRemains(tx, id)))
      throw new RefusedError('conflict', 'seed_used', 'A task has been made with this seed already.');
    await addTaskRows(tx, id);
    await indexTitle(tx, id, title);
    await chooseProvider(tx, id, chosen, { first: true });
    await sendMessage(tx, id, { text: prompt, images, outputSchema, review, plan: task.plan }, { first: true });
    if (budget) await setBudget(tx, id, budget);
    if (task.proposeSetup) await skipAutoSetup(tx, id, { proposeSetup: true });
    else if (task.autoSetup === false && !environment) await skipAutoSetup(tx, id);
  }
  return firstId;
}
