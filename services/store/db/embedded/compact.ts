import { leastFreeBytes } from '../data-disk.ts';
import type { Database } from '../database.ts';
import { freeBytes } from './disk-reserve.ts';

interface Table {
  name: string;
  /** Where Postgres keeps the table's long values, as rows of 2 kB. */
  toastName: string | null;
  bytes: string;
  rowBytes: number;
}

const toastRowBytes = 2048;
const leastGainBytes = 16 * 2 ** 20;
/** Of 8 kB each, and not counting indexes. */
const leastPages = 512;
/** With more free than this, the room is not worth the wait. */
const ampleBytes = 2 * 2 ** 30;
/** Writing a table anew keeps every caller waiting, and this much takes about a second. */
const mostUsedBytes = 64 * 2 ** 20;

/** Estimates the bytes in a table's rows, up to the limit. It counts by an index, which skips the empty pages. */
async function measureRows(sql: Database, name: string | null, rowBytes: number): Promise<number> {
  if (!name) return 0;
  return await sql.begin(async (tx) => {
    await tx`set local enable_seqscan = off`;
    const most = Math.ceil(mostUsedBytes / rowBytes) + 1;
    const [row] = await tx.unsafe(`select count(*) from (select from ${name} limit ${most}) as counted`);
    return Number(row?.count) * rowBytes;
  });
}

export function isShortOfRoom(dataDir: string): boolean {
  return freeBytes(dataDir) <= ampleBytes;
}

/**
 * Gives a disk that is short of room that of the tables which are now mostly empty. A vacuum gives back only the empty
 * end of a table, and keeps the rest for later rows.
 */
export async function compactTables(sql: Database, dataDir: string): Promise<void> {
  const tables = await sql<Table[]>`
    select oid::regclass::text as name, nullif(reltoastrelid, 0)::regclass::text as "toastName",
      pg_total_relation_size(oid) as bytes,
      -- A row also has a header, and entries in indexes.
      200 + (select coalesce(sum(stawidth), 0)::integer from pg_statistic where starelid = pg_class.oid) as "rowBytes"
    from pg_class where relkind = 'r'
      -- Measuring a table opens all of its files, so the sizes that the last vacuum noted rule out the small ones first.
      and relpages + coalesce((select relpages from pg_class toast where toast.oid = pg_class.reltoastrelid), 0) > ${leastPages}`;
  for (const { name, toastName, bytes, rowBytes } of tables) {
    if (Number(bytes) <= leastGainBytes) continue;
    const used = (await measureRows(sql, name, rowBytes)) + (await measureRows(sql, toastName, toastRowBytes));
    // The new copy and its log are written before the old copy goes.
    const fits = freeBytes(dataDir) > 2 * used + leastFreeBytes;
    if (used <= mostUsedBytes && Number(bytes) > 2 * used + leastGainBytes && fits)
      await sql.unsafe(`vacuum (full, analyze) ${name}`);
  }
}
