import type { EventDraft } from '../contract/index.ts';
import { appendEvents, payloadOf } from './append-events.ts';
import { addCheckpoint, type NewCheckpoint } from './checkpoints.ts';
import { type Command, type CommandUpdates, readCommands, updateCommands } from './commands.ts';
import type { Database } from './database.ts';
import { LeaseLostError } from './errors.ts';
import type { Lease } from './leases.ts';
import { findAndLockTask, type TaskRow } from './task-row.ts';

/** All that a lease holder changes in one commit. */
export interface StepChange {
  events: EventDraft[];
  /** The worker's own state, with the relay position. The store does not look inside. */
  runState: string;
  commands: CommandUpdates;
  /** Null retires the task's sandbox. Undefined leaves it as it is. */
  sandbox?: { id: string; host: string } | null;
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
    const { seq } = await appendEvents(tx, task, change.events);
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

/**
 * Commits a step of deltas in one statement, and leaves them for a later step to fold into their items: rewriting an
 * item for each delta would cost the square of its length. Returns the new `seq`, or undefined where `writeStep` has
 * to take over: the tail is full, the step was taken, or the lease is lost.
 */
export async function writeDeltas(
  sql: Database,
  lease: Lease,
  after: number,
  { events, runState }: Pick<StepChange, 'events' | 'runState'>,
): Promise<number | undefined> {
  const payloads = events.map(payloadOf);
  const bytes = payloads.reduce((sum, payload) => sum + payload.length, 0);
  const [row] = await sql<{ seq: number }[]>`
    with task as (
      update tasks set
        seq = seq + ${payloads.length}, tail_room = tail_room - ${bytes}, step = step + 1,
        run_state = ${runState}, fruitless_claims = 0, updated_at = now()
      where id = ${lease.taskId} and lease_epoch = ${lease.epoch} and step = ${after}
        and tail_room >= ${bytes}
      returning id, seq
    ), added as (
      insert into events (task_id, seq, at, payload)
      select id, seq - ${payloads.length} + ordinal, date_trunc('milliseconds', clock_timestamp()), payload
      from task, unnest(${payloads}::text[]) with ordinality as batch (payload, ordinal)
    )
    select seq from task`;
  return row?.seq;
}
