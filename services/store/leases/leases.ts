import type { Fragment } from 'postgres';
import type { Database, Queries } from '../db/database.ts';
import { LeaseLostError } from '../db/errors.ts';
import type { TaskRow } from '../tasks/task-row.ts';
import { findAndLockTask } from '../tasks/task-row.ts';

/** A lease that has expired still works until another worker claims the task. That claim raises the epoch. */
export interface Lease {
  taskId: string;
  epoch: number;
}

export interface Claimant {
  workerId: string;
  sandboxHost: string;
  leaseSeconds: number;
  /** How long a task with a sandbox waits for a worker that can reach it, before any other may claim it. */
  graceSeconds: number;
  /** With no free slot, a worker still adopts sandboxes, since those are running already. */
  hasSlot: boolean;
  /** It has an idle task to put to sleep. It takes a task in that one's place unless another worker has a free slot. */
  mayBorrowSlot?: boolean;
  /** Tasks that this worker is still running or letting go of. */
  held: string[];
}

const headStartSeconds = 3;

/** A query for the running workers that hold fewer tasks than they have slots. */
function workersWithRoom(sql: Queries): Fragment {
  return sql`
    select from workers
    where alive_until > now() and workers.slots > (select count(*) from leases where lease_owner = workers.id)`;
}

export type ClaimedTask = TaskRow & { queued_ms: number; taken_over: boolean };

/**
 * Takes one of the tasks that need a worker and that this one can serve. A slot goes to the owner who has the fewest,
 * then to the one who has gone longest without getting one, and to their task that has waited longest.
 */
export async function claimTask(sql: Database, claimant: Claimant): Promise<ClaimedTask | undefined> {
  const { workerId, sandboxHost, leaseSeconds, graceSeconds, hasSlot, mayBorrowSlot = false, held } = claimant;
  const [row] = await sql<ClaimedTask[]>`
    with busy as (
      select owner_id, count(*) as slots from tasks join leases using (id)
      where lease_owner is not null and status in ('queued', 'preparing', 'running') group by owner_id
    ), next as (
      select tasks.id, owner_id, sandbox_id, run_state, lease_owner is not null as taken_over
      from tasks join fences using (id) join leases using (id) join run_states using (id)
        join users on users.id = owner_id left join busy using (owner_id)
      where (status in ('queued', 'preparing', 'running') or sandbox_id is not null or wake_asked)
        and (lease_owner is null or lease_expires_at < now())
        and tasks.id <> all(${held}::uuid[])
        and case
          -- A worker that has the task's stopped sandbox gets a head start.
          when sandbox_id is null then (
            ${hasSlot} or (${mayBorrowSlot} and not exists (${workersWithRoom(sql)} and workers.id <> ${workerId}))
          ) and (queued_at < now() - make_interval(secs => ${headStartSeconds}) or not exists (
            select from stopped_sandboxes join workers on workers.sandbox_host = host
            where task_id = tasks.id and host <> ${sandboxHost} and alive_until > now()
          ))
          when sandbox_host = ${sandboxHost} then true
          -- After an outage of the database every worker looks gone, so the claimant must itself have been seen throughout.
          else exists (
            select from workers where id = ${workerId} and steady_since < now() - make_interval(secs => ${graceSeconds})
          ) and not exists (
            select from workers
            where workers.sandbox_host = tasks.sandbox_host and seen_at > now() - make_interval(secs => ${graceSeconds})
          )
        end
      order by sandbox_id is null, coalesce(slots, 0), served_at, queued_at limit 1
      for no key update of tasks, fences, leases, run_states skip locked
    ), served as (
      update users set served_at = clock_timestamp() where id = (
        select id from users where id = (select owner_id from next where sandbox_id is null) for no key update skip locked
      )
    ), leased as (
      update leases set lease_owner = ${workerId}, lease_expires_at = now() + make_interval(secs => ${leaseSeconds})
      where id = (select id from next)
    ), fence as (
      update fences set lease_epoch = lease_epoch + 1 where id = (select id from next) returning *
    ), task as (
      update tasks set claims_without_progress = claims_without_progress + (select taken_over::integer from next)
      where id = (select id from next) returning *
    )
    select task.*, fence.*, run_state, taken_over, extract(epoch from clock_timestamp() - queued_at)::float8 * 1000 as queued_ms
    from task, fence, next`;
  return row;
}

/**
 * Returns the ids of the tasks whose leases still held. It waits for no lock: a lease's row is locked only while the
 * lease is being taken away, and the next renewal learns how that ended.
 */
export async function renewLeases(sql: Database, leases: Lease[], leaseSeconds: number): Promise<Set<string>> {
  const rows = await sql<{ id: string }[]>`
    with held as (
      select id from unnest(${leases.map((lease) => lease.taskId)}::uuid[], ${leases.map((lease) => lease.epoch)}::integer[])
        as claimed (id, epoch) join fences using (id)
      where lease_epoch = epoch
    ), renewed as (
      update leases set lease_expires_at = now() + make_interval(secs => ${leaseSeconds})
      where id in (select id from leases join held using (id) where lease_owner is not null for no key update of leases skip locked)
    )
    select id from held`;
  return new Set(rows.map((row) => row.id));
}

/** Moves the epoch on as well, so that no write still in flight can land after the release. */
export async function releaseLease(sql: Queries, { taskId, epoch }: Lease): Promise<void> {
  await sql`
    with fence as (update fences set lease_epoch = lease_epoch + 1 where id = ${taskId} and lease_epoch = ${epoch} returning id)
    update leases set lease_owner = null, lease_expires_at = null where id = (select id from fence)`;
}

/** A worker can die between a task's last step and the release. No claim follows, since the task needs no worker. */
export async function releaseAbandonedLeases(sql: Database): Promise<void> {
  const abandoned = await sql<Lease[]>`
    select id as "taskId", lease_epoch as epoch from leases join fences using (id) join tasks using (id)
    where lease_owner is not null and lease_expires_at < now()
      and status not in ('queued', 'preparing', 'running') and sandbox_id is null and not wake_asked`;
  for (const lease of abandoned) await releaseLease(sql, lease);
}

/** For a process that has the database to itself, and so knows that every holder is dead. */
export async function expireAllLeases(sql: Database): Promise<void> {
  await sql`update leases set lease_expires_at = '-infinity' where lease_owner is not null`;
  await sql`update workers set alive_until = now()`;
}

/** How many commands each of a worker's tasks has ever had. A change means that there are new ones. */
export async function readCommandCounts(sql: Database, workerId: string): Promise<Map<string, number>> {
  const rows = await sql<{ id: string; command_count: number }[]>`
    select id, command_count from tasks join leases using (id) where lease_owner = ${workerId}`;
  return new Map(rows.map((row) => [row.id, row.command_count]));
}

/** How many tasks wait for a slot, up to `atMost`. */
export async function countQueued(sql: Database, atMost: number): Promise<number> {
  const { count } = await sql`
    select from tasks join leases using (id)
    where (status in ('queued', 'preparing', 'running') or wake_asked) and sandbox_id is null
      and (lease_owner is null or lease_expires_at < now())
    limit ${atMost}`;
  return count;
}

export async function heldLeases(sql: Database): Promise<Lease[]> {
  return await sql<
    Lease[]
  >`select id as "taskId", lease_epoch as epoch from leases join fences using (id) where lease_owner is not null`;
}

/**
 * Ends Berth's own database sessions that have sat inside a transaction, waiting for their process. The server's idle
 * timeout misses one that froze in the middle of a statement, and it would hold a task's row for ever.
 */
export async function endFrozenSessions(sql: Database, seconds: number): Promise<void> {
  await sql`
    select pg_terminate_backend(pid) from pg_stat_activity
    where application_name = 'berth' and datname = current_database() and usename = current_user
      and wait_event_type = 'Client' and xact_start is not null
      and state_change < now() - make_interval(secs => ${seconds})`;
}

/** Asks for a sandbox for a task that sleeps, with no message for its agent. It queues for a slot like any other. */
export async function askToWake(sql: Database, taskId: string, { expectsMessage = false } = {}): Promise<boolean> {
  const { count } = await sql`
    update tasks set wake_asked = true, expects_message = ${expectsMessage}, queued_at = clock_timestamp()
    where id = ${taskId} and sandbox_id is null and not wake_asked
      and status in ('waiting', 'completed', 'interrupted', 'failed')`;
  return count > 0;
}

/** The same for a task whose next message is being typed. That is only a guess, so it takes nobody's slot or place. */
export async function wakeAhead(sql: Database, taskId: string): Promise<boolean> {
  const { count } = await sql`
    select from tasks where id = ${taskId} and sandbox_id is null and checkpoint_id is not null and status <> 'failed'
      and exists (${workersWithRoom(sql)} and not exists (
        -- The task goes to the host that has its stopped sandbox, so room on any other is of no use.
        select from stopped_sandboxes join workers holder on holder.sandbox_host = host
        where task_id = ${taskId} and host <> workers.sandbox_host and holder.alive_until > now()
      ))`;
  return count > 0 && (await countQueued(sql, 1)) === 0 && (await askToWake(sql, taskId, { expectsMessage: true }));
}

export async function clearWake(sql: Database, { taskId, epoch }: Lease): Promise<void> {
  await sql.begin(async (tx) => {
    if ((await findAndLockTask(tx, taskId))?.lease_epoch !== epoch) throw new LeaseLostError();
    await tx`update tasks set wake_asked = false where id = ${taskId}`;
  });
}
