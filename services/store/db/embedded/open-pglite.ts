import { fsyncSync } from 'node:fs';
import { readdir, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { flush } from '../../blobs/folder.ts';

interface EmscriptenModule {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
}

const settings = [
  'wal_sync_method=fsync',
  // A checkpoint keeps old log files for reuse, up to `max_wal_size`.
  'min_wal_size=32MB',
  'max_wal_size=48MB',
  // PGlite makes all of its buffers resident at once. The system's cache has the same pages, and can give them up.
  'shared_buffers=16MB',
  // These bound two statements that keep every caller waiting: `analyze`, and the insert that tidies the search index.
  'default_statistics_target=10',
  'gin_pending_list_limit=64kB',
];

/** PGlite's own have `-F`, which turns `fsync` off. */
export const startParams: string[] = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...settings.flatMap((setting) => ['-c', setting]),
];

/** PGlite's file layer has no `fsync`, so this adds the call. */
export async function openPglite(dataDir: string): Promise<PGlite> {
  const db = await PGlite.create({ dataDir, startParams });
  (db.Module as unknown as EmscriptenModule).NODEFS.stream_ops.fsync = ({ nfd }): number => {
    // A directory has no descriptor in this layer.
    if (nfd !== undefined) fsyncSync(nfd);
    return 0;
  };
  return db;
}

/** Makes the database beside its place and then moves it there, so that a first start cut short leaves no half of one. */
export async function createCluster(dataDir: string): Promise<void> {
  // This process can outlive a server that is killed, so the next server's must not share a folder with it.
  const prefix = `${basename(dataDir)}.new`;
  const draft = `${dataDir}.new${process.pid}`;
  await rm(draft, { recursive: true, force: true });
  for (const name of (await readdir(dirname(dataDir))).filter((each) => each.startsWith(prefix))) {
    // A draft is moved before it is removed, so that its maker cannot put half of it in place.
    await rename(join(dirname(dataDir), name), draft);
    await rm(draft, { recursive: true });
  }
  await (await PGlite.create({ dataDir: draft })).close();
  for (const name of await readdir(draft, { recursive: true })) await flush(join(draft, name));
  await rename(draft, dataDir);
  await flush(dirname(dataDir));
}
