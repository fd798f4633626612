import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { DiskFullError } from '../data-disk.ts';
import type { ThreadJob, ThreadNews } from './thread.ts';

export interface DatabaseThread {
  waitsForRoom: () => boolean;
  stop: () => Promise<void>;
}

const restartDelayMs = 1000;
/** The thread's garbage is only the messages that it passes on, so a small nursery serves as well as a large one. */
const resourceLimits = { maxYoungGenerationSizeMb: 3 };

/** Resolves once the database listens. If its thread ends after that, another starts and recovers from the log. */
export async function runDatabaseThread(
  threadFile: string,
  job: ThreadJob,
  warn: (message: string) => void,
): Promise<DatabaseThread> {
  // Each thread that optimises WebAssembly keeps some 25 MB afterwards, and competes with the start for a processor.
  setFlagsFromString('--wasm-num-compilation-tasks=1');
  let thread: Worker | undefined;
  let waitsForRoom = false;
  let isStopping = false;

  /** Resolves with the reason why the thread ended. */
  function run(onListening: () => void): Promise<string> {
    let failure = 'its thread ended';
    const started = new Worker(threadFile, { workerData: job, resourceLimits });
    thread = started;
    started.on('error', (error) => {
      failure = String(error);
    });
    started.on('message', (news: ThreadNews) => {
      if ('listening' in news) onListening();
      if ('failure' in news) failure = news.failure;
      if (!('waitsForRoom' in news)) return;
      waitsForRoom = news.waitsForRoom;
      warn(waitsForRoom ? `${new DiskFullError().message} The database waits.` : 'The database has room again.');
    });
    return new Promise((resolve) => {
      started.once('exit', () => {
        thread = undefined;
        waitsForRoom = false;
        resolve(failure);
      });
    });
  }

  async function restartAfter(firstRun: Promise<string>): Promise<void> {
    for (let failure = await firstRun; !isStopping; failure = await run(() => {})) {
      warn(`The database stopped, and starts again: ${failure}`);
      await sleep(restartDelayMs);
      if (isStopping) return;
    }
  }

  await new Promise<void>((resolve, reject) => {
    const firstRun = run(() => {
      resolve();
      void restartAfter(firstRun);
    });
    void firstRun.then((failure) => reject(new Error(failure)));
  });
  return {
    waitsForRoom: () => waitsForRoom,
    stop: async (): Promise<void> => {
      isStopping = true;
      if (!thread) return;
      const exited = once(thread, 'exit');
      // A thread that waits for room hears nothing. Ending it is as safe as any other crash.
      if (waitsForRoom) void thread.terminate();
      else thread.postMessage('stop');
      await exited;
    },
  };
}
