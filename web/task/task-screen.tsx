import './task.css';
import { useQueryClient } from '@tanstack/react-query';
import { CircleAlert, SearchX, Unplug } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Link, useSearchParams } from 'wouter';
import { isAtRest, type Setup } from '../../services/contract/index.ts';
import { ChangesPane } from '../changes/changes-pane.tsx';
import { describeError, hasStatus } from '../server/errors.ts';
import { taskListKey } from '../server/use-task-list.ts';
import { Placeholder } from '../ui/placeholder.tsx';
import { Skeleton } from '../ui/skeleton.tsx';
import { Conversation } from './conversation.tsx';
import { TaskHeader } from './task-header.tsx';
import { useTaskFeed } from './use-task-feed.ts';

function Unavailable({ error }: { error: Error }): ReactNode {
  const missing = hasStatus(error, 404) || hasStatus(error, 400);
  const home = (
    <Link href="/" className="button">
      Back to tasks
    </Link>
  );
  return (
    <Placeholder
      icon={missing ? SearchX : CircleAlert}
      title={missing ? 'There is no such task' : 'This task cannot be shown'}
      action={home}
    >
      {missing ? 'It may have been deleted, or the link may be cut short.' : describeError(error)}
    </Placeholder>
  );
}

export function TaskScreen({ id, setup }: { id: string; setup: Setup }): ReactNode {
  const queries = useQueryClient();
  const { feed, view, reconnecting, error } = useTaskFeed(id);
  const [search] = useSearchParams();
  const status = view?.task.status;
  // The stream hears of a change before the list's next poll, and the two should not disagree on one screen.
  useEffect(() => {
    if (status) void queries.invalidateQueries({ queryKey: taskListKey });
  }, [queries, status]);

  if (error) return <Unavailable error={error} />;
  if (!view && !reconnecting) return <Skeleton label="Loading the task" />;
  if (!view) {
    return (
      <Placeholder icon={Unplug} title="Berth is not answering">
        <span role="status">Reconnecting…</span>
      </Placeholder>
    );
  }
  const { task, diffVersion } = view;
  const changesOnly = search.get('view') === 'changes';
  return (
    <div className="task-screen" data-view={changesOnly ? 'changes' : 'conversation'}>
      <section className="task-pane" aria-label="Conversation">
        <TaskHeader task={task} onUpdated={(updated) => feed.relabel(updated)} />
        <Conversation feed={feed} view={view} setup={setup} />
      </section>
      <ChangesPane
        taskId={id}
        changes={task.changes}
        version={diffVersion}
        working={!isAtRest(task.status)}
        demo={task.demo}
        expanded={changesOnly}
      />
      <div className="connection" role="status">
        {reconnecting && (
          <span className="badge" data-tone="warning">
            <Unplug /> Reconnecting…
          </span>
        )}
      </div>
    </div>
  );
}
