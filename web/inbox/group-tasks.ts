import { isAtRest, type Task } from '../../services/contract/index.ts';

const groupNames = ['Needs you', 'Running', 'Ready to review', 'Failed', 'Done'] as const;
type GroupName = (typeof groupNames)[number];

export interface TaskGroup {
  name: GroupName;
  tasks: Task[];
}

function groupOf({ status, changes }: Task): GroupName {
  if (status === 'waiting') return 'Needs you';
  if (!isAtRest(status)) return 'Running';
  if (status === 'failed') return 'Failed';
  return changes?.files ? 'Ready to review' : 'Done';
}

/** The most urgent group first, and no empty ones. */
export function groupTasks(tasks: readonly Task[]): TaskGroup[] {
  return groupNames
    .map((name) => ({ name, tasks: tasks.filter((task) => groupOf(task) === name) }))
    .filter((group) => group.tasks.length > 0);
}
