// A history is a task's log, items, search entries, images, checkpoints and layers. It is loose while it has no task:
// before a fork is whole, and after a deletion. Nobody can see it then, so it is written and erased in stages. Its row
// in `loose_histories` goes last, so that the collector finishes what a crash leaves.
import type postgres from 'postgres';
import { cutLog, readSharedSeq } from '../../log/share.ts';
import { deleteUnusedChunks } from '../blobs/chunks.ts';
import { deleteUnusedCheckpoints, deleteUnusedLayers } from '../checkpoints/prune.ts';
import type { Database, Queries, Transaction } from '../db/database.ts';
import { leastId, runDeletionStage, stageSize, walk } from '../db/stages.ts';

export interface LooseHistory {
  id: string;
  task_id: string;
}

/** A draft whose writer has been silent for this long has been abandoned. */
const draftSeconds = 300;

export async function addDraft(tx: Transaction, taskId: string): Promise<void> {
  await tx`insert into loose_histories (task_id, kept_until) values (${taskId}, now() + make_interval(secs => ${draftSeconds}))`;
}

/** Keeps the draft from the collector until the transaction ends, and for a while after. False if it is too late. */
export async function holdDraft(tx: Transaction, taskId: string): Promise<boolean> {
  const { count } = await tx`
    update loose_histories set kept_until = now() + make_interval(secs => ${draftSeconds})
    where task_id = ${taskId} and kept_until is not null`;
  return count > 0;
}

/** Call it in the transaction that holds the draft and makes its task. */
export async function adoptDraft(tx: Transaction, taskId: string): Promise<void> {
  await tx`delete from loose_histories where task_id = ${taskId}`;
}

/** Erases a draft, unless it has become a task. */
export async function discardDraft(sql: Database, taskId: string): Promise<void> {
  const left = await sql<LooseHistory[]>`
    update loose_histories set kept_until = null where task_id = ${taskId} and kept_until is not null returning id, task_id`;
  if (left.length > 0) await eraseHistories(sql, left);
}

/** Call it in the transaction that deletes the tasks, or the last reference to their logs. */
export function loosenHistories(tx: Transaction, taskIds: string[]): Promise<LooseHistory[]> {
  return tx<
    LooseHistory[]
  >`insert into loose_histories (task_id) select unnest(${taskIds}::uuid[]) returning id, task_id`;
}

/** Whether a deleted task has left anything under its id, which a new task must therefore not take. */
export async function hasRemains(sql: Queries, taskId: string): Promise<boolean> {
  const { count } = await sql`
    select from shared_logs where log_id = ${taskId} union all select from loose_histories where task_id = ${taskId} limit 1`;
  return count > 0;
}

/**
 * Runs a stage of an erasure, unless another process has finished that meanwhile. A new task may then have taken the
 * id, and the rows under it are no longer the history's.
 */
function runErasingStage<T>(
  sql: Database,
  { id }: LooseHistory,
  stage: (tx: Transaction) => Promise<T>,
): Promise<T | undefined> {
  return runDeletionStage(sql, async (tx) =>
    (await tx`select from loose_histories where id = ${id} for key share`).count > 0 ? await stage(tx) : undefined,
  );
}

interface Rows {
  table: string;
  /** Together, `where` and `order` follow an index. */
  where: postgres.Fragment;
  order: string;
  start: string;
  bytes: postgres.Fragment;
}

async function deleteRows(
  sql: Database,
  history: LooseHistory,
  { table, where, order, start, bytes }: Rows,
): Promise<void> {
  const [mostRows, mostBytes] = [stageSize(sql, 200), stageSize(sql, 256 * 1024)];
  await walk(start, async (after) => {
    const rows = await runErasingStage(
      sql,
      history,
      (tx) => tx<{ last: string; is_all: boolean }[]>`
        with candidates as (
          select ctid as place, ${tx(order)} as position, ${bytes} as bytes from ${tx(table)}
          where ${where} and ${tx(order)} > ${after} order by ${tx(order)} limit ${mostRows}
        ), page as (
          select * from (select *, sum(bytes) over (order by position) - bytes as before from candidates) sized
          where before < ${mostBytes}
        ), gone as (
          delete from ${tx(table)} where ctid = any(array(select place from page))
        )
        select position::text as last, count(*) over () < ${mostRows} and before + bytes < ${mostBytes} as is_all
        from page order by position desc limit 1`,
    );
    const page = rows?.[0];
    return page?.is_all ? undefined : page?.last;
  });
}

/** Its checkpoints and layers are then kept only for as long as a fork needs them. */
async function disown(sql: Database, history: LooseHistory, table: 'checkpoints' | 'disk_layers'): Promise<void> {
  const most = stageSize(sql, 40);
  const disownSome = (tx: Transaction): Promise<{ count: number }> => tx`
    update ${tx(table)} set task_id = null
    where id = any(array(select id from ${tx(table)} where task_id = ${history.task_id} limit ${most}))`;
  while ((await runErasingStage(sql, history, disownSome))?.count === most);
}

async function eraseHistory(sql: Database, history: LooseHistory): Promise<void> {
  const { task_id: taskId } = history;
  const sharedSeq = await readSharedSeq(sql, taskId);
  await deleteRows(sql, history, {
    table: 'event_batches',
    where: sql`log_id = ${taskId} and first_seq > ${sharedSeq}`,
    order: 'last_seq',
    start: String(sharedSeq),
    bytes: sql`pg_column_size(frames)`,
  });
  if (sharedSeq > 0) await runErasingStage(sql, history, (tx) => cutLog(tx, taskId, sharedSeq));
  const where = sql`task_id = ${taskId}`;
  // A body that is kept apart costs a trigger's call, however well it compresses.
  const itemBytes = sql`coalesce(pg_column_size(body), 8000 + (select pg_column_size(body) from item_bodies where id = body_id), 0)`;
  await deleteRows(sql, history, { table: 'items', where, order: 'key', start: '', bytes: itemBytes });
  await deleteRows(sql, history, {
    table: 'search_entries',
    where,
    order: 'key',
    start: '',
    bytes: sql`pg_column_size(words)`,
  });
  await deleteRows(sql, history, {
    table: 'attachments',
    where,
    order: 'id',
    start: leastId,
    bytes: sql`octet_length(bytes)`,
  });
  await disown(sql, history, 'checkpoints');
  await disown(sql, history, 'disk_layers');
}

/** Erases all of these histories that no fork shares. `freed` names further chunks that may now be unused. */
export async function eraseHistories(sql: Database, histories: LooseHistory[], freed: string[] = []): Promise<void> {
  for (const history of histories) await eraseHistory(sql, history);
  await deleteUnusedChunks(sql, [
    ...freed,
    ...(await deleteUnusedCheckpoints(sql)),
    ...(await deleteUnusedLayers(sql)),
  ]);
  await sql`delete from loose_histories where id = any(${histories.map(({ id }) => id)}::bigint[])`;
}

/** Finishes the deletions, and clears the forks, that a crash cut short. One that is still under way is only helped. */
export async function eraseLooseHistories(sql: Database): Promise<void> {
  await sql`update loose_histories set kept_until = null where kept_until < now()`;
  await eraseHistories(
    sql,
    await sql<LooseHistory[]>`select id, task_id from loose_histories where kept_until is null`,
  );
}
