import { createParser } from 'eventsource-parser';
import type { TaskEvent } from '../contract/index.ts';
import { backOff } from './back-off.ts';
import { isTransient } from './berth-error.ts';

export interface FollowOptions {
  /** The last `seq` already seen. */
  after?: number;
  signal?: AbortSignal;
  onConnection?: (state: 'live' | 'reconnecting') => void;
  /** A connection with no bytes for this long, not even a heartbeat, is dead. */
  silenceMs?: number;
}

type Open = (after: number, signal: AbortSignal) => Promise<Response>;

async function* readConnection(open: Open, after: number, options: FollowOptions): AsyncGenerator<TaskEvent> {
  const connection = new AbortController();
  const close = (): void => connection.abort();
  const unlessSilent = <T>(wait: Promise<T>): Promise<T> => {
    const timer = setTimeout(close, options.silenceMs ?? 45_000);
    return wait.finally(() => clearTimeout(timer));
  };
  options.signal?.addEventListener('abort', close);
  try {
    const { body } = await unlessSilent(open(after, connection.signal));
    if (!body) return;
    options.onConnection?.('live');
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    const events: TaskEvent[] = [];
    const parser = createParser({ onEvent: ({ data }) => events.push(JSON.parse(data)) });
    for (let read = await unlessSilent(reader.read()); !read.done; read = await unlessSilent(reader.read())) {
      parser.feed(read.value);
      yield* events.splice(0);
    }
  } finally {
    options.signal?.removeEventListener('abort', close);
    close();
  }
}

/**
 * Yields each event after the cursor once and in order, across any number of reconnections. It ends when `signal`
 * aborts, and throws a `BerthError` for a refusal that trying again cannot cure, such as a cursor past the end.
 */
export async function* followEvents(open: Open, options: FollowOptions): AsyncGenerator<TaskEvent> {
  let cursor = options.after ?? 0;
  let failures = 0;
  const onConnection: FollowOptions['onConnection'] = (state) => {
    failures = 0;
    options.onConnection?.(state);
  };
  while (!options.signal?.aborted) {
    try {
      for await (const event of readConnection(open, cursor, { ...options, onConnection })) {
        cursor = event.seq;
        yield event;
      }
    } catch (error) {
      if (!isTransient(error)) throw error;
    }
    if (options.signal?.aborted) return;
    options.onConnection?.('reconnecting');
    await backOff(failures++, options.signal);
  }
}
