import type { ServerResponse } from 'node:http';
import { Bell } from '../../bus/bell.ts';
import type { Feed } from './feed.ts';

export interface StreamTiming {
  heartbeatMs: number;
  /** How long a reader may take nothing at all before it is dropped. */
  drainDeadlineMs: number;
}

/** The drain deadline is for one slice, so a slow link can still take a large event. */
const sliceBytes = 64 * 1024;
const readRetryMs = 500;
const heartbeat = Buffer.from(': heartbeat\n\n');

/**
 * Replay and live tail are one loop: read after the cursor, send, wait. It holds one page at a time and reads no
 * further until that page has drained, so a reader that stops costs nothing more, and resumes by its cursor.
 */
export async function streamEvents(
  response: ServerResponse,
  feed: Feed,
  after: number,
  { heartbeatMs, drainDeadlineMs }: StreamTiming,
): Promise<'closed' | 'stalled'> {
  const gone = new AbortController();
  const drained = new Bell();
  response.on('close', () => gone.abort()).on('drain', () => drained.ring());
  let sentAt = 0;
  const send = async (bytes: Buffer): Promise<boolean> => {
    for (let start = 0; start < bytes.length; start += sliceBytes) {
      const flowing = response.write(bytes.subarray(start, start + sliceBytes));
      if (!flowing && !(await drained.wait(drainDeadlineMs, gone.signal))) return false;
    }
    sentAt = Date.now();
    return true;
  };

  let cursor = after;
  while (!response.destroyed && !feed.ended) {
    const behind = cursor < feed.head;
    const frames = behind ? await feed.read(cursor).catch(() => null) : null;
    // The first heartbeat goes at once, to flush the headers to a reader that is caught up.
    const untilHeartbeatMs = sentAt + heartbeatMs - Date.now();
    if (!frames && untilHeartbeatMs > 0) {
      await feed.changed.wait(behind ? readRetryMs : untilHeartbeatMs, gone.signal);
    } else if (await send(frames?.bytes ?? heartbeat)) {
      cursor = frames?.through ?? cursor;
    } else {
      const end = gone.signal.aborted ? 'closed' : 'stalled';
      // A reset frees what the kernel holds for this reader too. A close would queue behind it.
      response.socket?.resetAndDestroy();
      return end;
    }
  }
  response.end();
  return 'closed';
}
