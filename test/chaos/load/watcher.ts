import type { TaskEvent } from '../../../services/contract/index.ts';
import type { BerthClient } from '../../../services/sdk/index.ts';
import type { Watched } from '../record.ts';

export interface Watcher {
  watched: Watched;
  /** The last event seen. */
  readonly seq: number;
  stop(): Promise<void>;
}

/** Follows a task with the SDK, and keeps every event that it yields, whatever its number. */
export function watch(
  client: BerthClient,
  taskId: string,
  start: Watched['start'],
  onEvent?: (event: TaskEvent) => void,
): Watcher {
  const watched: Watched = { start, events: [], arrivals: [] };
  const stopped = new AbortController();
  const follow = async (): Promise<void> => {
    for await (const event of client.followEvents(taskId, { after: start.seq, signal: stopped.signal })) {
      watched.events.push(event);
      watched.arrivals.push(Date.now());
      onEvent?.(event);
    }
  };
  const following = follow().catch((error: unknown) => {
    watched.error = String(error);
  });
  return {
    watched,
    get seq() {
      return watched.events.at(-1)?.seq ?? start.seq;
    },
    stop() {
      stopped.abort();
      return following;
    },
  };
}
