import type {
  ApprovalPolicy,
  LocalChanges,
  OtherRepo,
  Sharing,
  Task,
  TaskSource,
  TaskState,
  TaskStatus,
  TurnSettings,
} from '../../contract/index.ts';
import type { Fence } from '../../log/append.ts';
import type { Transaction } from '../db/database.ts';
import { noSuchTask } from '../db/errors.ts';

/** A task's row, joined with its fence and its worker's state. */
export interface TaskRow extends Fence {
  position: string;
  title: string;
  owner_id: string;
  sharing: Sharing;
  repo: string | null;
  ref: string | null;
  environment_id: string | null;
  model: string | null;
  effort: string | null;
  approval_policy: ApprovalPolicy;
  demo: boolean;
  forked_from: string | null;
  attempt_group: string | null;
  attempt_number: number | null;
  unread: boolean;
  wake_asked: boolean;
  /** The last wake was asked for because a message was being typed. */
  expects_message: boolean;
  status: TaskStatus;
  state: string;
  items_seq: number;
  command_count: number;
  claims_without_progress: number;
  relay_position: number;
  run_state: string | null;
  sandbox_id: string | null;
  sandbox_host: string | null;
  checkpoint_id: string | null;
  layer_id: string | null;
  disk_due: string | null;
  upload_id: string | null;
  local_changes: string | null;
  other_repos: string | null;
  created_at: Date;
  updated_at: Date;
  /** When the log last grew. Deltas change this and leave `updated_at`. */
  appended_at: Date | null;
  archived_at: Date | null;
  queue_position?: number | null;
}

/** A row whose lock this transaction holds, with the database's time. */
export type LockedTask = TaskRow & { now: Date };

/** Adds the rows that go with a new row in `tasks`. */
export async function addTaskRows(tx: Transaction, id: string): Promise<void> {
  await tx`
    with fence as (insert into fences (id) values (${id})), lease as (insert into leases (id) values (${id}))
    insert into run_states (id) values (${id})`;
}

/** Locks all of the task's rows but its lease, which can therefore be renewed meanwhile. */
export async function findAndLockTask(tx: Transaction, id: string): Promise<LockedTask | undefined> {
  const [row] = await tx<LockedTask[]>`
    select *, clock_timestamp() as now from tasks join fences using (id) join run_states using (id)
    where id = ${id} for no key update`;
  return row;
}

export async function lockTask(tx: Transaction, id: string): Promise<LockedTask> {
  const row = await findAndLockTask(tx, id);
  if (!row) throw noSuchTask(id);
  return row;
}

export function stateOf(row: TaskRow): TaskState {
  return { status: row.status, seq: row.seq, ...JSON.parse(row.state) };
}

export function turnSettingsOf(row: TaskRow): TurnSettings {
  return { model: row.model, effort: row.effort, approvalPolicy: row.approval_policy };
}

export function sourceOf(row: TaskRow): TaskSource {
  return { repo: row.repo, ref: row.ref, environment: row.environment_id };
}

export function localChangesOf(row: TaskRow): LocalChanges | null {
  return JSON.parse(row.local_changes ?? 'null');
}

export function otherReposOf(row: TaskRow): OtherRepo[] {
  return JSON.parse(row.other_repos ?? '[]');
}

export function toTask(row: TaskRow): Task {
  return {
    id: row.id,
    title: row.title,
    ownerId: row.owner_id,
    sharing: row.sharing,
    ...stateOf(row),
    ...sourceOf(row),
    ...turnSettingsOf(row),
    ...(row.other_repos && { also: otherReposOf(row) }),
    demo: row.demo,
    forkedFrom: row.forked_from,
    attempt: row.attempt_group ? { group: row.attempt_group, number: row.attempt_number ?? 1 } : null,
    unread: row.unread,
    queuePosition: row.queue_position ?? null,
    createdAt: row.created_at.toISOString(),
    updatedAt: new Date(Math.max(Number(row.updated_at), Number(row.appended_at))).toISOString(),
    archivedAt: row.archived_at?.toISOString() ?? null,
  };
}
