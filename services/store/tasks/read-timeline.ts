import { foldTimeline, limits, type TimelinePage } from '../../contract/index.ts';
import { eventTexts } from '../../log/frames.ts';
import { readRange } from '../../log/read.ts';
import { describeArtifact, findListId, readArtifact, readList } from '../artifacts/artifacts.ts';
import { diffBlob } from '../checkpoints/checkpoints.ts';
import { readPatch } from '../checkpoints/patches.ts';
import type { Database } from '../db/database.ts';
import { parseItems, readUnfolded } from './items.ts';
import { readTaskRow } from './read-tasks.ts';
import { type TaskRow, toTask } from './task-row.ts';

const pageBytes = 2 * 1024 * 1024;

/**
 * A page of items, at a cost that does not depend on the length of the log. Items that are still open all go in the
 * newest page, whatever their age, so that a client has every item that the events to come will change.
 */
export function readTimeline(
  sql: Database,
  id: string,
  query: { before?: number; limit: number },
): Promise<TimelinePage> {
  return sql.begin('isolation level repeatable read read only', async (tx) => {
    const task = await readTaskRow(tx, id);
    const closed = await tx<{ seq: number; fits: boolean; body: string }[]>`
      select seq, fits, case when fits then body end as body from (
        select seq, body, row_number() over newest <= ${query.limit}
          and sum(octet_length(body)) over newest - octet_length(body) < ${pageBytes} as fits
        from (
          select seq, body from whole_items
          where task_id = ${id} and not open and seq < ${query.before ?? task.seq + 1}::bigint
          order by seq desc limit ${query.limit + 1}
        ) candidates
        window newest as (order by seq desc)
      ) page order by seq desc`;
    const open = await tx<{ body: string }[]>`
      select body from whole_items where ${query.before === undefined} and task_id = ${id} and open
      order by seq desc limit ${limits.pageItems}`;
    const page = closed.filter((row) => row.fits);
    const items = parseItems([...page, ...open]);
    const timeline = foldTimeline({ seq: task.items_seq, items }, await readUnfolded(tx, task));
    const next = page.length < closed.length ? String(page.at(-1)?.seq) : null;
    return { seq: task.seq, items: timeline.items, next, task: toTask(task) };
  });
}

/** A task as JSON Lines, all as of the row given: the task, its events, its patch in parts, and a line that ends it. */
async function* exportLines(sql: Database, row: TaskRow): AsyncGenerator<string> {
  yield `${JSON.stringify({ type: 'task', format: 1, task: toTask(row) })}\n`;
  for await (const page of readRange(sql, row.id, 0, row.seq))
    yield eventTexts(page)
      .map((text) => `{"type":"event",${text.slice(1)}\n`)
      .join('');
  for await (const part of readPatch(sql, row.checkpoint_id, diffBlob))
    yield `{"type":"patch","base64":"${part.toString('base64')}"}\n`;
  for (const file of (await readList(sql, await findListId(sql, row.checkpoint_id))).files) {
    yield `${JSON.stringify({ type: 'artifact', ...describeArtifact(file) })}\n`;
    for await (const part of readArtifact(sql, file))
      yield `{"type":"artifactData","base64":"${part.toString('base64')}"}\n`;
  }
  yield '{"type":"end"}\n';
}

export async function* exportTask(sql: Database, row: TaskRow): AsyncGenerator<string> {
  for await (const lines of exportLines(sql, row)) {
    yield lines;
    await sql.giveWay?.();
  }
}
