// A delta of a few letters takes some 400 bytes as a row. Once a task sleeps, its rows are merged and compressed.
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type postgres from 'postgres';
import { type Frames, sliceFrames } from './frames.ts';
import { readPage } from './read.ts';

/** Fewer events than this are not worth packing. */
const leastEvents = 200;
const tasksAtOnce = 100;

/** The embedded database has one connection, and lets its other callers in between a long job's statements. */
type Sql = postgres.Sql & { giveWay?: () => Promise<void> };

class PackedMeanwhileError extends Error {}

export function pack(bytes: Buffer): Promise<Buffer> {
  return promisify(gzip)(bytes);
}

/** Puts one packed row in the place of the page's rows. */
async function replaceRows(sql: Sql, taskId: string, logId: string, { after, through, bytes }: Frames): Promise<void> {
  const packed = await pack(bytes);
  await sql.begin(async (tx) => {
    // This makes a deletion of the task wait, since it would otherwise miss the new row.
    const { count } = await tx`select from fences where id = ${taskId} for key share`;
    const [{ events }] = await tx<[{ events: number | null }]>`
      with gone as (
        delete from event_batches where log_id = ${logId} and last_seq > ${after} and last_seq <= ${through} and not packed
        returning last_seq - first_seq + 1 as events
      )
      select sum(events)::integer as events from gone`;
    if (count === 0 || events !== through - after) throw new PackedMeanwhileError();
    await tx`
      insert into event_batches (log_id, first_seq, last_seq, frames, packed)
      values (${logId}, ${after + 1}, ${through}, ${packed}, true)`;
  });
}

/**
 * Packs a log, and the parts that it shares, whose writer may have been deleted. Readers get the same bytes before,
 * during and after. Any number of workers may pack one log at once.
 */
export async function packLog(sql: Sql, taskId: string, signal?: AbortSignal): Promise<void> {
  const parts = await sql<{ log_id: string; start: number; through: number }[]>`
    select log_id, start, through from log_parts part, lateral (
      select first_seq - 1 as start from event_batches
      where log_id = part.log_id and not packed and last_seq <= part.last_seq order by last_seq limit 1
    ) first_plain, lateral (
      select max(last_seq) as through from event_batches where log_id = part.log_id and last_seq <= part.last_seq
    ) last_whole where task_id = ${taskId}`;
  try {
    for (const { log_id: logId, start, through } of parts) {
      for (let after = start; through - after >= leastEvents && !signal?.aborted; ) {
        const page = sliceFrames(await readPage(sql, taskId, after), after, through);
        await replaceRows(sql, taskId, logId, page);
        await sql.giveWay?.();
        after = page.through;
      }
    }
  } catch (error) {
    if (!(error instanceof PackedMeanwhileError)) throw error;
  }
}

/** Packs the logs of sleeping tasks whose workers stopped before they could. */
export async function packSleepingLogs(sql: Sql, signal: AbortSignal): Promise<void> {
  for (let after: string | undefined = '0'; after && !signal.aborted; ) {
    const tasks: { id: string; position: string; is_due: boolean }[] = await sql`
      select id, position, sandbox_id is null and exists (
        select from log_parts part, lateral (select part.last_seq - ${leastEvents} as after) start
        where task_id = tasks.id and after >= 0 and (
          select not packed and first_seq <= after + 1 and last_seq <= part.last_seq from event_batches
          where log_id = part.log_id and last_seq > after order by last_seq limit 1
        ) offset 0
      ) as is_due
      from tasks where position > ${after} order by position limit ${tasksAtOnce}`;
    for (const { id } of tasks.filter((task) => task.is_due)) await packLog(sql, id, signal);
    after = tasks[tasksAtOnce - 1]?.position;
  }
}
