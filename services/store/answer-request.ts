import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { type Answer, asArray, type BerthEvent } from '../contract/index.ts';
import { appendEvents, storedKey } from './append-events.ts';
import { addCommand } from './commands.ts';
import type { Transaction } from './database.ts';
import { RefusedError } from './errors.ts';
import { lockTask, stateOf } from './task-row.ts';

/** The first answer wins: the request is closed in the transaction that stores it. */
export async function answerRequest(
  tx: Transaction,
  taskId: string,
  requestId: string,
  { decision }: Answer,
): Promise<void> {
  const task = await lockTask(tx, taskId);
  const { pendingRequests } = stateOf(task);
  const request = pendingRequests.find(({ id }) => id === requestId);
  if (!request) {
    const known =
      await tx`select 1 from items where task_id = ${taskId} and key = ${storedKey(`request:${requestId}`)}`;
    throw known.count > 0
      ? new RefusedError('conflict', 'request_closed', 'This request has been answered already, or its turn has ended.')
      : new RefusedError(
          'missing',
          'request_not_found',
          'The task has no such request. Use an id from its pendingRequests.',
        );
  }
  const offered = asArray(request.params.availableDecisions);
  if (typeof decision !== 'string' && !offered.some((offer) => isDeepStrictEqual(offer, decision))) {
    const detail = 'The request does not offer that decision. Use accept, decline, or one of its availableDecisions.';
    throw new RefusedError('invalid', 'decision_not_offered', detail);
  }
  await addCommand(tx, taskId, { id: randomUUID(), kind: 'answer', body: { request, decision } });
  const events: BerthEvent[] = [{ method: 'request/resolved', params: { id: requestId, decision } }];
  // A task that has waited long has no sandbox, and needs a slot again.
  const status = task.sandbox_id ? 'running' : 'queued';
  if (pendingRequests.length === 1) events.push({ method: 'task/status', params: { status, error: null } });
  await appendEvents(tx, task, events);
}
