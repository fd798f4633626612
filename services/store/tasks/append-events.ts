import { type EventDraft, foldTask, isAtRest, sumUsage, type TaskEvent, type Usage } from '../../contract/index.ts';
import { appendLocked, newBatch } from '../../log/append.ts';
import { queueNotifications } from '../accounts/notifications.ts';
import { addUsage } from '../accounts/users.ts';
import { queueDeliveries } from '../automation/deliveries.ts';
import type { Transaction } from '../db/database.ts';
import { together } from '../db/together.ts';
import { lookAfter } from '../following/looks.ts';
import { readUnfolded, updateItems } from './items.ts';
import { type LockedTask, sourceOf, stateOf, turnSettingsOf } from './task-row.ts';

/**
 * Brings all that follows from a task's log up to date with the events that have just been appended: its items, state
 * and usage, and the webhooks, notifications and looks that are due. `knownDeltas` spares reading back the caller's own deltas.
 */
export async function applyEvents(
  tx: Transaction,
  task: LockedTask,
  events: TaskEvent[],
  knownDeltas?: TaskEvent[],
): Promise<{ task: LockedTask; itemCharacters: number }> {
  const unfolded = await readUnfolded(tx, task, knownDeltas);
  const before = { ...stateOf(task), ...sourceOf(task), ...turnSettingsOf(task) };
  const { status, seq, repo, ref, environment, model, effort, approvalPolicy, ...rest } = foldTask(before, events);
  const settings = { repo, ref, environment_id: environment, model, effort, approval_policy: approvalPolicy };
  const state = JSON.stringify(rest);
  const ended = isAtRest(status) && !isAtRest(task.status);
  const unread = isAtRest(status) && (ended || task.unread);
  const listed = status !== task.status || state !== task.state;
  const update = tx`
    update tasks set
      items_seq = ${seq}, status = ${status}, state = ${state}, updated_at = ${task.now},
      queued_at = case when ${status === 'queued' && task.status !== 'queued'} then clock_timestamp() else queued_at end,
      unread = ${unread}, listed_by = case when ${listed} then pg_current_xact_id() else listed_by end
    where id = ${task.id}`;
  const [itemCharacters] = await together(
    updateItems(tx, task, [...unfolded, ...events]),
    update,
    queueDeliveries(tx, task, events),
  );
  if (events.some(({ method }) => method === 'task/settings' || method === 'task/source'))
    await tx`update tasks set ${tx(settings)}, listed_by = pg_current_xact_id() where id = ${task.id}`;
  if (ended || events.some(({ method }) => /^task\/(pullRequest|pushed|budget|rewound)$/.test(method)))
    await lookAfter(tx, { id: task.id, repo, environment, ...rest });
  const tokens = rest.usage.totalTokens - before.usage.totalTokens;
  if (tokens > 0 && !task.demo) await addUsage(tx, task, tokens);
  if (ended || events.some(({ method }) => method === 'request/opened')) await queueNotifications(tx, task, seq);
  const applied = { ...task, ...settings, unread, seq, items_seq: seq, status, state, updated_at: task.now };
  return { task: applied, itemCharacters };
}

/** The row lock lasts until the commit, so events appear in order, and a rollback leaves no gap. */
export async function appendEvents(
  tx: Transaction,
  task: LockedTask,
  drafts: readonly EventDraft[],
): Promise<LockedTask> {
  if (drafts.length === 0) return task;
  const batch = newBatch(task, drafts, task.now);
  const [, applied] = await together(appendLocked(tx, batch), applyEvents(tx, task, batch.events));
  return applied.task;
}

/** The part of a worker's stored state that estimates each model response in flight, by an id of its own. */
export interface UnfinishedResponses {
  responses?: Record<string, Usage>;
}

/** Charges for the responses in flight. Call it before discarding the worker's state, which is their only record. */
export async function chargeUnfinishedResponses(tx: Transaction, task: LockedTask): Promise<void> {
  const { responses = {} }: UnfinishedResponses = JSON.parse(task.run_state ?? '{}');
  if (Object.keys(responses).length === 0) return;
  const usage = Object.values(responses).reduce(sumUsage, stateOf(task).usage);
  await appendEvents(tx, task, [{ method: 'task/usage', params: { usage } }]);
}
