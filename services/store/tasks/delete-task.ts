import { releaseLog } from '../../log/share.ts';
import { deleteUnusedUploads } from '../blobs/uploads.ts';
import { waitForLayer } from '../checkpoints/layers.ts';
import type { Database, Transaction } from '../db/database.ts';
import { runDeletionStage } from '../db/stages.ts';
import { chargeUnfinishedResponses } from './append-events.ts';
import { countDeletion } from './list-changes.ts';
import { eraseHistories, type LooseHistory, loosenHistories } from './loose-histories.ts';
import { findAndLockTask, type LockedTask, otherReposOf, type TaskRow } from './task-row.ts';

/** Deletes the task, but for its history. Returns what is left to erase. */
async function deleteRows(tx: Transaction, task: LockedTask): Promise<{ histories: LooseHistory[]; freed: string[] }> {
  await chargeUnfinishedResponses(tx, task);
  const histories = await loosenHistories(tx, await releaseLog(tx, task.id));
  await tx`delete from tasks where id = ${task.id}`;
  await countDeletion(tx);
  const repos = [task, ...otherReposOf(task)].flatMap(({ repo }) => repo ?? []);
  const fetched = await tx<{ hash: string }[]>`
    with gone as (
      delete from base_packs where repo = any(${repos}::text[]) and user_id = ${task.owner_id}
        and not exists (select from task_repos where repo = base_packs.repo and owner_id = ${task.owner_id})
      returning id
    )
    select distinct hash from base_chunks join gone on pack_id = gone.id`;
  const uploaded = task.upload_id ? await deleteUnusedUploads(tx, task.upload_id) : [];
  return { histories, freed: [...fetched.map((row) => row.hash), ...uploaded] };
}

export interface DeleteOptions {
  /** Spares the task, as it is once locked. */
  keep?: (task: TaskRow) => boolean;
  /** Called as soon as the task is gone. Whatever fails after that is finished by the collector. */
  onGone?: () => void;
}

/**
 * Deletes a task at one stroke, and then erases all that only it held. With its row goes its lease, so its worker lets
 * go, and its sandbox is collected. Returns false if there was no such task, or `keep` spared it.
 */
export async function deleteTask(sql: Database, id: string, { keep, onGone }: DeleteOptions = {}): Promise<boolean> {
  const [forked] = await sql<{ disk_due: string }[]>`
    select disk_due from tasks where id = ${id}
      and exists (select from tasks fork where fork.checkpoint_id = tasks.disk_due and fork.id <> tasks.id)`;
  if (forked) await waitForLayer(sql, forked.disk_due);
  const left = await runDeletionStage(sql, async (tx) => {
    const task = await findAndLockTask(tx, id);
    return task && !keep?.(task) ? await deleteRows(tx, task) : null;
  });
  if (!left) return false;
  onGone?.();
  await eraseHistories(sql, left.histories, left.freed);
  return true;
}

/** Deletes tasks that have been at rest, and untouched, for `days`. */
export async function deleteExpiredTasks(sql: Database, days: number): Promise<void> {
  const expired = await sql<{ id: string; updated_at: Date }[]>`
    select id, updated_at from tasks
    where status in ('completed', 'interrupted', 'failed') and updated_at < now() - make_interval(days => ${days})
    limit 1000`;
  for (const { id, updated_at: seen } of expired) await deleteTask(sql, id, { keep: (task) => task.updated_at > seen });
}
