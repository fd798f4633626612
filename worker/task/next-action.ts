// The life of a task under one lease, as a pure function. In each function here, the first rule that applies wins.
import { isAtRest, spentBudget, type TaskStatus } from '../../services/contract/index.ts';
import type { DiskState, Session, Turn } from '../codex/run-state.ts';
import { diskIntervalMs, type HeldSandbox, isQuiet, type Setback, type State } from './state.ts';

/** The task sleeps only if `status`, `sentCount` and `leftAt` are still the same once its sandbox has been saved. */
export interface Sleep {
  kind: 'sleep';
  status: TaskStatus;
  sentCount: number;
  leftAt: number;
  /** Visitors do not keep the task awake. */
  isForced: boolean;
  wasStuck: boolean;
}

/** What a run does to a sandbox that it is connected to. */
export type SandboxAction =
  | { kind: 'wait' | 'awaitVisitor' | 'markProgress' | 'storeHistory' | 'saveProgress' | 'retrySetup' }
  | { kind: 'saveBeforePlan'; commandId: string }
  | { kind: 'finishTurn'; turn: Turn; isBroken: boolean }
  | { kind: 'salvage' | 'forceStop' | 'stopForBudget'; error: string }
  | { kind: 'failSilentStart'; position: number; error: string }
  | { kind: 'checkDisk'; startedAt: number }
  | { kind: 'reportSilence'; heardAt: number; silentMs: number }
  | Sleep;

export type Action =
  | { kind: 'load' | 'provision' | 'tryBucket' | 'letGo' }
  | { kind: 'adopt' | 'retire'; setback?: Setback }
  | { kind: 'pause'; ms: number }
  | { kind: 'connect'; id: string }
  | { kind: 'putAway'; id: string; disk?: DiskState }
  | SandboxAction;

export const reconnectDelayMs = 500;
const maxClaimsWithoutProgress = 5;
const bucketDelayMs = 2000;
const handshakeDeadlineMs = 60_000;
const stopDeadlineMs = 10_000;
/** Work that could not be saved is only in its sandbox, so the first retries come soon, and then ever later. */
const saveRetryMs = { least: 3000, most: 60_000 };
/** Storing the repository's history would slow a turn's start. After this long the model has been asked. */
const historyDelayMs = 1000;
/** A sandbox that a worker has held this long is not what crashed the workers before it. */
const provenMs = 10_000;

export function nextAction(state: State, now: number): Action {
  const { memory, task, session, heardAt } = state;
  const { stage, held, setback, bucketOutage } = memory;
  // Only a committed step retires a sandbox, so a worker that has been replaced never destroys one that is in use.
  if (held && held.id !== state.sandbox?.id) return { kind: 'putAway', id: held.id, disk: held.leaving?.disk };
  if (state.isDetached) return { kind: 'letGo' };
  if (setback) return { kind: 'retire', setback };
  if (stage === 'faulted') return { kind: 'letGo' };
  if (stage === 'claimed') return { kind: 'load' };
  if (stage === 'loaded') return { kind: 'adopt', setback: whyNotAdopt(state) };
  if (held && session) return heardAt === null ? reconnect(state, held, now) : supervise(state, held, session, now);
  // A run that has given up its slot must queue again like any other.
  if (!memory.isWakeAsked && (task.status !== 'preparing' || memory.isEvicted)) return { kind: 'letGo' };
  if (!bucketOutage) return { kind: 'provision' };
  // A commit shows that the database is back. The bucket may not be, and the next sandbox would be wasted too.
  const ms = bucketOutage.triedAt === null ? 0 : bucketOutage.triedAt + bucketDelayMs - now;
  return ms > 0 ? { kind: 'pause', ms } : { kind: 'tryBucket' };
}

function whyNotAdopt({ task, session, sandbox, claimsWithoutProgress: claims }: State): Setback | undefined {
  if (claims >= maxClaimsWithoutProgress && !isAtRest(task.status)) {
    const error = `${claims} workers in a row died on this task before it got any further. Check the workers' logs and memory, and retry.`;
    return { why: 'failed', error };
  }
  if (sandbox && !sandbox.isReachable) {
    const error = 'No worker can reach the sandbox any more: its own worker has been gone too long.';
    return { why: 'lost', status: 'interrupted', error };
  }
  // The last worker was still setting the sandbox up, so no turn has run in it.
  return sandbox && !session?.workspace ? { why: 'unused' } : undefined;
}

function reconnect({ settings }: State, { id, reachedAt, lastFailure }: HeldSandbox, now: number): Action {
  if (lastFailure && lastFailure.at - reachedAt > settings.graceSeconds * 1000) {
    const error = `The sandbox could not be reached for ${settings.graceSeconds} seconds. ${lastFailure.error}`;
    return { kind: 'retire', setback: { why: 'lost', status: 'failed', error } };
  }
  const ms = lastFailure ? lastFailure.at + reconnectDelayMs - now : 0;
  return ms > 0 ? { kind: 'pause', ms } : { kind: 'connect', id };
}

function supervise(state: State, held: HeldSandbox, session: Session, now: number): SandboxAction {
  const { task } = state;
  const { turn, broken } = session;
  const inPhaseMs = now - held.phase.since;
  if (state.memory.isWakeAsked) return { kind: 'awaitVisitor' };
  if (state.claimsWithoutProgress > 0 && now - (held.connectedAt ?? now) > provenMs) return { kind: 'markProgress' };
  if (turn?.id && (turn.end || inPhaseMs >= historyDelayMs) && !held.hasStoredHistory) return { kind: 'storeHistory' };
  if (turn?.end) return { kind: 'finishTurn', turn, isBroken: Boolean(broken) };
  if (broken) return { kind: 'salvage', error: broken };
  if (turn?.stop && inPhaseMs > stopDeadlineMs)
    return { kind: 'forceStop', error: `Codex did not stop in ${stopDeadlineMs / 1000} seconds, so Berth ended it.` };
  // A person may take hours to answer, so the turn is saved up to each question.
  const hasNewQuestion = task.status === 'waiting' && held.savedPhase !== held.phase.name;
  if (hasNewQuestion || state.visits.isSaveDue) return { kind: 'saveProgress' };
  if (isQuiet(task)) return whileQuiet(state, held, session, now);
  if (session.beforePlan?.isSaved === false) return { kind: 'saveBeforePlan', commandId: session.beforePlan.commandId };
  return session.failedSetupRevision ? { kind: 'retrySetup' } : whileWorking(state, held, session, now);
}

function whileQuiet(state: State, held: HeldSandbox, session: Session, now: number): SandboxAction {
  const { inUse, leftAt } = state.visits;
  // An open request keeps the sandbox awake, so that the answer reaches the very command that asked.
  const isAsking = Object.keys(session.requests).length > 0;
  const isIdle = !isAsking && now - Math.max(held.phase.since, leftAt) >= state.settings.idleSeconds * 1000;
  const isForced = now < held.mustSleepUntil;
  const isDue = isForced || (!inUse && (state.memory.isEvicted || isIdle));
  const wasStuck = Boolean(held.isStuck);
  const retryMs = Math.min(Math.max(held.savedAt - held.phase.since, saveRetryMs.least), saveRetryMs.most);
  if (!isDue || session.turn?.stop || (wasStuck && now - held.savedAt <= retryMs)) return { kind: 'wait' };
  if (!held.hasStoredHistory) return { kind: 'storeHistory' };
  // The wait is not part of `sleep`, since a turn that began meanwhile would have that save taken for its end.
  if (state.isStoring) return { kind: 'wait' };
  return { kind: 'sleep', status: state.task.status, sentCount: session.sentCount, leftAt, isForced, wasStuck };
}

function whileWorking(state: State, held: HeldSandbox, { turn, position }: Session, now: number): SandboxAction {
  const { task, settings } = state;
  const { since } = held.phase;
  // Codex has nothing to say while its request waits for the provider's quota.
  const heardAt = Math.max(state.heardAt ?? 0, held.quotaSeenAt);
  const silentMs = now - Math.max(heardAt, since);
  if (!turn?.id) {
    const error = `Codex did not start the turn in ${handshakeDeadlineMs / 1000} seconds. Retry, and check BERTH_CODEX_BIN if it is set.`;
    return silentMs > handshakeDeadlineMs ? { kind: 'failSilentStart', position, error } : { kind: 'wait' };
  }
  if (turn.stop) return { kind: 'wait' };
  // The gateway enforces tokens at each model request. A command can use up minutes without making one.
  const outOfTime = task.budget && spentBudget({ ...task, budget: { ...task.budget, tokens: null } }, now);
  if (outOfTime) return { kind: 'stopForBudget', error: outOfTime };
  if (now - Math.max(since, held.savedAt) > settings.checkpointSeconds * 1000) return { kind: 'saveProgress' };
  if (now - since > diskIntervalMs && now > held.nextDiskCheckAt) return { kind: 'checkDisk', startedAt: now };
  const isSilent = Math.min(silentMs, now - held.silenceReportedAt) > settings.silenceSeconds * 1000;
  return isSilent ? { kind: 'reportSilence', heardAt, silentMs } : { kind: 'wait' };
}
