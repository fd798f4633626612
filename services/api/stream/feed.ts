import { Bell } from '../../bus/bell.ts';
import type { Database } from '../../store/database.ts';
import { eventJson, readEvents } from '../../store/read-events.ts';

export interface Frames {
  bytes: Buffer;
  /** The `seq` of the last event in them. */
  through: number;
}

/** One task's log, as this process's watchers share it. */
export class Feed {
  readonly taskId: string;
  readonly changed = new Bell();
  /** The newest `seq` known to be committed. */
  head = 0;
  watchers = 0;
  /** Its watchers must go. They learn why when they come back. */
  ended = false;
  readonly #sql: Database;
  readonly #reads = new Map<number, Promise<Frames>>();

  constructor(sql: Database, taskId: string) {
    this.#sql = sql;
    this.taskId = taskId;
  }

  advance(seq: number): void {
    if (seq <= this.head) return;
    this.head = seq;
    this.changed.ring();
  }

  end(): void {
    this.ended = true;
    this.changed.ring();
  }

  /** Watchers at one cursor, as all caught-up watchers are, share the query and the encoded bytes. */
  read(after: number): Promise<Frames> {
    const read = this.#reads.get(after) ?? this.#encode(after).finally(() => this.#reads.delete(after));
    this.#reads.set(after, read);
    return read;
  }

  async #encode(after: number): Promise<Frames> {
    const rows = await readEvents(this.#sql, this.taskId, after);
    // The head promised more, so the task has been deleted or the database put back.
    if (rows.length === 0) this.end();
    const text = rows.map((row) => `id: ${row.seq}\ndata: ${eventJson(row)}\n\n`).join('');
    return { bytes: Buffer.from(text), through: rows.at(-1)?.seq ?? after };
  }
}
