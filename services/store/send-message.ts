import { randomUUID } from 'node:crypto';
import { type BerthEvent, isAtRest, limits, type NewMessage } from '../contract/index.ts';
import { appendEvents } from './append-events.ts';
import { addAttachments, type Image } from './attachments.ts';
import { addCommand, flagCommands, waitingMessageIds } from './commands.ts';
import type { Transaction } from './database.ts';
import { RefusedError } from './errors.ts';
import { lockTask } from './task-row.ts';

const queuedEvent: BerthEvent = { method: 'task/status', params: { status: 'queued', error: null } };

/** Stores a message, and takes a task out of rest in the same transaction. Returns the message's id. */
export async function sendMessage(
  tx: Transaction,
  taskId: string,
  message: Omit<NewMessage, 'attachments'> & { images?: Image[]; review?: boolean },
  { first = false } = {},
): Promise<string> {
  const task = await lockTask(tx, taskId);
  const ahead = await waitingMessageIds(tx, taskId);
  if (ahead.length >= limits.queuedMessages) {
    const detail = `This task already has ${limits.queuedMessages} messages queued, which is the limit. Let some run first.`;
    throw new RefusedError('limit', 'too_many_messages', detail);
  }
  const {
    text,
    outputSchema,
    mode = 'queue',
    model = task.model,
    effort = task.effort,
    approvalPolicy = task.approval_policy,
  } = message;
  const id = randomUUID();
  const idle = first || isAtRest(task.status);
  const kind = mode === 'steer' && !idle ? 'steer' : 'message';
  const attachments = await addAttachments(tx, taskId, message.images ?? []);
  const extras = { ...(attachments.length > 0 && { attachments }), ...(message.review && { review: true }) };
  await addCommand(tx, taskId, { id, kind, body: { text, model, effort, approvalPolicy, outputSchema, ...extras } });
  await tx`
    update tasks set
      model = ${model}, effort = ${effort}, approval_policy = ${approvalPolicy}, archived_at = null,
      listed_by = pg_current_xact_id()
    where id = ${taskId}`;
  const accepted: BerthEvent = {
    method: 'task/message',
    params: { id, text, mode, queued: !idle || ahead.length > 0, ...extras },
  };
  await appendEvents(tx, task, idle ? [accepted, queuedEvent] : [accepted]);
  return id;
}

export async function retryTask(tx: Transaction, taskId: string): Promise<void> {
  const task = await lockTask(tx, taskId);
  if (task.status !== 'failed' && task.status !== 'interrupted') {
    const detail = `This task is ${task.status}. Only a failed or interrupted task can be retried: send a message instead.`;
    throw new RefusedError('conflict', 'nothing_to_retry', detail);
  }
  if ((await waitingMessageIds(tx, taskId)).length === 0) {
    await sendMessage(tx, taskId, { text: 'The last turn did not finish. Carry on with it.' });
    return;
  }
  await flagCommands(tx, taskId);
  await appendEvents(tx, task, [queuedEvent]);
}
