import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import type { Database } from './database.ts';

/** Keeps every statement short, which the embedded database's one connection needs. */
export const chunkBytes = 1024 * 1024;

/** Stores each piece that is not there yet, and returns the hashes in order. */
export async function writeChunks(sql: Database, pieces: AsyncIterable<Buffer>): Promise<string[]> {
  const hashes: string[] = [];
  for await (const piece of pieces) {
    const hash = createHash('sha256').update(piece).digest('base64url');
    const known = await sql`update chunks set touched_at = now() where hash = ${hash}`;
    if (known.count === 0) {
      const bytes = await promisify(gzip)(piece, { level: 3 });
      await sql`insert into chunks (hash, bytes) values (${hash}, ${bytes}) on conflict do nothing`;
    }
    hashes.push(hash);
  }
  return hashes;
}

export async function* readChunks(sql: Database, hashes: readonly string[]): AsyncGenerator<Buffer> {
  for (const hash of hashes) {
    const [row] = await sql<{ bytes: Buffer }[]>`select bytes from chunks where hash = ${hash}`;
    if (!row) throw new Error(`Stored chunk ${hash} is missing`);
    yield await promisify(gunzip)(row.bytes);
  }
}

/** Whether a write named a chunk that a deletion took away after it was stored. Storing it again cures that. */
export function isChunkGone(error: unknown): boolean {
  return error instanceof Error && 'code' in error && error.code === '23503';
}

/** Deletes those of `hashes` that nothing holds. With none given, it deletes all that failed checkpoints left. */
export async function deleteUnusedChunks(sql: Database, hashes?: string[]): Promise<void> {
  await sql`
    delete from chunks
    where ${hashes ? sql`hash = any(${hashes}::text[])` : sql`touched_at < now() - interval '1 hour'`}
      and not exists (select from checkpoint_chunks where checkpoint_chunks.hash = chunks.hash)
      and not exists (select from base_chunks where base_chunks.hash = chunks.hash)`;
}
