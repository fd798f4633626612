import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Task } from '../../services/contract/index.ts';
import { formatAge } from '../text/format.ts';
import { repositoryName } from '../text/repository-name.ts';
import { DemoBadge } from '../ui/demo-badge.tsx';
import { LineCounts } from '../ui/line-counts.tsx';
import { StatusIcon } from '../ui/task-status.tsx';

export function TaskRow({ task, open, now }: { task: Task; open: boolean; now: number }): ReactNode {
  return (
    <Link href={`/tasks/${task.id}`} className="task-row" aria-current={open ? 'page' : undefined}>
      <StatusIcon status={task.status} />
      <span className="task-row-title truncate" title={task.title}>
        {task.title}
      </span>
      <time dateTime={task.updatedAt}>{formatAge(now - Date.parse(task.updatedAt))}</time>
      <span className="task-row-detail">
        {task.demo ? <DemoBadge /> : <span className="truncate">{repositoryName(task)}</span>}
        {task.queuePosition !== null && <span className="task-row-place">#{task.queuePosition} in queue</span>}
        {task.changes && task.changes.files > 0 && <LineCounts {...task.changes} />}
      </span>
    </Link>
  );
}
