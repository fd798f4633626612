import type { PullRequest, Push } from '../contract/index.ts';
import { appendEvents } from './append-events.ts';
import type { Database, Transaction } from './database.ts';
import { lockTask } from './task-row.ts';

/** Comes before the push, so that a crash in between cannot leave a commit on the remote that Berth disowns. */
export async function rememberCommit(sql: Database, taskId: string, commit: string): Promise<void> {
  await sql`insert into pushed_commits (task_id, commit) values (${taskId}, ${commit}) on conflict do nothing`;
}

export async function isOwnCommit(sql: Database, taskId: string, commit: string): Promise<boolean> {
  return (await sql`select from pushed_commits where task_id = ${taskId} and commit = ${commit}`).count > 0;
}

export async function recordPush(tx: Transaction, taskId: string, pushed: Push): Promise<void> {
  await appendEvents(tx, await lockTask(tx, taskId), [{ method: 'task/pushed', params: { pushed } }]);
}

export async function recordPullRequest(tx: Transaction, taskId: string, pullRequest: PullRequest): Promise<void> {
  await appendEvents(tx, await lockTask(tx, taskId), [{ method: 'task/pullRequest', params: { pullRequest } }]);
}
