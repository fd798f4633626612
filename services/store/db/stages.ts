// The embedded database has one connection, so every caller waits for the transaction in hand. A job of any size
// therefore goes in stages, each a short transaction of its own.
import type { Database, Transaction } from './database.ts';

/** The start of a walk in the order of ids. */
export const leastId = '00000000-0000-0000-0000-000000000000';

/** Scales an amount of work that takes the embedded database a few milliseconds. A server's callers wait for nobody. */
export function stageSize(sql: Database, embeddedSize: number): number {
  return sql.giveWay ? embeddedSize : 20 * embeddedSize;
}

export async function runStage<T>(sql: Database, stage: (tx: Transaction) => Promise<T>): Promise<T> {
  const { result } = await sql.begin(async (tx) => {
    // A stage reads the next few rows of an index. With old statistics, Postgres would read and sort them all each time.
    await tx`select set_config(name, 'off', true) from unnest('{enable_seqscan,enable_bitmapscan,enable_sort,jit}'::text[]) name`;
    return { result: await stage(tx) };
  });
  await sql.giveWay?.();
  return result;
}

const deletionLock = 0x62_65_72_75;

/** Deletions take turns, or two forks could each leave what they share to the other. */
export function runDeletionStage<T>(sql: Database, stage: (tx: Transaction) => Promise<T>): Promise<T> {
  return runStage(sql, async (tx) => {
    await tx`select pg_advisory_xact_lock(${deletionLock})`;
    return await stage(tx);
  });
}

/** Calls `stage` with the cursor that it last returned, until it returns none. */
export async function walk<Cursor>(
  start: Cursor,
  stage: (after: Cursor) => Promise<Cursor | undefined>,
): Promise<void> {
  for (let after: Cursor | undefined = start; after !== undefined; ) after = await stage(after);
}
