import { Inbox, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTaskList } from '../server/use-task-list.ts';
import { Placeholder } from '../ui/placeholder.tsx';
import { Skeleton } from '../ui/skeleton.tsx';
import { useNow } from '../ui/use-now.ts';
import { groupTasks } from './group-tasks.ts';
import { TaskRow } from './task-row.tsx';

export function TaskList({ openId, archived }: { openId: string | null; archived: boolean }): ReactNode {
  const { data: tasks, isFetched, isError, hasNextPage, isFetchingNextPage, fetchNextPage } = useTaskList(archived);
  const now = useNow(20_000);
  if (!tasks && !isFetched) return <Skeleton label="Loading tasks" />;
  return (
    <nav className="task-list" aria-label="Tasks">
      {(isError || !tasks) && (
        <p className="task-list-stale" data-tone="warning" role="status">
          <Unplug /> The list is out of date. Trying again…
        </p>
      )}
      {tasks?.length === 0 && (
        <Placeholder icon={Inbox} title={archived ? 'Nothing is archived' : 'No tasks yet'}>
          {archived
            ? 'Archiving takes a task off the list, and keeps it here.'
            : 'They show here, grouped by what they need from you.'}
        </Placeholder>
      )}
      <ul>
        {/* One flat list lets a row keep the focus when it moves to another group. */}
        {groupTasks(tasks ?? []).flatMap((group) => [
          <li key={group.name} className="task-group">
            <h2>
              {group.name} <span>{group.tasks.length}</span>
            </h2>
          </li>,
          ...group.tasks.map((task) => (
            <li key={task.id}>
              <TaskRow task={task} open={task.id === openId} now={now} />
            </li>
          )),
        ])}
      </ul>
      {hasNextPage && (
        <button type="button" className="button quiet" disabled={isFetchingNextPage} onClick={() => fetchNextPage()}>
          Show older tasks
        </button>
      )}
    </nav>
  );
}
