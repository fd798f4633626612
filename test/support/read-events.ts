import type { TaskEvent } from '../../services/contract/index.ts';
import { defaultDeadlineMs, type WaitOptions } from './eventually.ts';

export type Fetch = (path: string, init?: RequestInit) => Promise<Response>;

export interface ReadOptions extends WaitOptions {
  after?: number;
  lastEventId?: number;
  /** The last event to read: a method, a `seq`, or a test. By default, the task's newest event as of now. */
  until?: string | number | ((event: TaskEvent) => boolean);
}

/** The blocks of an SSE body, comments included. It shares no code with the SDK, so that each checks the other. */
export async function* sseFrames(response: Response): AsyncGenerator<string> {
  if (!response.body) return;
  let pending = '';
  for await (const text of response.body.pipeThrough(new TextDecoderStream('utf-8', { fatal: true }))) {
    const frames = (pending + text).split('\n\n');
    pending = frames.pop() ?? '';
    yield* frames;
  }
}

/** The event in a frame, or null for a heartbeat. A frame that breaks the stream protocol throws. */
export function parseFrame(frame: string): TaskEvent | null {
  const lines = frame.split(/\r\n?|\n/).filter((line) => line !== '' && !line.startsWith(':'));
  const field = (name: string): string[] =>
    lines.filter((line) => line.startsWith(`${name}:`)).map((line) => line.slice(name.length + 1).replace(/^ /, ''));
  const [ids, data] = [field('id'), field('data')];
  if (ids.length + data.length + field('retry').length !== lines.length) throw new Error(`Stray field in: ${frame}`);
  if (ids.length + data.length === 0) return null;
  const event: TaskEvent = JSON.parse(data.join('\n'));
  if (ids.join() !== String(event.seq)) throw new Error(`Event ${event.seq} came with the id "${ids}"`);
  return event;
}

/** Reads one connection's events, with no reconnecting, up to and including the one that `until` names. */
export async function readEvents(fetch: Fetch, id: string, options: ReadOptions = {}): Promise<TaskEvent[]> {
  const { after, lastEventId, deadlineMs = defaultDeadlineMs } = options;
  const until = options.until ?? ((await (await fetch(`/api/v1/tasks/${id}`)).json()) as { seq: number }).seq;
  if (until === (lastEventId ?? after ?? 0)) return [];
  const isLast =
    typeof until === 'function' ? until : ({ method, seq }: TaskEvent) => until === method || until === seq;
  const events: TaskEvent[] = [];
  try {
    const response = await fetch(`/api/v1/tasks/${id}/events${after === undefined ? '' : `?after=${after}`}`, {
      headers: { accept: 'text/event-stream', ...(lastEventId !== undefined && { 'last-event-id': `${lastEventId}` }) },
      signal: AbortSignal.timeout(deadlineMs),
    });
    if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
    for await (const frame of sseFrames(response)) {
      const event = parseFrame(frame);
      if (event) events.push(event);
      if (event && isLast(event)) return events;
    }
    throw new Error('The stream ended');
  } catch (cause) {
    const tail = events.slice(-8).map((event) => JSON.stringify(event).slice(0, 400));
    throw new Error(`Never saw ${until}. ${cause}\nThe last of ${events.length} events:\n${tail.join('\n')}`, {
      cause,
    });
  }
}
