import type { TaskEvent } from '../../../services/contract/index.ts';
import type { BerthClient } from '../../../services/sdk/index.ts';
import type { Watched } from '../record.ts';

export interface Watcher {
  watched: Watched;
  /** The last event seen. */
  readonly seq: number;
  stop(): Promise<void>;
  /** Goes on from the last event seen. */
  resume(): Promise<void>;
}

/** Follows a task with the SDK, and keeps every event that it yields, whatever its number. */
export function watch(
  client: BerthClient,
  taskId: string,
  start: Watched['start'],
  onEvent?: (event: TaskEvent) => void,
): Watcher {
  const watched: Watched = { start, events: [], arrivals: [] };
  const lastSeq = (): number => watched.events.at(-1)?.seq ?? start.seq;
  const follow = (): (() => Promise<void>) => {
    const stopped = new AbortController();
    const read = async (): Promise<void> => {
      for await (const event of client.followEvents(taskId, { after: lastSeq(), signal: stopped.signal })) {
        watched.events.push(event);
        watched.arrivals.push(Date.now());
        onEvent?.(event);
      }
    };
    const reading = read().catch((error: unknown) => {
      watched.error = String(error);
    });
    return () => {
      stopped.abort();
      return reading;
    };
  };
  let stop = follow();
  return {
    watched,
    get seq() {
      return lastSeq();
    },
    stop: () => stop(),
    async resume() {
      await stop();
      stop = follow();
    },
  };
}
