import { subtle } from 'node:crypto';
import { DiskFullError } from '../db/data-disk.ts';
import type { Database } from '../db/database.ts';
import { brokeReference } from '../db/errors.ts';
import { runStage, stageSize, walk } from '../db/stages.ts';
import { compress, decompress, smallBytes } from './compress.ts';
import { addObjectChunk, deleteLooseFiles, storeOf } from './objects.ts';

/** Small chunks keep every statement short, which matters because the embedded database has one connection. */
export const chunkBytes = 1024 * 1024;
const mostInRead = 200;
const mostInDelete = 16;
/** How many chunks one call works on at once. */
const inFlight = 6;

interface ChunkRow {
  hash: string;
  bytes: Buffer | null;
  object: string | null;
}

/** Maps several items at once, and yields the results in order. Once it has ended, it reads no more of `items`. */
async function* mapAhead<From, To>(items: AsyncIterable<From>, map: (item: From) => Promise<To>): AsyncGenerator<To> {
  const running: Promise<To>[] = [];
  for await (const item of items) {
    const result = map(item);
    // A failure is thrown when its place in the order comes.
    result.catch(() => {});
    running.push(result);
    if (running.length === inFlight) yield await (running.shift() as Promise<To>);
  }
  for (const result of running) yield await result;
}

/** Cuts bytes into pieces of one chunk at the most. With a `boundary`, it also cuts after the first byte of each. */
export async function* cutPieces(source: AsyncIterable<Buffer>, boundary?: Buffer): AsyncGenerator<Buffer> {
  let parts: Buffer[] = [];
  let length = 0;
  for await (const more of source) {
    parts.push(more);
    length += more.length;
    if (length < chunkBytes) continue;
    const rest = yield* cutFront(Buffer.concat(parts), boundary);
    [parts, length] = [[rest], rest.length];
  }
  const rest = yield* cutFront(Buffer.concat(parts), boundary);
  for (let start = 0; start < rest.length; start += chunkBytes) yield rest.subarray(start, start + chunkBytes);
}

/** Yields the pieces that no later byte could change, and returns what is left. */
function* cutFront(bytes: Buffer, boundary?: Buffer): Generator<Buffer, Buffer> {
  for (let rest = bytes; ; ) {
    const end = boundary ? rest.indexOf(boundary) + 1 : 0;
    if (end === 0 && rest.length < chunkBytes + (boundary?.length ?? 0)) return rest;
    const piece = rest.subarray(0, Math.min(end || chunkBytes, chunkBytes));
    rest = rest.subarray(piece.length);
    yield piece;
  }
}

async function addChunk(sql: Database, hash: string, piece: Buffer): Promise<void> {
  const known = await sql`update chunks set touched_at = now() where hash = ${hash}`;
  if (known.count > 0) return;
  // The room that is left is reserved for the database, which must still be able to record why the turn ended.
  if (sql.disk && sql.disk.state() !== 'ok') throw new DiskFullError();
  const bytes = await compress(piece);
  if ((sql.objects ?? sql.blobFolder) && bytes.length >= smallBytes) await addObjectChunk(sql, hash, bytes);
  else await sql`insert into chunks (hash, bytes) values (${hash}, ${bytes}) on conflict do nothing`;
}

/**
 * Stores each piece that is not there yet, and returns the hashes in order. It works on several pieces at once, so the
 * source must not write to a piece that it has yielded.
 */
export async function writeChunks(sql: Database, pieces: AsyncIterable<Buffer>): Promise<string[]> {
  const begun = new Set<string>();
  const stored = mapAhead(pieces, async (piece) => {
    const hash = Buffer.from(await subtle.digest('SHA-256', piece as Buffer<ArrayBuffer>)).toString('base64url');
    if (begun.has(hash)) return hash;
    begun.add(hash);
    await addChunk(sql, hash, piece);
    return hash;
  });
  const hashes: string[] = [];
  for await (const hash of stored) hashes.push(hash);
  return hashes;
}

/** Small chunks come many to a statement, up to about the size of one large one. */
async function* readRows(sql: Database, hashes: readonly string[]): AsyncGenerator<ChunkRow> {
  for (let done = 0; done < hashes.length; ) {
    const rows = await sql<ChunkRow[]>`
      select hash, bytes, object from (
        select hash, bytes, object, place, sum(octet_length(bytes)) over (order by place rows between unbounded preceding and 1 preceding) as before
        from unnest(${hashes.slice(done, done + mostInRead)}::text[]) with ordinality as wanted (hash, place)
        left join chunks using (hash)
      ) sized where coalesce(before, 0) < ${chunkBytes / 4} order by place`;
    done += rows.length;
    yield* rows;
  }
}

async function fetchBytes(sql: Database, { hash, bytes, object }: ChunkRow): Promise<Buffer> {
  if (bytes) return bytes;
  if (object) return await storeOf(sql, object).get(object);
  throw new Error(`Stored chunk ${hash} is missing`);
}

/** Yields each chunk as it is stored, which is one gzip member, and reads a few ahead. */
export async function* readCompressedChunks(sql: Database, hashes: readonly string[]): AsyncGenerator<Buffer> {
  yield* mapAhead(readRows(sql, hashes), (row) => fetchBytes(sql, row));
}

export async function* readChunks(sql: Database, hashes: readonly string[]): AsyncGenerator<Buffer> {
  yield* mapAhead(readRows(sql, hashes), async (row) => await decompress(await fetchBytes(sql, row)));
}

/** Whether a write named a chunk that a deletion took away after it was stored. Storing it again cures that. */
export function isChunkGone(error: unknown): boolean {
  return brokeReference(error);
}

/** Deletes those of `hashes` that nothing holds. With none given, it deletes all that failed checkpoints left. */
export async function deleteUnusedChunks(sql: Database, hashes?: string[]): Promise<void> {
  // Each `offset 0` makes Postgres look the chunk up in an index, where it might otherwise hash a whole table.
  const isUnused = sql`
    ${hashes ? sql`true` : sql`touched_at < now() - interval '1 hour'`}
      and not exists (select from checkpoint_chunks where checkpoint_chunks.hash = chunks.hash offset 0)
      and not exists (select from layer_chunks where layer_chunks.hash = chunks.hash offset 0)
      and not exists (select from image_chunks where image_chunks.hash = chunks.hash offset 0)
      and not exists (select from base_chunks where base_chunks.hash = chunks.hash offset 0)
      and not exists (select from upload_chunks where upload_chunks.hash = chunks.hash offset 0)`;
  async function deleteListed(listed: string[]): Promise<void> {
    // On a server a chunk's row can hold a megabyte, so no database gets more of them at once.
    for (let done = 0; done < listed.length; done += mostInDelete) {
      const some = listed.slice(done, done + mostInDelete);
      const remove = (): Promise<unknown> => sql`delete from chunks where hash = any(${some}::text[]) and ${isUnused}`;
      await remove().catch((error: unknown) => {
        // A task began to use one of the chunks meanwhile. A second try sees that, and spares it.
        if (!brokeReference(error)) throw error;
        return remove();
      });
      await sql.giveWay?.();
    }
  }
  if (hashes) await deleteListed(hashes);
  else {
    const most = stageSize(sql, 100);
    await walk('', async (after) => {
      const rows = await runStage(
        sql,
        (tx) => tx<{ hash: string; is_unused: boolean }[]>`
          select hash, ${isUnused} as is_unused from chunks where hash > ${after} order by hash limit ${most}`,
      );
      await deleteListed(rows.filter((row) => row.is_unused).map(({ hash }) => hash));
      return rows[most - 1]?.hash;
    });
  }
  // People delete tasks to free a full disk, so the files go now, without waiting for the collector.
  await deleteLooseFiles(sql);
}
