import { cutTurn } from './end-turn.ts';
import { closeRequests } from './requests.ts';
import type { Outcome } from './run-state.ts';
import type { Step } from './step.ts';

const maxFalseStarts = 3;

/** Takes the sandbox off the task. Only after this commits may anyone destroy it. */
export function retireSandbox(step: Step): void {
  step.sandbox = null;
  step.state.session = null;
}

/** Rests the task with its messages kept, where going on to the next would only fail again. */
export function failTask(step: Step, error: string): void {
  if (step.state.session) {
    cutTurn(step, { status: 'failed', error });
    retireSandbox(step);
  }
  for (const { id } of step.task.pendingRequests)
    step.emit({ method: 'request/resolved', params: { id, decision: null } });
  step.state.falseStarts = 0;
  step.setStatus('failed', error);
}

/** Ends a turn that waits for a person, and leaves its requests open. An answer will start a turn that quotes it. */
export function parkRequests(step: Step): void {
  step.session.requests = {};
  cutTurn(step, { status: 'interrupted', error: null });
  step.state.outcome = { status: 'interrupted', error: null };
  step.log('info', 'The task has gone to sleep while it waits for your answer. Answering wakes it.');
  retireSandbox(step);
}

export interface Loss extends Outcome {
  error: string;
  /** Whether the newest checkpoint holds the sandbox's last state. */
  saved: boolean;
  hasCheckpoint: boolean;
}

function describeRollback(step: Step, { hasCheckpoint }: Loss): void {
  const { turn } = step.session;
  const point = turn?.saved
    ? 'the last checkpoint, part-way through this turn'
    : hasCheckpoint
      ? 'the last checkpoint, before this turn'
      : 'the start of the task';
  step.log(
    'warn',
    `The files and the agent's memory were rolled back to ${point}. What the timeline shows after that point is not in them.`,
  );
  const request = turn?.saved ? '' : ` The user had asked: ${JSON.stringify(turn?.excerpt)}`;
  step.state.note = `Your sandbox was lost during the last turn, and the files and this conversation were rolled back to ${point}. Check the state of the files before you go on.${request}`;
}

/** The sandbox, or its App Server, is gone. */
export function loseSandbox(step: Step, loss: Loss): void {
  const { state, session } = step;
  const { turn } = session;
  const outcome: Outcome =
    turn?.stop && !turn.stop.error
      ? { status: 'interrupted', error: null }
      : { status: loss.status, error: loss.error };
  const begun = turn && (turn.stop || turn.end || !turn.commandId || !turn.unseen.includes(turn.commandId));
  if (step.task.pendingRequests.length > 0 && !turn?.stop && loss.saved) {
    step.log('warn', loss.error);
    parkRequests(step);
    return;
  }
  closeRequests(step, () => true);
  if (begun) {
    cutTurn(step, outcome);
    state.outcome = loss.saved ? turn.end : outcome;
    if (!loss.saved) describeRollback(step, loss);
  } else if (turn || step.task.status === 'preparing') {
    // The agent never saw the message, so nothing is done twice by starting again.
    step.updates.returned.push(...(turn?.unseen.splice(0) ?? []));
    if (++state.falseStarts >= maxFalseStarts) return failTask(step, loss.error);
    step.log('warn', `${loss.error} Starting again.`);
  }
  retireSandbox(step);
}
