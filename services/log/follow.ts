// Following a log is one loop for old and new events alike: read after the cursor, send, and wait at the end. A batch
// that the bus delivered is sent as it came, if it starts at the cursor. Anything else is read from Postgres.
import type { ISql } from 'postgres';
import { type Bus, type Commit, rereadMs } from '../bus/bus.ts';
import { Condition } from '../bus/condition.ts';
import { gather } from '../bus/gather.ts';
import type { Frames } from './frames.ts';
import { type Cursor, readHeads, readPage, readPages } from './read.ts';

/** Where a watcher's events go. */
export interface Sink {
  /** Aborts when the watcher has left. */
  gone: AbortSignal;
  /** Calls `read` once there is room, and resolves once its bytes have been taken. */
  send(read: () => Promise<Buffer | null>): Promise<void>;
  /** Takes the bytes if it can without waiting, and says whether it did. */
  sendNow(bytes: Buffer): boolean;
}

export interface FeedListener {
  /** Gets what is about to be sent to the watchers that had caught up. */
  onLive: (frames: Frames) => void;
  /** A read has failed. Its watchers stay, and it is tried again. */
  onFailure: (error: unknown) => void;
}

const tickMs = 500;
const readRetryMs = 500;
/** Cursors that are no further behind than this share one query. One that is catching up must not hold them up. */
const nearEvents = 100;
/** The most delivered batches that a feed holds for watchers that are a moment behind. */
const mostDelivered = 16;

/** One task's log, as this process's watchers share it. */
class Feed {
  readonly taskId: string;
  /** The newest `seq` that is known to be committed. */
  head = 0;
  watchers = 0;
  /** The watchers must go. They learn why when they reconnect. */
  ended = false;
  /** The batches that the bus has lately delivered. */
  delivered: Frames[] = [];
  stopListening = (): void => {};
  readonly #changed = new Condition();
  /** The watchers that wait at the head. Each is offered the next batch, or nothing if it must look for itself. */
  readonly #caughtUp = new Set<(batch?: Frames) => void>();
  readonly #reads = new Map<number, Promise<Frames | null>>();
  readonly #readPage: (cursor: Cursor, head: number) => Promise<Frames>;
  readonly #listener: FeedListener;
  /** The events after this one came while the feed was watched, and no watcher has had them yet. */
  #liveAfter: number | undefined;

  constructor(taskId: string, read: (cursor: Cursor, head: number) => Promise<Frames>, listener: FeedListener) {
    this.taskId = taskId;
    this.#readPage = read;
    this.#listener = listener;
  }

  advance({ seq, batch }: Pick<Commit, 'seq' | 'batch'>): void {
    this.#liveAfter ??= seq;
    if (seq <= this.head) return;
    const frames = batch && { after: batch.after, through: seq, bytes: batch.bytes };
    if (frames && this.delivered.push(frames) > mostDelivered) this.delivered.shift();
    const next = frames?.after === this.head ? frames : undefined;
    this.head = seq;
    if (next && this.#caughtUp.size > 0) this.#noteSending(next);
    for (const offer of this.#caughtUp) offer(next);
    this.#changed.notify();
  }

  end(): void {
    this.ended = true;
    for (const offer of this.#caughtUp) offer();
    this.#changed.notify();
  }

  /**
   * Sends the events after `after` until the sink or the feed ends. On a stream of several tasks, `heading` goes before
   * each page. Any other stream has its next page read while this one is sent.
   */
  async follow(sink: Sink, after: number, heading?: Buffer): Promise<void> {
    let cursor = after;
    let ahead: Promise<Frames | null> | undefined;
    const nextPage = async (): Promise<Buffer | null> => {
      const page = await (ahead ?? this.#read(cursor));
      cursor = page?.through ?? cursor;
      ahead = page && !heading && cursor < this.head && !this.ended ? this.#read(cursor) : undefined;
      return page && (heading ? Buffer.concat([heading, page.bytes]) : page.bytes);
    };
    while (!sink.gone.aborted && !this.ended) {
      const before = cursor;
      if (cursor >= this.head) {
        cursor = await this.#forward(sink, cursor, heading);
        continue;
      }
      await sink.send(nextPage);
      // The read failed. While the database is away, the stream stays open and waits for it.
      if (cursor === before && !this.ended) await this.#changed.wait(readRetryMs, sink.gone);
    }
  }

  /** Sends each batch as it is delivered, until one is missing or the sink has no room. Resolves with the cursor. */
  #forward(sink: Sink, after: number, heading?: Buffer): Promise<number> {
    let cursor = after;
    return new Promise((resolve) => {
      const stop = (): void => {
        this.#caughtUp.delete(offer);
        sink.gone.removeEventListener('abort', stop);
        resolve(cursor);
      };
      const offer = (batch?: Frames): void => {
        if (batch?.after === cursor && sink.sendNow(heading ? Buffer.concat([heading, batch.bytes]) : batch.bytes))
          cursor = batch.through;
        else stop();
      };
      sink.gone.addEventListener('abort', stop);
      this.#caughtUp.add(offer);
    });
  }

  /** Watchers at the same cursor share one read and its bytes. Null means that the read failed. */
  #read(after: number): Promise<Frames | null> {
    const read = this.#reads.get(after) ?? this.#load(after).finally(() => this.#reads.delete(after));
    this.#reads.set(after, read);
    return read;
  }

  async #load(after: number): Promise<Frames | null> {
    const page =
      this.delivered.find((batch) => batch.after === after) ??
      (await this.#readPage({ taskId: this.taskId, after }, this.head).catch(this.#listener.onFailure));
    if (!page) return null;
    // The head promised more, so the task has been deleted, or the database restored from a backup.
    if (page.through === after) this.end();
    else this.#noteSending(page);
    return page;
  }

  #noteSending(page: Frames): void {
    if (page.after >= (this.#liveAfter ?? 0)) this.#listener.onLive(page);
    this.#liveAfter = Math.max(this.#liveAfter ?? 0, page.through);
  }
}

/** The tasks that this process watches. A timed re-read of their heads, in one query, finds what the bus has lost. */
export class Feeds {
  readonly #sql: ISql;
  readonly #bus: Bus;
  readonly #listener: FeedListener;
  readonly #feeds = new Map<string, Feed>();
  readonly #timer: NodeJS.Timeout;
  readonly #readTogether: (cursor: Cursor) => Promise<Frames>;
  readonly #reread: (feed: Feed) => Promise<void>;
  #rereadAt = 0;
  /** When a re-read last found events that the bus had not announced. */
  #foundAt = 0;
  #closed = false;

  constructor(sql: ISql, bus: Bus, listener: FeedListener) {
    this.#sql = sql;
    this.#bus = bus;
    this.#listener = listener;
    this.#readTogether = gather((cursors: Cursor[]) => readPages(sql, cursors));
    this.#reread = gather((feeds: Feed[]) => this.#rereadHeads(feeds).then(() => []), Infinity);
    this.#timer = setInterval(() => this.#tick(), tickMs).unref();
  }

  /** Call this before reading the task's head, so that no commit falls between the two. */
  watch(taskId: string): Feed {
    const known = this.#feeds.get(taskId);
    const feed = known && !known.ended ? known : this.#open(taskId);
    feed.watchers++;
    if (this.#closed) feed.end();
    return feed;
  }

  unwatch(feed: Feed): void {
    if (--feed.watchers > 0) return;
    feed.stopListening();
    if (this.#feeds.get(feed.taskId) === feed) this.#feeds.delete(feed.taskId);
  }

  close(): void {
    this.#closed = true;
    clearInterval(this.#timer);
    for (const feed of this.#feeds.values()) feed.end();
  }

  #open(taskId: string): Feed {
    const read = (cursor: Cursor, head: number): Promise<Frames> =>
      head - cursor.after <= nearEvents ? this.#readTogether(cursor) : readPage(this.#sql, taskId, cursor.after);
    const feed = new Feed(taskId, read, this.#listener);
    feed.stopListening = this.#bus.watch(taskId, (commit) => (commit ? feed.advance(commit) : this.#reread(feed)));
    this.#feeds.set(taskId, feed);
    return feed;
  }

  async #tick(): Promise<void> {
    const feeds = [...this.#feeds.values()];
    // A quiet task's feed must not hold its last batches for as long as it is watched.
    for (const feed of feeds) feed.delivered.length = 0;
    if (feeds.length === 0 || Date.now() - this.#rereadAt < rereadMs(this.#bus, this.#foundAt) - tickMs / 2) return;
    // No second re-read starts while this one waits for the database.
    const startedAt = Date.now();
    this.#rereadAt = Infinity;
    if (await this.#rereadHeads(feeds)) this.#foundAt = Date.now();
    this.#rereadAt = startedAt;
  }

  /** Returns whether any of the feeds was behind. */
  async #rereadHeads(feeds: Feed[]): Promise<boolean> {
    const before = feeds.map((feed) => ({ feed, known: feed.head }));
    const ids = feeds.map(({ taskId }) => taskId);
    const heads = await readHeads(this.#sql, ids).catch(this.#listener.onFailure);
    if (!heads) return false;
    const wasBehind = feeds.some(({ taskId, head }) => (heads.get(taskId) ?? 0) > head);
    for (const { feed, known } of before) {
      const seq = heads.get(feed.taskId);
      if (seq === undefined || seq < known) feed.end();
      else feed.advance({ seq });
    }
    return wasBehind;
  }
}
