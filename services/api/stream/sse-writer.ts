import { setMaxListeners } from 'node:events';
import type { ServerResponse } from 'node:http';
import pLimit from 'p-limit';
import { Condition } from '../../bus/condition.ts';

export interface StreamTiming {
  heartbeatMs: number;
  /** How long a reader may take nothing at all before it is dropped. */
  drainDeadlineMs: number;
}

/** The drain deadline is for one slice, so a slow connection can still take a large event. */
const sliceBytes = 64 * 1024;
const mostUnwaitedBytes = 8 * 1024;
const heartbeat = Buffer.from(': heartbeat\n\n');

/**
 * The writing end of an event stream, for any number of loops. They take turns, and each reads its page only when its
 * turn comes. So a reader that stops holds two pages at most, costs nothing more, and resumes by its cursor.
 */
export class SseWriter {
  /** Whether the reader was dropped for taking nothing. */
  stalled = false;
  readonly #response: ServerResponse;
  readonly #drainDeadlineMs: number;
  readonly #gone = new AbortController();
  readonly #drained = new Condition();
  readonly #heartbeats: NodeJS.Timeout;
  readonly #oneAtATime = pLimit(1);

  constructor(response: ServerResponse, { heartbeatMs, drainDeadlineMs }: StreamTiming) {
    this.#response = response;
    this.#drainDeadlineMs = drainDeadlineMs;
    const beat = (): void => void this.send(() => heartbeat);
    this.#heartbeats = setTimeout(beat, heartbeatMs);
    this.gone.addEventListener('abort', () => clearTimeout(this.#heartbeats));
    setMaxListeners(0, this.gone);
    response.on('close', () => this.#gone.abort()).on('drain', () => this.#drained.notify());
    if (response.destroyed) this.#gone.abort();
    // The first goes at once, to flush the headers to a reader that is caught up.
    beat();
  }

  /** Aborts when the stream is over. */
  get gone(): AbortSignal {
    return this.#gone.signal;
  }

  /** Resolves once what `read` gives has drained, or the stream is over. `read` must not throw. */
  send(read: () => Buffer | null | Promise<Buffer | null>): Promise<void> {
    return this.#oneAtATime(async () => {
      const bytes = this.gone.aborted ? null : await read();
      if (bytes) await this.#write(bytes);
    });
  }

  /** Writes at once if no loop has or awaits a turn, and the bytes leave the response with room. */
  sendNow(bytes: Buffer): boolean {
    const response = this.#response;
    const isTaken = this.#oneAtATime.activeCount + this.#oneAtATime.pendingCount > 0;
    if (isTaken || this.gone.aborted || response.writableLength + bytes.length > mostUnwaitedBytes) return false;
    response.write(bytes);
    this.#heartbeats.refresh();
    return true;
  }

  async end(): Promise<void> {
    await this.#oneAtATime(() => {});
    this.#gone.abort();
    this.#response.end();
  }

  async #write(bytes: Buffer): Promise<void> {
    for (let start = 0; start < bytes.length && !this.gone.aborted; start += sliceBytes) {
      if (this.#response.write(bytes.subarray(start, start + sliceBytes))) continue;
      if (await this.#drained.wait(this.#drainDeadlineMs, this.gone)) continue;
      this.stalled = !this.gone.aborted;
      // A reset frees what the kernel holds for this reader too. A close would queue behind it.
      this.#response.socket?.resetAndDestroy();
      this.#gone.abort();
    }
    if (!this.gone.aborted) this.#heartbeats.refresh();
  }
}
