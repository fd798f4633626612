import type postgres from 'postgres';
import type { Page, Task, TaskFilter } from '../contract/index.ts';
import type { Queries } from './database.ts';
import { noSuchTask } from './errors.ts';
import { matchesQuery } from './search.ts';
import { type TaskRow, toTask } from './task-row.ts';

export function queuePosition(sql: Queries): postgres.Fragment {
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

export interface TaskQuery extends TaskFilter {
  before?: number;
  limit: number;
}

export async function listTasks(sql: Queries, query: TaskQuery): Promise<Page<Task>> {
  const { before, limit, archived = false, q, status, repo, open, attempts } = query;
  const always = sql`true`;
  const rows = await sql<TaskRow[]>`
    select *, ${queuePosition(sql)} from tasks
    where position < ${before ?? Number.MAX_SAFE_INTEGER}
      and ${attempts ? sql`attempt_group = ${attempts}` : sql`(archived_at is not null) = ${archived}`}
      and ${open ? sql`(unread or status in ('queued', 'preparing', 'running', 'waiting'))` : always}
      and ${status ? sql`status = any(${status}::text[])` : always}
      and ${repo ? sql`repo = ${repo}` : always}
      and ${q ? matchesQuery(sql, q) : always}
    order by position desc limit ${limit + 1}`;
  const page = rows.slice(0, limit);
  return { items: page.map(toTask), next: rows.length > limit ? (page.at(-1)?.position ?? null) : null };
}
