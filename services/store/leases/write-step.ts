import type { EventDraft, TaskEvent } from '../../contract/index.ts';
import { appendLocked, type Batch, newBatch } from '../../log/append.ts';
import { addCheckpoint, type NewCheckpoint } from '../checkpoints/checkpoints.ts';
import { addLayer, type NewLayer } from '../checkpoints/layers.ts';
import { beginStopping, forgetStoppedSandbox, StoppedSandboxGoneError } from '../checkpoints/stopped-sandboxes.ts';
import type { Database, Transaction } from '../db/database.ts';
import { LeaseLostError } from '../db/errors.ts';
import { together } from '../db/together.ts';
import { applyEvents } from '../tasks/append-events.ts';
import { findAndLockTask, type LockedTask, type TaskRow } from '../tasks/task-row.ts';
import { type Command, type CommandUpdates, readCommands, updateCommands } from './commands.ts';
import type { Lease } from './leases.ts';
import { takeSpare } from './spares.ts';

/** All that a lease holder changes in one commit. */
export interface StepChange {
  events: EventDraft[];
  /** The worker's own state. The store does not look inside. */
  runState: string;
  relayPosition: number;
  commands: CommandUpdates;
  /** Null retires the task's sandbox. Undefined leaves it as it is. */
  sandbox?: { id: string; host: string; spare?: boolean; stopped?: boolean } | null;
  /** The sandbox that this step retires is to be stopped, and not destroyed. */
  stopsSandbox?: boolean;
  checkpoint?: NewCheckpoint;
  layer?: NewLayer;
  /** The checkpoint whose layer is yet to be saved. */
  diskDue?: string;
  /** The task has made progress, which resets its count of claims without progress. */
  progress: boolean;
}

/** A task that gets a sandbox gives up its stopped one, unless that is the one it gets. Either way the row goes. */
async function handOverSandbox(tx: Transaction, task: TaskRow, { sandbox, stopsSandbox }: StepChange): Promise<void> {
  if (sandbox?.spare) await takeSpare(tx, sandbox.id);
  const stoppedId = sandbox && task.checkpoint_id && (await forgetStoppedSandbox(tx, task.id));
  if (sandbox?.stopped && stoppedId !== sandbox.id) throw new StoppedSandboxGoneError();
  if (stopsSandbox && task.sandbox_id && task.sandbox_host)
    await beginStopping(tx, task.id, task.sandbox_id, task.sandbox_host);
}

function columnsAfter(task: TaskRow, change: StepChange): Partial<TaskRow> {
  const sandbox = change.sandbox === undefined ? { id: task.sandbox_id, host: task.sandbox_host } : change.sandbox;
  return {
    sandbox_id: sandbox?.id ?? null,
    sandbox_host: sandbox?.host ?? null,
    wake_asked: task.wake_asked && !sandbox?.id,
    checkpoint_id: change.checkpoint?.id ?? task.checkpoint_id,
    layer_id: change.layer?.checkpointId ? change.layer.id : task.layer_id,
    disk_due: change.diskDue ?? null,
    claims_without_progress: change.progress ? 0 : task.claims_without_progress,
  };
}

export interface WrittenStep {
  row: TaskRow;
  /** Missing if this call wrote nothing. */
  batch?: Batch;
  /** The length of the items that the step's events changed. */
  itemCharacters?: number;
}

/**
 * Commits the step that follows `after`. `decide` runs under the task's row lock, so no command can arrive between
 * its reading and the commit. A retry after a lost commit reply finds the step taken, and writes nothing.
 */
export async function writeStep(
  sql: Database,
  lease: Lease,
  after: number,
  decide: (task: LockedTask, commands: Command[]) => StepChange | null,
  knownDeltas?: TaskEvent[],
): Promise<WrittenStep> {
  return await sql.begin(async (tx) => {
    const task = await findAndLockTask(tx, lease.taskId);
    if (task?.lease_epoch !== lease.epoch) throw new LeaseLostError();
    if (task.step === after + 1) return { row: task };
    // The database has been restored to an earlier state.
    if (task.step !== after) throw new LeaseLostError();
    const change = decide(task, await readCommands(tx, task.id));
    if (!change) return { row: task };
    const { runState, relayPosition, checkpoint, layer } = change;
    const changedState = runState === task.run_state ? undefined : runState;
    const batch = newBatch(task, change.events, task.now, { relayPosition, runState: changedState });
    await handOverSandbox(tx, task, change);
    const [, applied] = await together(
      appendLocked(tx, batch),
      batch.events.length > 0 ? applyEvents(tx, task, batch.events, knownDeltas) : undefined,
      updateCommands(tx, task.id, change.commands),
    );
    const row = applied?.task ?? task;
    if (checkpoint) await addCheckpoint(tx, row, checkpoint);
    if (layer) await addLayer(tx, task, layer);
    const columns = columnsAfter(task, change);
    if (Object.entries(columns).some(([name, value]) => task[name as keyof TaskRow] !== value))
      await tx`update tasks set ${tx(columns)} where id = ${task.id}`;
    const progress = { step: task.step + 1, run_state: runState, relay_position: relayPosition };
    return { row: { ...row, ...columns, ...progress }, batch, itemCharacters: applied?.itemCharacters };
  });
}
