import type { Bus } from '../../bus/bus.ts';
import type { Database } from '../../store/database.ts';
import { readHeads } from '../../store/read-events.ts';
import { Feed } from './feed.ts';

const rereadIntervalMs = 500;

/** The tasks that this process watches. A wake-up only hurries the timed re-read, which is one query for them all. */
export class Feeds {
  readonly #sql: Database;
  readonly #feeds = new Map<string, Feed>();
  readonly #timer: NodeJS.Timeout;
  readonly #unsubscribe: () => void;
  #rereading = false;
  #closed = false;

  constructor(sql: Database, bus: Bus) {
    this.#sql = sql;
    this.#timer = setInterval(() => this.#reread(), rereadIntervalMs).unref();
    this.#unsubscribe = bus.subscribe((wakeUp) => {
      if (wakeUp.kind === 'events') this.#feeds.get(wakeUp.taskId)?.advance(wakeUp.seq);
      if (wakeUp.kind === 'everything') void this.#reread();
    });
  }

  watch(taskId: string): Feed {
    const known = this.#feeds.get(taskId);
    const feed = known && !known.ended ? known : new Feed(this.#sql, taskId);
    this.#feeds.set(taskId, feed);
    feed.watchers++;
    if (this.#closed) feed.end();
    return feed;
  }

  unwatch(feed: Feed): void {
    if (--feed.watchers === 0 && this.#feeds.get(feed.taskId) === feed) this.#feeds.delete(feed.taskId);
  }

  close(): void {
    this.#closed = true;
    clearInterval(this.#timer);
    this.#unsubscribe();
    for (const feed of this.#feeds.values()) feed.end();
  }

  async #reread(): Promise<void> {
    if (this.#rereading || this.#feeds.size === 0) return;
    this.#rereading = true;
    const before = [...this.#feeds.values()].map((feed) => ({ feed, known: feed.head }));
    // While the database is away, streams stay open and wait for it.
    const heads = await readHeads(this.#sql, [...this.#feeds.keys()]).catch(() => null);
    this.#rereading = false;
    if (!heads) return;
    for (const { feed, known } of before) {
      const head = heads.get(feed.taskId);
      if (head === undefined || head < known) feed.end();
      else feed.advance(head);
    }
  }
}
