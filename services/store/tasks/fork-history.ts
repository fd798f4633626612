// A fork shares its parent's log by reference, but only as far as that log holds nothing that the fork leaves out: a
// turn that was undone, or a message that the agent had not seen. The items after that point are copied.
import {
  type BerthEvent,
  closesItems,
  foldTimeline,
  type Item,
  isOpen,
  isUndone,
  itemKey,
  type TaskEvent,
  type TaskState,
} from '../../contract/index.ts';
import { readEvents } from '../../log/read.ts';
import { appendToDraft } from '../../log/share.ts';
import { copyAttachments } from '../blobs/attachments.ts';
import type { Database, Transaction } from '../db/database.ts';
import { runStage, stageSize, walk } from '../db/stages.ts';
import type { TurnEnd } from './find-turn.ts';
import { parseItems, updateItems } from './items.ts';
import { holdDraft } from './loose-histories.ts';
import { type LockedTask, lockTask, stateOf, type TaskRow } from './task-row.ts';

/** What a fork takes of its parent's history. */
export interface Draft extends Pick<TaskState, 'undone'> {
  id: string;
  parentId: string;
  end: TurnEnd;
  /** The fork shares the events up to this one. */
  sharedSeq: number;
}

/** The draft no longer fits its parent, or has been taken for abandoned. The fork begins again. */
export class StaleDraftError extends Error {}

/** The last point, up to `most`, at which no message was waiting. */
export async function findSharedSeq(tx: Transaction, parentId: string, most: number): Promise<number> {
  const messages = tx`select first_seq from items where task_id = ${parentId} and key like '"message:%'`;
  for (let seq = most; seq > 0; ) {
    const [{ first }] = await tx<[{ first: number | null }]>`
      select min(first_seq) as first from (
        ${messages} and first_seq <= ${seq} and updated_seq > ${seq} union all ${messages} and first_seq <= ${seq} and open offset 0
      ) waiting`;
    if (first === null) return seq;
    seq = first - 1;
  }
  return 0;
}

export async function planDraft(tx: Transaction, parent: TaskRow, id: string, end: TurnEnd): Promise<Draft> {
  // A rewind after the turn's end did not change what the agent knew at the time.
  const undone = stateOf(parent).undone.filter(({ through }) => through < end.savedSeq);
  const sharedSeq = await findSharedSeq(tx, parent.id, Math.min(end.savedSeq, ...undone.map(({ after }) => after)));
  return { id, parentId: parent.id, end, undone, sharedSeq };
}

/** Locks the parent and the draft, so that neither is erased before the transaction ends. */
export async function lockDraft(tx: Transaction, { id, parentId }: Draft): Promise<LockedTask> {
  const parent = await lockTask(tx, parentId);
  if (!(await holdDraft(tx, id))) throw new StaleDraftError();
  return parent;
}

interface Page {
  /** The `seq` of its last item, if it has one. */
  next: number | undefined;
  /** The items that the shared log does not settle. */
  unshared: Item[];
  /** The images of the messages that it does settle. */
  imageIds: string[];
}

const imageIdsOf = (items: Item[]): string[] =>
  items.flatMap((item) => (item.type === 'userMessage' ? (item.attachments ?? []) : [])).map(({ id }) => id);

/** An item weighs its bytes and this much more. One that is copied as an event weighs three times that. */
const itemWeight = 1000;

/** Gives the draft those of the next items that were finished for good by `sharedSeq`. Large bodies are shared. */
async function sharePage(tx: Transaction, draft: Draft, after: number, mostItems: number): Promise<Page> {
  const { id, parentId, sharedSeq, end } = draft;
  await lockDraft(tx, draft);
  const rows = await tx<{ seq: number; is_shared: boolean; body: string | null }[]>`
    with candidates as (
      select *, not open and updated_seq <= ${sharedSeq} as is_shared, key like '"message:%' as is_message from items
      where task_id = ${parentId} and seq > ${after} and seq <= ${end.savedSeq} order by seq limit ${mostItems}
    ), page as (
      select * from (
        select *, sum(weight) over (order by seq) - weight as before from candidates, lateral (
          select case when is_shared then ${itemWeight} + coalesce(octet_length(body), 0) else 3 * (
            ${itemWeight} + coalesce(octet_length(body), (select octet_length(body) from item_bodies where id = body_id))
          ) end as weight
        ) weighed
      ) sized where before < ${mostItems * itemWeight}
    ), shared as (
      insert into items (task_id, key, seq, first_seq, updated_seq, open, body, body_id)
      select ${id}, key, seq, first_seq, updated_seq, open, body, body_id from page where is_shared
    ), indexed as (
      insert into search_entries (task_id, key, words)
      select ${id}, key, words from search_entries
      where task_id = ${parentId} and key = any(array(select key from page where is_shared))
    )
    select seq, is_shared, case
      when is_message and (open or updated_seq > ${end.savedSeq}) then null
      when is_message or not is_shared then coalesce(body, (select body from item_bodies where id = body_id))
    end as body
    from page order by seq`;
  const read = (isShared: boolean): Item[] =>
    parseItems(rows.flatMap(({ is_shared, body }) => (body !== null && is_shared === isShared ? { body } : [])));
  return {
    next: rows.at(-1)?.seq,
    unshared: read(false).filter((item) => !isUndone(draft, item)),
    imageIds: imageIdsOf(read(true)),
  };
}

/** An item of Codex's can change after its turn, as a command in the background does. Only the log has it as it was. */
async function asOf(sql: Database, parentId: string, through: number, item: Item): Promise<Item> {
  if (item.updatedSeq <= through || item.type === 'log') return item;
  const concernsIt = (event: TaskEvent): boolean => itemKey(event) === item.key || closesItems(event);
  const events = await readEvents(sql, parentId, item.seq - 1, through, concernsIt);
  return foldTimeline({ seq: 0, items: [] }, events).items.find(({ key }) => key === item.key) ?? item;
}

/** Adds the items to the draft's log, after `seq`. */
async function copyItems(sql: Database, draft: Draft, seq: number, items: Item[]): Promise<void> {
  const { id, parentId, sharedSeq, end } = draft;
  const events: BerthEvent[] = [];
  for (const present of items) {
    const item = await asOf(sql, parentId, end.savedSeq, present);
    const status = isOpen(item) ? 'unfinished' : item.status;
    events.push({ method: 'task/inherited', params: { item: { ...item, status }, keepsSeq: item.seq <= sharedSeq } });
  }
  await runStage(sql, async (tx) => {
    const parent = await lockDraft(tx, draft);
    await updateItems(tx, { ...parent, id, items_seq: seq }, await appendToDraft(tx, id, seq, events, parent.now));
  });
}

/**
 * Gives a draft its parent's items, up to the end of a turn. The parent goes on meanwhile, since all that it does comes
 * after that turn. Returns the `seq` at which the draft's log ends.
 */
export async function inheritHistory(sql: Database, draft: Draft): Promise<number> {
  let seq = draft.sharedSeq;
  const allImageIds = new Set<string>();
  await walk(0, async (after) => {
    const { next, unshared, imageIds } = await runStage(sql, (tx) => sharePage(tx, draft, after, stageSize(sql, 80)));
    if (unshared.length > 0) await copyItems(sql, draft, seq, unshared);
    seq += unshared.length;
    for (const imageId of [...imageIds, ...imageIdsOf(unshared)]) allImageIds.add(imageId);
    return next;
  });
  for (const imageId of allImageIds) {
    await runStage(sql, async (tx) => {
      await lockDraft(tx, draft);
      await copyAttachments(tx, draft.parentId, draft.id, [imageId]);
    });
  }
  return seq;
}
