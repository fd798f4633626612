import { useLocation } from 'wouter';
import type { NewTask, Task } from '../../services/contract/index.ts';
import { useClient } from './client-context.ts';
import { type Sender, useSendOnce } from './use-send-once.ts';

/** Opens a task that has just been made or, if it is one of several attempts, all of them. */
export function useOpenTask(): (task: Task) => void {
  const [, navigate] = useLocation();
  return ({ id, attempt }): void => navigate(attempt ? `/attempts/${attempt.group}` : `/tasks/${id}`);
}

export function useCreateTask(onCreated?: () => void): Sender<NewTask> {
  const client = useClient();
  const open = useOpenTask();
  return useSendOnce<NewTask, Task>(async (draft, options) => {
    const task = await client.createTask(draft, options);
    onCreated?.();
    return task;
  }, open);
}
