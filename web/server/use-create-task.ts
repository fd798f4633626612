import { useQueryClient } from '@tanstack/react-query';
import { useLocation } from 'wouter';
import type { NewTask, Task } from '../../services/contract/index.ts';
import { useClient } from './client-context.ts';
import { type Sender, useSendOnce } from './use-send-once.ts';
import { taskListKey } from './use-task-list.ts';

/** Opens a task that has just been made, and puts it in the list. */
export function useOpenTask(): (task: Task) => void {
  const queries = useQueryClient();
  const [, navigate] = useLocation();
  return (task): void => {
    void queries.invalidateQueries({ queryKey: taskListKey });
    navigate(`/tasks/${task.id}`);
  };
}

export function useCreateTask(): Sender<NewTask> {
  const client = useClient();
  return useSendOnce<NewTask, Task>((draft, options) => client.createTask(draft, options), useOpenTask());
}
