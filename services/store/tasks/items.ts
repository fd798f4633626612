// A task's items are its log, folded. They are exact as of the task's `items_seq`, and the events after that are all
// deltas, which the next fold takes in. Rewriting an item for each delta would cost the square of its length.
import { closesItems, foldTimeline, type Item, isOpen, itemKey, type TaskEvent } from '../../contract/index.ts';
import { readEvents } from '../../log/read.ts';
import type { Queries, Transaction } from '../db/database.ts';
import { together } from '../db/together.ts';
import { indexTexts } from './search.ts';
import type { TaskRow } from './task-row.ts';

/** A finished item that is larger than this keeps its body in `item_bodies`, where forks can share it. */
const largeBodyBytes = 2000;

/** Keys hold ids from a sandbox, and a text column cannot hold every string. */
function storedKey(key: string): string {
  return JSON.stringify(key);
}

export function parseItems<T extends Item = Item>(rows: readonly { body: string }[]): T[] {
  return rows.map(({ body }) => JSON.parse(body));
}

export async function readItem<T extends Item>(sql: Queries, taskId: string, key: string): Promise<T | undefined> {
  return parseItems<T>(
    await sql`select body from whole_items where task_id = ${taskId} and key = ${storedKey(key)}`,
  )[0];
}

/** The deltas that the task's items do not hold yet. They are read only if `known` lacks some of them. */
export async function readUnfolded(sql: Queries, task: TaskRow, known: TaskEvent[] = []): Promise<TaskEvent[]> {
  const unfolded = known.filter(({ seq }) => seq > task.items_seq);
  return unfolded.length === task.seq - task.items_seq
    ? unfolded
    : await readEvents(sql, task.id, task.items_seq, task.seq);
}

/** Stores the items, makes their messages searchable, and returns how long they are together. */
async function saveItems(tx: Transaction, taskId: string, items: Item[]): Promise<number> {
  if (items.length === 0) return 0;
  const bodies = items.map((item) => JSON.stringify(item));
  // JSON has no raw line feed, so the bodies are joined with one, which spares escaping them as an array would need.
  const upsert = tx`
    with changed as (
      select *, case when open = 0 and octet_length(body) > ${largeBodyBytes} then gen_random_uuid() end as body_id
      from unnest(
        ${items.map((item) => storedKey(item.key))}::text[], ${items.map((item) => item.seq)}::integer[],
        ${items.map((item) => item.updatedSeq)}::integer[], ${items.map((item) => Number(isOpen(item)))}::integer[],
        string_to_array(${bodies.join('\n')}, E'\\n')
      ) as item (key, seq, updated_seq, open, body)
    ), large as (
      insert into item_bodies (id, body) select body_id, body from changed where body_id is not null
    )
    insert into items (task_id, key, seq, first_seq, updated_seq, open, body, body_id)
    select ${taskId}, key, seq, seq, updated_seq, open = 1, case when body_id is null then body end, body_id from changed
    on conflict (task_id, key) do update set
      seq = excluded.seq, updated_seq = excluded.updated_seq, open = excluded.open,
      body = excluded.body, body_id = excluded.body_id`;
  // A person's message can be found at once, and the agent's when it is whole.
  const texts = items.flatMap((item) =>
    item.type === 'userMessage' || (item.type === 'agentMessage' && !isOpen(item) && item.status !== 'superseded')
      ? { key: storedKey(item.key), text: item.text }
      : [],
  );
  await together(upsert, indexTexts(tx, taskId, texts));
  return bodies.reduce((sum, body) => sum + body.length, 0);
}

/** Folds in all the events after `items_seq`. Returns the length of the items that it rewrote. */
export async function updateItems(tx: Transaction, task: TaskRow, events: TaskEvent[]): Promise<number> {
  const keys = [...new Set(events.map(itemKey))].filter((key) => key !== null).map(storedKey);
  const closing = events.some(closesItems);
  if (keys.length === 0 && !closing) return 0;
  const rows = await tx<{ body: string }[]>`
    select body from whole_items where task_id = ${task.id} and key = any(${keys}::text[])
    union all
    select body from whole_items where ${closing} and task_id = ${task.id} and open and key <> all(${keys}::text[])`;
  const { items } = foldTimeline({ seq: task.items_seq, items: parseItems(rows) }, events);
  const changed = items.filter((item) => item.updatedSeq > task.items_seq);
  return await saveItems(tx, task.id, changed);
}
