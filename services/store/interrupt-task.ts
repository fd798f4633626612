import { randomUUID } from 'node:crypto';
import { type BerthEvent, isAtRest } from '../contract/index.ts';
import { appendEvents } from './append-events.ts';
import { addCommand, flagCommands, readCommands, updateCommands } from './commands.ts';
import type { Transaction } from './database.ts';
import { lockTask, stateOf } from './task-row.ts';

/** Stops the turn that is running or, before one has begun, whatever would start it. */
export async function interruptTask(tx: Transaction, taskId: string): Promise<void> {
  const task = await lockTask(tx, taskId);
  if (isAtRest(task.status)) return;
  if (task.sandbox_id && (task.status === 'running' || task.status === 'waiting')) {
    await addCommand(tx, taskId, { id: randomUUID(), kind: 'interrupt', body: null });
    return;
  }
  // No turn is under way, so stopping must not wait for a worker to have a free slot.
  const events = stateOf(task).pendingRequests.map(
    ({ id }): BerthEvent => ({ method: 'request/resolved', params: { id, decision: null } }),
  );
  const commands = await readCommands(tx, taskId);
  const done = commands.filter(({ kind }) => kind === 'answer').map(({ id }) => id);
  const [next] = commands;
  if (next && events.length === 0 && done.length === 0) {
    done.push(next.id);
    events.push({ method: 'task/messageDropped', params: { id: next.id, reason: 'stopped' } });
  }
  await updateCommands(tx, taskId, { done });
  const more = (await readCommands(tx, taskId)).length > 0;
  if (!more || task.status === 'waiting') {
    events.push({ method: 'task/status', params: { status: more ? 'queued' : 'interrupted', error: null } });
  }
  await flagCommands(tx, taskId);
  await appendEvents(tx, task, events);
}
