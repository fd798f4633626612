import { type InfiniteData, type UseInfiniteQueryResult, useInfiniteQuery } from '@tanstack/react-query';
import type { Page, Task } from '../../services/contract/index.ts';
import { useClient } from './client-context.ts';

export const taskListKey = ['tasks'] as const;

const pollMs = 2000;
const pageSize = 50;

function joinPages({ pages }: InfiniteData<Page<Task>>): Task[] {
  return pages.flatMap((page) => page.items);
}

/** Every loaded page is read again on each poll, and polls pause while the tab is hidden. */
export function useTaskList(archived: boolean): UseInfiniteQueryResult<Task[]> {
  const client = useClient();
  return useInfiniteQuery({
    queryKey: [...taskListKey, archived],
    queryFn: ({ pageParam, signal }): Promise<Page<Task>> =>
      client.listTasks({ before: pageParam, limit: pageSize, archived, signal }),
    initialPageParam: '',
    getNextPageParam: (page): string | null => page.next,
    select: joinPages,
    refetchInterval: pollMs,
  });
}
