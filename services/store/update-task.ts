import type { TaskUpdate } from '../contract/index.ts';
import type { Transaction } from './database.ts';
import { lockTask } from './task-row.ts';
import { cleanLine } from './title.ts';

/** Archiving only takes a task off the list. Its work goes on. */
export async function updateTask(tx: Transaction, taskId: string, { title, archived }: TaskUpdate): Promise<void> {
  const task = await lockTask(tx, taskId);
  const archivedAt = archived === false ? null : (task.archived_at ?? (archived ? task.now : null));
  await tx`
    update tasks set title = ${title === undefined ? task.title : cleanLine(title)}, archived_at = ${archivedAt}, updated_at = now()
    where id = ${taskId}`;
}
