import { randomUUID } from 'node:crypto';
import { type NewTask, noUsage, type TaskState } from '../contract/index.ts';
import type { Transaction } from './database.ts';
import { sendMessage } from './send-message.ts';
import { titleOf } from './title.ts';

export const initialState: Omit<TaskState, 'status' | 'seq'> = {
  error: null,
  pendingRequests: [],
  usage: noUsage,
  changes: null,
  baseCommit: null,
  branch: null,
  undone: [],
};

/** Returns the new task's id. */
export async function createTask(tx: Transaction, task: NewTask): Promise<string> {
  const { prompt, repo = null, ref = null, demo = false, ...options } = task;
  const id = randomUUID();
  await tx`
    insert into tasks (id, title, repo, ref, approval_policy, demo, state)
    values (${id}, ${titleOf(prompt)}, ${repo}, ${ref}, 'never', ${demo}, ${JSON.stringify(initialState)})`;
  await sendMessage(tx, id, { ...options, text: prompt }, { first: true });
  return id;
}
