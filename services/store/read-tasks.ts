import type postgres from 'postgres';
import type { Page, Task } from '../contract/index.ts';
import type { Queries } from './database.ts';
import { noSuchTask } from './errors.ts';
import { type TaskRow, toTask } from './task-row.ts';

function queuePosition(sql: Queries): postgres.Fragment {
  return sql`case when status = 'queued' and lease_owner is null then (
    select count(*)::integer from tasks ahead
    where ahead.status = 'queued' and ahead.lease_owner is null and ahead.queued_at <= tasks.queued_at
  ) end as queue_position`;
}

export async function readTaskRow(sql: Queries, id: string): Promise<TaskRow> {
  const [row] = await sql<TaskRow[]>`select *, ${queuePosition(sql)} from tasks where id = ${id}`;
  if (!row) throw noSuchTask(id);
  return row;
}

export async function readTask(sql: Queries, id: string): Promise<Task> {
  return toTask(await readTaskRow(sql, id));
}

export interface TaskQuery {
  before?: number;
  limit: number;
  archived: boolean;
}

export async function listTasks(sql: Queries, { before, limit, archived }: TaskQuery): Promise<Page<Task>> {
  const rows = await sql<TaskRow[]>`
    select *, ${queuePosition(sql)} from tasks
    where (archived_at is not null) = ${archived} and position < ${before ?? Number.MAX_SAFE_INTEGER}
    order by position desc limit ${limit + 1}`;
  const page = rows.slice(0, limit);
  return { items: page.map(toTask), next: rows.length > limit ? (page.at(-1)?.position ?? null) : null };
}
