// A fork's log begins with its parent's, by reference. A batch is stored under the id of the task that wrote it, and
// outlives that task for as long as some fork shares it.
import type { ISql, TransactionSql } from 'postgres';
import type { EventDraft, TaskEvent } from '../contract/index.ts';
import { frameEvents, placeEvents, sliceFrames } from './frames.ts';
import { pack } from './pack.ts';
import { unpack } from './read.ts';

/** Adds events to the log of a fork that has no task yet, and so has no fence and only one writer. */
export async function appendToDraft(
  tx: TransactionSql,
  forkId: string,
  after: number,
  drafts: EventDraft[],
  time: Date,
): Promise<TaskEvent[]> {
  const events = placeEvents(drafts, after, time);
  await tx`
    insert into event_batches (log_id, first_seq, last_seq, frames)
    values (${forkId}, ${after + 1}, ${after + events.length}, convert_to(${frameEvents(events)}, 'UTF8'))`;
  return events;
}

/**
 * Makes a new fork's log begin with the parent's events up to `through`, and go on with its draft's up to `seq`. The
 * caller has locked the parent.
 */
export async function shareLog(
  tx: TransactionSql,
  parentId: string,
  forkId: string,
  through: number,
  seq: number,
): Promise<void> {
  // The parent may be a fork too. Of its parts that reach `through`, only the first is needed.
  await tx`
    insert into shared_logs (task_id, log_id, last_seq)
    select distinct on (shared_seq) ${forkId}::uuid, log_id, shared_seq
    from log_parts, least(last_seq, ${through}) as shared_seq where task_id = ${parentId} and shared_seq > 0
    order by shared_seq, last_seq`;
  await tx`update fences set seq = ${seq} where id = ${forkId}`;
}

/** The last of a deleted task's events that some fork still shares. It never grows. */
export async function readSharedSeq(sql: ISql, logId: string): Promise<number> {
  const [{ seq }] = await sql<[{ seq: number }]>`
    select coalesce(max(last_seq), 0) as seq from shared_logs where log_id = ${logId}`;
  return seq;
}

/** If `through` falls inside a batch, this erases the rest of that batch. Deletions must take turns. */
export async function cutLog(tx: TransactionSql, logId: string, through: number): Promise<void> {
  const [cut] = await tx<{ first_seq: number; last_seq: number; frames: Buffer; packed: boolean }[]>`
    select * from event_batches where log_id = ${logId} and last_seq > ${through} order by last_seq limit 1`;
  if (!cut || cut.first_seq > through) return;
  const whole = cut.packed ? await unpack(cut.frames) : cut.frames;
  const { bytes } = sliceFrames({ after: cut.first_seq - 1, through: cut.last_seq, bytes: whole }, 0, through);
  await tx`
    update event_batches set last_seq = ${through}, frames = ${cut.packed ? await pack(bytes) : bytes}
    where log_id = ${logId} and last_seq = ${cut.last_seq}`;
}

/**
 * Takes a task's log away from it. Returns the logs that may now have events to erase: its own, and those of its
 * deleted ancestors. Deletions must take turns, or a parent and its fork could each leave their events to the other.
 */
export async function releaseLog(tx: TransactionSql, taskId: string): Promise<string[]> {
  await tx`delete from fences where id = ${taskId}`;
  const orphans = await tx<{ log_id: string }[]>`
    with parts as (delete from shared_logs where task_id = ${taskId} returning log_id)
    select log_id from parts where not exists (select from fences where id = log_id)`;
  return [taskId, ...orphans.map((part) => part.log_id)];
}
