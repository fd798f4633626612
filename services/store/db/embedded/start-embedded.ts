import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import postgres from 'postgres';
import { folderObjects } from '../../blobs/folder.ts';
import { leastFreeBytes } from '../data-disk.ts';
import { connectionOptions, type Database } from '../database.ts';
import { runDatabaseThread } from './database-thread.ts';
import { freeBytes } from './disk-reserve.ts';
import { makeSocketFolder } from './socket-folder.ts';
import { Upkeep } from './upkeep.ts';

export interface EmbeddedOptions {
  dataDir: string;
  /** The built `thread.ts`. */
  threadFile: string;
  onFirstStart: () => void;
  /** The database's thread has been started, and needs nothing more of this one until it listens. */
  onThread?: () => void;
  warn: (message: string) => void;
}

export interface EmbeddedDatabase {
  sql: Database;
  close: () => Promise<void>;
}

const newDatabaseBytes = 64 * 2 ** 20;

/** The caller must hold the data folder's lock: PGlite lets two processes open one folder. */
export async function startEmbedded(options: EmbeddedOptions): Promise<EmbeddedDatabase> {
  const { dataDir, threadFile, onFirstStart, onThread, warn } = options;
  if (!existsSync(dataDir)) {
    // PGlite would hang part-way.
    if (freeBytes(dirname(dataDir)) < newDatabaseBytes)
      throw new Error(`its disk has under ${newDatabaseBytes / 2 ** 20} MiB free`);
    onFirstStart();
    // Creating a database takes most of a gigabyte, and only a process of its own gives all of that back.
    await promisify(execFile)(process.execPath, [threadFile, dataDir]);
  }
  const blobFolder = await folderObjects(dataDir);
  // The socket asks for no password, so it lives in a folder of mode 0700. A data folder's path can be too long for it.
  const socketDir = await makeSocketFolder('berth-db-');
  const socketPath = join(socketDir, 'socket');
  const opening = runDatabaseThread(threadFile, { dataDir, socketPath }, warn);
  onThread?.();
  const thread = await opening;
  const sql: Database = postgres({
    ...connectionOptions,
    path: socketPath,
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    max: 1,
    max_lifetime: null,
  });
  sql.blobFolder = blobFolder;
  sql.disk = { state: () => (thread.waitsForRoom() ? 'full' : freeBytes(dataDir) < leastFreeBytes ? 'low' : 'ok') };
  const closing = new AbortController();
  const upkeep = new Upkeep(sql, dataDir, warn, closing.signal);
  sql.giveWay = (): Promise<void> => upkeep.giveWay();
  void upkeep.run();
  return {
    sql,
    close: async (): Promise<void> => {
      closing.abort();
      await sql.end({ timeout: 5 });
      await thread.stop();
      await rm(socketDir, { recursive: true, force: true });
    },
  };
}
