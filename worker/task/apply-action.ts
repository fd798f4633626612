// What each action commits. A step sees the task as it is at the commit, which may be long after the action was
// chosen, so each change first checks that it still applies.

import { stopTurn } from '../codex/apply-commands.ts';
import { failTask, loseSandbox, parkRequests, retireSandbox } from '../codex/close-session.ts';
import { cutTurn, outcomeAfter } from '../codex/end-turn.ts';
import { finishSaveBeforePlan, strayChangesNote } from '../codex/plan-mode.ts';
import { type DiskState, isSameTurn, type Session } from '../codex/run-state.ts';
import type { Step } from '../codex/step.ts';
import type { Action, Sleep } from './next-action.ts';
import { isQuiet, type RunEvent, type Setback, type State } from './state.ts';

function giveUpSandbox(step: Step, setback: Setback): void {
  if (setback.why === 'unused') return retireSandbox(step);
  if (setback.why === 'lost') return loseSandbox(step, { ...setback, saved: false });
  // A start that fails for a task with no work to do leaves its status as it is.
  if (setback.why === 'failed' || !isQuiet(step.task)) return failTask(step, setback.error);
  if (setback.why === 'notWoken') step.log('error', `The sandbox could not be woken. ${setback.error}`);
  retireSandbox(step);
}

/** For an action that saves the sandbox first, `failure` says why the save failed. */
export function applyAction(step: Step, action: Action, failure: string | null = null): void {
  const { state } = step;
  if (failure && action.kind === 'saveProgress') step.log('warn', failure, `unsaved:${step.session.turn?.id}`);
  else if (failure) step.log('error', failure);
  switch (action.kind) {
    case 'adopt':
    case 'retire':
      if (action.setback) giveUpSandbox(step, action.setback);
      if (action.kind === 'retire') return;
      // These are the model responses that the last worker did not see to their end.
      for (const estimate of Object.values(state.responses ?? {})) step.charge(estimate);
      state.responses = undefined;
      return;
    case 'markProgress':
      step.progress = true;
      return;
    case 'saveBeforePlan':
      return finishSaveBeforePlan(step, action.commandId, failure);
    case 'finishTurn': {
      const { turn } = step.session;
      // Codex may have begun another turn during the save.
      if (!isSameTurn(turn, action.turn)) return;
      state.outcome = failure ? { status: 'failed', error: turn.end?.error ?? failure } : outcomeAfter(state, turn.end);
      step.session.turn = null;
      // The save before a plan has all of the task's work, so a sandbox that may hold other changes can go.
      // If only the layer failed, the checkpoint has shown that it holds none.
      const hasStrayed = turn.plan && (step.session.hasStrayChanges || step.session.unsaved);
      if (step.session.hasStrayChanges) state.note = strayChangesNote;
      if (hasStrayed || (action.isBroken && !failure)) retireSandbox(step);
      return;
    }
    case 'salvage':
      return loseSandbox(step, { status: 'failed', error: action.error, saved: !failure });
    case 'retrySetup':
      return retireSandbox(step);
    case 'forceStop':
      if (!step.session.turn?.stop || step.session.turn.end) return;
      step.session.broken = action.error;
      step.log('warn', action.error);
      return cutTurn(step, { status: 'interrupted', error: null });
    case 'stopForBudget':
      return stopTurn(step, action.error, 'interrupted');
    case 'failSilentStart':
      // If lines have been committed since, it was the database that was silent, and not the App Server.
      if (step.session.position === action.position) failTask(step, action.error);
      return;
    case 'reportSilence': {
      const seconds = Math.floor(action.silentMs / 1000);
      const silence = seconds < 120 ? `${seconds} seconds` : `${Math.floor(seconds / 60)} minutes`;
      const message = `Codex has said nothing for ${silence}. A command may still be running. Stop ends the turn.`;
      return step.log('info', message, `silence:${action.heardAt}`);
    }
  }
}

/** Returns the disk of a sandbox that is being retired, if its layer is stored and it must first be shut down. */
function beginShutDown(step: Step, { disk, hasStrayChanges }: Session): DiskState | undefined {
  if (!step.layer || !disk) return undefined;
  step.stopsSandbox = true;
  return { ...disk, hasStrayChanges };
}

/** Ends a turn in plan mode. A sandbox that it has changed leaves as for sleep, so that its servers can write their data. */
export function applyPlanEnd(step: Step, action: Action, failure: string | null): RunEvent {
  const { session } = step;
  applyAction(step, action, failure);
  const isLeaving = step.sandbox === null && session.hasStrayChanges;
  return { kind: 'sleepDecided', leaving: isLeaving ? { disk: beginShutDown(step, session) } : undefined };
}

/** Retires a sandbox that has just been saved, unless the save failed or the sandbox may have changed since it began. */
export function applySleep(step: Step, sleep: Sleep, failure: string | null, visits: State['visits']): RunEvent {
  const { session, task } = step;
  if (failure && !sleep.wasStuck) step.log('error', `${failure} The sandbox is kept.`);
  // A stop that this very step has taken is not in the outbox yet, and parking the turn would lose it.
  const hadWork = task.status !== sleep.status || session.sentCount !== sleep.sentCount || Boolean(session.turn?.stop);
  const hadVisitor = !sleep.isForced && (visits.inUse || visits.leftAt !== sleep.leftAt);
  if (failure || hadWork || hadVisitor) return { kind: 'sleepDecided', isStuck: failure !== null };
  // A sandbox whose setup failed is not worth starting again.
  const disk = session.failedSetupRevision ? undefined : beginShutDown(step, session);
  if (session.hasStrayChanges) step.state.note = strayChangesNote;
  if (task.status === 'waiting') parkRequests(step);
  else retireSandbox(step);
  return { kind: 'sleepDecided', leaving: { disk } };
}
