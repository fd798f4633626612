import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { useClient } from '../server/client-context.ts';
import { type FeedState, TaskFeed } from './task-feed.ts';

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return (): void => document.removeEventListener('visibilitychange', listener);
}

/** A hidden tab lets go of its stream, since HTTP/1.1 allows a browser only six connections to a host. */
export function useTaskFeed(id: string): FeedState & { feed: TaskFeed } {
  const client = useClient();
  const feed = useMemo(() => new TaskFeed(client, id), [client, id]);
  const visible = useSyncExternalStore(onVisibilityChange, () => document.visibilityState === 'visible');
  useEffect(() => {
    if (!visible) return;
    const following = new AbortController();
    void feed.follow(following.signal);
    return (): void => following.abort();
  }, [feed, visible]);
  return { feed, ...useSyncExternalStore(feed.subscribe, feed.read) };
}
