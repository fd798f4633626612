import type { EventDraft } from '../contract/index.ts';
import { appendEvents } from './append-events.ts';
import { addCheckpoint, type NewCheckpoint } from './checkpoints.ts';
import { type Command, type CommandUpdates, readCommands, updateCommands } from './commands.ts';
import type { Database } from './database.ts';
import { LeaseLostError } from './errors.ts';
import { findTail, forgetTail } from './known-tail.ts';
import type { Lease } from './leases.ts';
import { takeSpare } from './spares.ts';
import { findAndLockTask, type TaskRow } from './task-row.ts';

export { writeDeltas } from './write-deltas.ts';

/** All that a lease holder changes in one commit. */
export interface StepChange {
  events: EventDraft[];
  /** The worker's own state, with the relay position. The store does not look inside. */
  runState: string;
  commands: CommandUpdates;
  /** Null retires the task's sandbox. Undefined leaves it as it is. */
  sandbox?: { id: string; host: string; spare?: boolean } | null;
  checkpoint?: NewCheckpoint;
  /** The task got somewhere, so the claims before this one no longer count against it. */
  progress: boolean;
}

/**
 * Commits the step that follows `after`. `decide` runs under the task's row lock, so no command can arrive between
 * its reading and the commit. A retry after a lost commit reply finds the step taken, and writes nothing.
 */
export async function writeStep(
  sql: Database,
  lease: Lease,
  after: number,
  decide: (task: TaskRow, commands: Command[]) => StepChange | null,
): Promise<TaskRow> {
  return await sql.begin(async (tx) => {
    const task = await findAndLockTask(tx, lease.taskId);
    if (task?.lease_epoch !== lease.epoch) throw new LeaseLostError();
    if (task.step === after + 1) return task;
    // The database has been put back to an earlier state.
    if (task.step !== after) throw new LeaseLostError();
    const change = decide(task, await readCommands(tx, task.id));
    if (!change) return task;
    if (change.sandbox?.spare) await takeSpare(tx, change.sandbox.id);
    const { seq } = await appendEvents(tx, task, change.events, findTail(lease, task));
    if (seq > task.seq) forgetTail(lease);
    await updateCommands(tx, task.id, change.commands);
    if (change.checkpoint) await addCheckpoint(tx, { ...task, seq }, change.checkpoint);
    const sandbox = change.sandbox === undefined ? { id: task.sandbox_id, host: task.sandbox_host } : change.sandbox;
    const [written] = await tx<[TaskRow]>`
      update tasks set
        step = step + 1, run_state = ${change.runState},
        sandbox_id = ${sandbox?.id ?? null}, sandbox_host = ${sandbox?.host ?? null},
        wake_asked = wake_asked and ${!sandbox?.id},
        checkpoint_id = ${change.checkpoint?.id ?? task.checkpoint_id},
        fruitless_claims = ${change.progress ? 0 : task.fruitless_claims}
      where id = ${task.id} returning *`;
    return written;
  });
}
