import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import postgres from 'postgres';
import { connectionOptions, type Database } from '../database.ts';
import type { ThreadJob } from './thread.ts';

export interface EmbeddedOptions {
  dataDir: string;
  /** The built `thread.ts`. */
  threadFile: string;
  onFirstStart: () => void;
}

export interface EmbeddedDatabase {
  sql: Database;
  close: () => Promise<void>;
}

const upkeepIntervalMs = 5 * 60_000;

/** The caller must hold the data folder's lock: PGlite lets two processes open one folder. */
export async function startEmbedded({ dataDir, threadFile, onFirstStart }: EmbeddedOptions): Promise<EmbeddedDatabase> {
  const startThread = (job: ThreadJob): Worker => new Worker(threadFile, { workerData: job });
  if (!existsSync(dataDir)) {
    onFirstStart();
    // A thread of its own gives back the memory that creating a database takes.
    await once(startThread({ job: 'create', dataDir }), 'exit');
  }
  // The socket asks for no password, so it lives in a folder of mode 0700. A data folder's path can be too long for it.
  const socketDir = await mkdtemp(join(tmpdir(), 'berth-db-'));
  const socketPath = join(socketDir, 'socket');
  const thread = startThread({ job: 'serve', dataDir, socketPath });
  await once(thread, 'message');
  const sql = postgres({
    ...connectionOptions,
    path: socketPath,
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    max: 1,
    max_lifetime: null,
  });
  // Postgres in single-user mode has neither autovacuum nor a checkpointer.
  const upkeep = setInterval(() => {
    sql`vacuum (analyze)`.then(() => sql`checkpoint`).catch((error) => process.emitWarning(error));
  }, upkeepIntervalMs).unref();
  return {
    sql,
    close: async (): Promise<void> => {
      clearInterval(upkeep);
      await sql.end({ timeout: 5 });
      thread.postMessage('stop');
      await once(thread, 'exit');
      await rm(socketDir, { recursive: true, force: true });
    },
  };
}
