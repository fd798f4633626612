import type { Feed } from './feed.ts';
import type { SseWriter } from './sse-writer.ts';

const readRetryMs = 500;
const recheckMs = 60_000;

/**
 * Replay and live tail are one loop: read after the cursor, send, wait. It returns when the stream or the feed ends.
 * `heading` goes before each page.
 */
export async function followFeed(writer: SseWriter, feed: Feed, after: number, heading?: Buffer): Promise<void> {
  let cursor = after;
  const nextPage = async (): Promise<Buffer | null> => {
    const frames = await feed.read(cursor).catch(() => null);
    if (!frames) return null;
    cursor = frames.through;
    return heading ? Buffer.concat([heading, frames.bytes]) : frames.bytes;
  };
  while (!writer.gone.aborted && !feed.ended) {
    const before = cursor;
    if (cursor >= feed.head) {
      await feed.changed.wait(recheckMs, writer.gone);
      continue;
    }
    await writer.send(nextPage);
    // While the database is away, the stream stays open and waits for it.
    if (cursor === before && !feed.ended) await feed.changed.wait(readRetryMs, writer.gone);
  }
}
