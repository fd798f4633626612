import { unlessAborted } from '../../../services/bus/unless-aborted.ts';
import type { LogEntry } from '../../../services/contract/index.ts';
import type { Report } from '../driver.ts';

/** This is long because the engine reports no progress while it unpacks a large image. */
const stallMinutes = 15;

/** Runs a slow job once for all who ask while it runs, and shows each of them its progress. */
export class SharedJob<T> {
  readonly #job: (report: Report) => Promise<T>;
  readonly #watchers = new Set<Report>();
  #running: Promise<T> | undefined;
  #latest: LogEntry | undefined;

  constructor(job: (report: Report) => Promise<T>) {
    this.#job = job;
  }

  /** Aborting stops the wait, not the job. */
  join(report: Report, signal?: AbortSignal): Promise<T> {
    signal?.throwIfAborted();
    if (this.#latest?.state === 'running') report(this.#latest);
    this.#watchers.add(report);
    this.#running ??= this.#start();
    return unlessAborted(this.#running, signal).finally(() => this.#watchers.delete(report));
  }

  #start(): Promise<T> {
    let stalled: NodeJS.Timeout;
    return new Promise<T>((resolve, reject) => {
      const error = new Error(
        `Preparing the image got nowhere for ${stallMinutes} minutes. Check the Docker engine and its network.`,
      );
      stalled = setTimeout(() => reject(error), stallMinutes * 60_000).unref();
      this.#job((entry) => {
        stalled.refresh();
        this.#latest = entry;
        for (const watcher of this.#watchers) watcher(entry);
      }).then(resolve, reject);
    }).finally(() => {
      clearTimeout(stalled);
      this.#running = undefined;
      this.#latest = undefined;
    });
  }
}
