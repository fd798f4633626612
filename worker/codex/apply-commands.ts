import type { UserInput } from '../../generated/codex/v2/UserInput.ts';
import { asText, isAtRest } from '../../services/contract/index.ts';
import type { Command } from '../../services/store/commands.ts';
import { allowModel, askForThread } from './handshake.ts';
import { closeRequests, subjectOf } from './requests.ts';
import { newTurn } from './run-state.ts';
import type { Step } from './step.ts';

const excerptChars = 4000;

function inputOf(text: string): UserInput[] {
  return [{ type: 'text', text, text_elements: [] }];
}

/** `error` makes the turn fail with that cause, where a person's stop only interrupts it. */
export function stopTurn(step: Step, error: string | null): void {
  const { session } = step;
  if (session.turn && !session.turn.end) session.turn.stop ??= { sent: false, error };
  if (!session.turn) closeRequests(step, () => true);
  for (const [threadId, turnId] of session.otherTurns) {
    step.call({ id: `stop:${session.sentCount}`, method: 'turn/interrupt', params: { threadId, turnId } });
  }
}

/** Runs first in every step, so that an answer or a stop always meets the turn that it was meant for. */
export function applyControls(step: Step): void {
  const { session } = step.state;
  for (const command of step.commands) {
    if (command.kind === 'interrupt') {
      step.take(command, 'done');
      if (session) stopTurn(step, null);
    } else if (command.kind === 'answer') {
      const request = session?.requests[command.body.request.id];
      if (!request) continue;
      step.take(command, 'sent');
      request.answerId = command.id;
      step.send({ id: request.rpcId, result: { decision: command.body.decision } });
    }
  }
}

/** A request that outlived its sandbox is answered in words, in a turn of its own. */
function quoteAnswer({ request, decision }: Extract<Command, { kind: 'answer' }>['body']): string {
  const command = asText(request.params.command);
  const subject = command ? `run ${JSON.stringify(command)}` : 'make your last file change';
  const declined = decision === 'decline' || decision === 'cancel';
  const verdict = declined ? 'I decline. Carry on without it.' : 'I allow it. Do exactly that now, and carry on.';
  return `You asked to ${subject}, and were paused while you waited, so it has not happened. ${verdict}`;
}

function startTurn(step: Step, threadId: string, command: Command): void {
  const { state, session } = step;
  if (command.kind === 'interrupt') return;
  const answered = command.kind === 'answer';
  const message = answered ? null : command.body;
  const text = answered ? quoteAnswer(command.body) : command.body.text;
  const answer = answered ? { subject: subjectOf(command.body.request), decision: command.body.decision } : null;
  if (message?.model) allowModel(step, message.model);
  state.approvalPolicy = message?.approvalPolicy ?? state.approvalPolicy;
  step.take(command, 'sent');
  session.turn = newTurn({ commandId: command.id, unseen: [command.id], excerpt: text.slice(0, excerptChars), answer });
  step.call({
    id: `turn:${command.id}`,
    method: 'turn/start',
    params: {
      threadId,
      clientUserMessageId: command.id,
      input: inputOf(text),
      model: state.models.at(-1),
      effort: message?.effort,
      // Codex's own `never` refuses some commands outright, so asking nothing is `on-request` with Berth accepting.
      approvalPolicy: state.approvalPolicy === 'never' ? 'on-request' : state.approvalPolicy,
      // Codex's own sandbox cannot run inside Berth's, and a thread forgets this policy between turns.
      sandboxPolicy: { type: 'externalSandbox', networkAccess: 'restricted' },
      additionalContext: state.note ? { berth: { kind: 'application', value: state.note } } : null,
    },
  });
}

function driveTurn(step: Step, threadId: string): void {
  const { turn } = step.session;
  if (!turn?.id || turn.end) return;
  if (turn.stop && !turn.stop.sent) {
    turn.stop.sent = true;
    step.call({ id: `stop:${turn.id}`, method: 'turn/interrupt', params: { threadId, turnId: turn.id } });
  }
  for (const command of step.commands) {
    if (command.kind !== 'steer' || turn.stop) continue;
    step.take(command, 'sent');
    turn.unseen.push(command.id);
    const params = {
      threadId,
      expectedTurnId: turn.id,
      clientUserMessageId: command.id,
      input: inputOf(command.body.text),
    };
    step.call({ id: `steer:${command.id}`, method: 'turn/steer', params });
  }
}

/** Runs last in every step: starts what can start, and says where the task stands. */
export function moveOn(step: Step): void {
  const { session, outcome } = step.state;
  const waiting = step.task.pendingRequests.length > 0;
  // A task that failed to start keeps its messages, and rests until someone wakes it.
  const held = waiting || isAtRest(step.task.status);
  const next = held ? undefined : (step.commands.find(({ kind }) => kind === 'answer') ?? step.commands[0]);
  if (session && !session.broken) {
    if (next && !session.threadId) askForThread(step, next);
    if (next && session.threadId && !session.turn) startTurn(step, session.threadId, next);
    if (session.threadId) driveTurn(step, session.threadId);
  }
  if (waiting) step.setStatus('waiting');
  else if (session?.turn) step.setStatus('running');
  else if (next || (!held && step.updates.returned.length > 0)) step.setStatus('preparing');
  else if (!held) step.setStatus(outcome?.status ?? 'interrupted', outcome?.error);
}
