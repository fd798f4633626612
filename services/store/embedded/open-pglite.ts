import { fsyncSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';

interface EmscriptenModule {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
}

/** PGlite starts with `fsync` off, and its file layer has no such call, so both are put right here. */
export async function openPglite(dataDir: string): Promise<PGlite> {
  const db = await PGlite.create({
    dataDir,
    startParams: [...PGlite.defaultStartParams.filter((param) => param !== '-F'), '-c', 'wal_sync_method=fsync'],
  });
  (db.Module as unknown as EmscriptenModule).NODEFS.stream_ops.fsync = ({ nfd }): number => {
    // A directory has no descriptor in this layer.
    if (nfd !== undefined) fsyncSync(nfd);
    return 0;
  };
  return db;
}
