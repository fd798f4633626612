import { isAtRest, type RestingStatus, spentBudget } from '../../services/contract/index.ts';
import { resultOf } from './answers.ts';
import { keepGrants } from './grants.ts';
import { askForThread } from './handshake.ts';
import { awaitsSave } from './plan-mode.ts';
import { closeRequests } from './requests.ts';
import { needsOwnTurn, settingsIn } from './settings.ts';
import { inputOf, startTurn } from './start-turn.ts';
import type { Step } from './step.ts';

/** Asks Codex to stop the turn. With an `error` the turn ends as `status`, and with none it ends as interrupted. */
export function stopTurn(step: Step, error: string | null, status: RestingStatus = 'failed'): void {
  const { session } = step;
  if (session.turn && !session.turn.end) session.turn.stop ??= { sent: false, error, status };
  if (!session.turn) closeRequests(step, () => true);
  for (const [threadId, turnId] of session.otherTurns) {
    step.call({ id: `stop:${session.sentCount}`, method: 'turn/interrupt', params: { threadId, turnId } });
  }
}

/** Closes the requests that stayed open while the task slept. No turn in the present sandbox will close them. */
function dropParkedRequests(step: Step): void {
  for (const { id } of step.task.pendingRequests)
    step.emit({ method: 'request/resolved', params: { id, decision: null } });
  for (const command of step.commands) if (command.kind === 'answer') step.take(command, 'done');
}

function sendSteers(step: Step): void {
  const { turn, threadId } = step.session;
  // A review or a compaction takes no steers, so they wait for the next turn.
  if (!threadId || !turn?.id || turn.end || turn.stop || turn.review || turn.ownReview || turn.compact) return;
  for (const command of step.commands) {
    if (command.kind !== 'steer') continue;
    if (needsOwnTurn(step, command.body)) return;
    step.take(command, 'sent');
    step.emit({ method: 'task/messageHandedOver', params: { id: command.id, handedOver: true } });
    turn.unseen.push(command.id);
    turn.settings = { ...turn.settings, [command.id]: settingsIn(command.body) };
    const params = { threadId, expectedTurnId: turn.id, clientUserMessageId: command.id, input: inputOf(command.body) };
    step.call({ id: `steer:${command.id}`, method: 'turn/steer', params }, command.body.attachments);
  }
}

/** Runs first in every step, so that an answer or a stop always meets the turn that it was meant for. */
export function applyControls(step: Step): void {
  const { session } = step.state;
  for (const command of step.commands) {
    if (command.kind === 'interrupt') {
      step.take(command, 'done');
      if (command.body?.all) step.state.holdsQueue = true;
      if (session) stopTurn(step, null);
      if (!session?.turn) dropParkedRequests(step);
    } else if (command.kind === 'answer') {
      keepGrants(step, command.body.request, command.body.decision);
      const request = session?.requests[command.body.request.id];
      if (!request) continue;
      // A message that came with the answer must reach the agent before the answer lets it go on.
      sendSteers(step);
      step.take(command, 'sent');
      request.answerId = command.id;
      step.send({ id: request.rpcId, result: resultOf(command.body.request, command.body) });
    }
  }
}

function driveTurn(step: Step, threadId: string): void {
  const { turn } = step.session;
  if (turn?.id && !turn.end && turn.stop && !turn.stop.sent) {
    turn.stop.sent = true;
    const turnId = turn.review?.innerId ?? turn.id;
    step.call({ id: `stop:${turn.id}`, method: 'turn/interrupt', params: { threadId, turnId } });
  }
  sendSteers(step);
}

/** Once the turn is over, brings a task with `holdsQueue` to rest, although it may have queued messages. */
function holdQueue(step: Step): void {
  const { state, task } = step;
  if (!state.holdsQueue || state.session?.turn) return;
  state.holdsQueue = undefined;
  if (isAtRest(task.status) || task.pendingRequests.length > 0) return;
  // Only a failed or interrupted task can be retried, so one that has messages left never rests as completed.
  if (state.outcome && state.outcome.status !== 'completed') step.setStatus(state.outcome.status, state.outcome.error);
  else if (step.commands.length + step.updates.returned.length > 0) step.setStatus('interrupted');
}

/** Runs last in every step: starts the next turn if it can, and sets the task's status. */
export function moveOn(step: Step): void {
  holdQueue(step);
  const { session, outcome } = step.state;
  const waiting = step.task.pendingRequests.length > 0;
  // A task that failed to start keeps its messages, and rests until someone wakes it.
  const held = waiting || isAtRest(step.task.status);
  const first = held ? undefined : (step.commands.find(({ kind }) => kind === 'answer') ?? step.commands[0]);
  const spent = first && spentBudget(step.task, Date.now());
  const next = spent ? undefined : first;
  if (session && !session.broken && !session.failedSetupRevision) {
    if ((next || session.resumesAhead) && !session.threadId) askForThread(step, next);
    const mayStart = session.threadId && !session.turn && !awaitsSave(step, next);
    if (next && session.threadId && mayStart) startTurn(step, session.threadId, next);
    if (session.threadId) driveTurn(step, session.threadId);
  }
  if (waiting) step.setStatus('waiting');
  else if (session?.turn) step.setStatus('running');
  else if (spent) step.setStatus('interrupted', spent);
  else if (next || (!held && step.updates.returned.length > 0)) step.setStatus('preparing');
  else if (!held) step.setStatus(outcome?.status ?? 'interrupted', outcome?.error);
}
