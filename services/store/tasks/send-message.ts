import { randomUUID } from 'node:crypto';
import {
  type Attachment,
  type BerthEvent,
  isAtRest,
  limits,
  type NewMessage,
  settingsChangedBy,
} from '../../contract/index.ts';
import { addAttachments, type Image } from '../blobs/attachments.ts';
import type { Transaction } from '../db/database.ts';
import { RefusedError } from '../db/errors.ts';
import { together } from '../db/together.ts';
import { addCommand, type MessageBody, moveToFront, waitingMessageIds } from '../leases/commands.ts';
import { appendEvents } from './append-events.ts';
import { chooseProvider } from './choose-provider.ts';
import { lockTask, stateOf } from './task-row.ts';

export interface Message
  extends Omit<NewMessage, 'attachments'>,
    Pick<MessageBody, 'review' | 'compact' | 'plan' | 'continues'> {
  images?: Image[];
  /** The default is the task's owner. */
  authorId?: string;
  /** Images that the task has stored already. */
  attachments?: Attachment[];
}

export const setupIgnoredEvent: BerthEvent = { method: 'task/setup', params: { setupFailure: 'ignored' } };
export const queuedEvent: BerthEvent = { method: 'task/status', params: { status: 'queued', error: null } };

/** Stores a message, and takes a task out of rest in the same transaction. Returns the message's id. */
export async function sendMessage(
  tx: Transaction,
  taskId: string,
  message: Message,
  { first = false, jumpsQueue = false } = {},
): Promise<string> {
  const model = await chooseProvider(tx, taskId, message.model, { authorId: message.authorId });
  const task = await lockTask(tx, taskId);
  const ahead = jumpsQueue ? [] : await waitingMessageIds(tx, taskId);
  if (ahead.length >= limits.queuedMessages) {
    const detail = `This task already has ${limits.queuedMessages} messages queued, which is the limit. Let some run first.`;
    throw new RefusedError('limit', 'too_many_messages', detail);
  }
  const { text, outputSchema, continues, mode = 'queue', authorId = task.owner_id } = message;
  const settings = settingsChangedBy({ ...message, model });
  const id = randomUUID();
  const idle = first || isAtRest(task.status);
  const kind = mode === 'steer' && !idle ? 'steer' : 'message';
  // A steer can miss its turn, or be retried, and what was meant for a plan must not then start to change files.
  const joinsPlan = kind === 'steer' && ['running', 'waiting'].includes(task.status) && stateOf(task).planning;
  const plan = message.plan ?? joinsPlan;
  const attachments = message.attachments ?? (await addAttachments(tx, taskId, message.images ?? []));
  const extras = {
    ...(attachments.length > 0 && { attachments }),
    ...(message.review && { review: true }),
    ...(message.compact && { compact: true }),
    ...(plan && { plan: true }),
  };
  const shown = { ...extras, ...(Object.keys(settings).length > 0 && { settings }) };
  const accepted: BerthEvent = {
    method: 'task/message',
    params: { id, text, mode, queued: !idle || ahead.length > 0, authorId, ...shown },
  };
  // A message to a task whose setup has failed goes on to the agent without it. A retry runs the setup again instead.
  const goesOn = idle && !continues && stateOf(task).setupFailure === 'blocking';
  await together(
    addCommand(tx, taskId, { id, kind, body: { text, ...settings, outputSchema, continues, ...extras } }),
    tx`update tasks set archived_at = null, listed_by = pg_current_xact_id() where id = ${taskId}`,
    appendEvents(tx, task, [accepted, ...(goesOn ? [setupIgnoredEvent] : []), ...(idle ? [queuedEvent] : [])]),
  );
  if (jumpsQueue) await moveToFront(tx, taskId, id);
  return id;
}
