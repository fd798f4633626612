import { isAtRest, type Task, type TaskStatus } from '../../services/contract/index.ts';

export const groupNames = { 'needs-you': 'Needs you', running: 'Running', review: 'Ready to review', done: 'Done' };
export type GroupId = keyof typeof groupNames;

/** The statuses that a group's tasks can have. */
export const groupStatuses: Record<GroupId, TaskStatus[]> = {
  'needs-you': ['waiting', 'failed'],
  running: ['queued', 'preparing', 'running'],
  review: ['completed', 'interrupted', 'failed'],
  done: ['completed', 'interrupted', 'failed'],
};

export interface TaskGroup {
  id: GroupId;
  tasks: Task[];
}

function groupOf({ status, changes, pushed, unread, archivedAt }: Task): GroupId {
  if (status === 'waiting' || (status === 'failed' && unread)) return 'needs-you';
  if (!isAtRest(status)) return 'running';
  return changes?.files && !archivedAt && !(pushed && pushed.checkpoint === changes.checkpoint) ? 'review' : 'done';
}

/** By when each was last given work, which holds still while it runs. */
function newestFirst(a: Task, b: Task): number {
  if (a.attempt && a.attempt.group === b.attempt?.group) return a.attempt.number - b.attempt.number;
  return (b.startedAt ?? b.createdAt).localeCompare(a.startedAt ?? a.createdAt);
}

/** The most urgent group first, and no empty ones. */
export function groupTasks(tasks: readonly Task[]): TaskGroup[] {
  return (Object.keys(groupNames) as GroupId[])
    .map((id) => ({ id, tasks: tasks.filter((task) => groupOf(task) === id).sort(newestFirst) }))
    .filter((group) => group.tasks.length > 0);
}
