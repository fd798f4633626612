import { useQueryClient } from '@tanstack/react-query';
import { useLocation } from 'wouter';
import type { NewTask, Task } from '../../services/contract/index.ts';
import { useClient } from './client-context.ts';
import { type Sender, useSendOnce } from './use-send-once.ts';
import { taskListKey } from './use-task-list.ts';

/** Creates a task and opens it. */
export function useCreateTask(): Sender<NewTask> {
  const client = useClient();
  const queries = useQueryClient();
  const [, navigate] = useLocation();
  return useSendOnce<NewTask, Task>(
    (draft, options) => client.createTask(draft, options),
    (task) => {
      void queries.invalidateQueries({ queryKey: taskListKey });
      navigate(`/tasks/${task.id}`);
    },
  );
}
