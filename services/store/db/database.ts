import postgres from 'postgres';
import type { DataDisk } from './data-disk.ts';

export interface ObjectStore {
  put(key: string, bytes: Buffer): Promise<void>;
  get(key: string): Promise<Buffer>;
  /** Does nothing if the object is not there. */
  delete(key: string): Promise<void>;
}

/** A pool. Inside a transaction use only the transaction: the embedded database has one connection. */
export type Database = postgres.Sql & {
  /** The bucket. Where there is one, new large chunks go there. */
  objects?: ObjectStore;
  /** Where the embedded database keeps large chunks. A server's processes share no folder, and so use rows. */
  blobFolder?: ObjectStore;
  /** Only the embedded database has a disk that Berth can see. */
  disk?: DataDisk;
  /** A long job awaits this between its stages. On the embedded database, other callers and upkeep then get their turn. */
  giveWay?: () => Promise<void>;
};
export type Transaction = postgres.TransactionSql;
export type Queries = Database | Transaction;

export const connectionOptions = { onnotice: (): void => {}, connect_timeout: 5, backoff: (): number => 0.2 };

/** Behind a transaction pooler, a session's settings and prepared statements do not last. */
export function connectDatabase(url: string, isPooled = false): Database {
  // A process frozen inside a transaction would otherwise hold a task's row against its successor for ever.
  // Once a log is long, Postgres would compile each read of it, which takes five times as long as the read.
  const session = { idle_in_transaction_session_timeout: 10_000, jit: 'off' };
  return postgres(url, {
    ...connectionOptions,
    max: 10,
    prepare: !isPooled,
    connection: { application_name: 'berth', ...(!isPooled && session) },
  });
}

const connectionCodes = /^(E(CONN|PIPE|TIMEDOUT|HOST|NET|NOTFOUND|AI_AGAIN)|CONNECT|08|53|57P|25P03|25006|40001|40P01)/;

/** Whether the fault lay with the database and not with the statement, which may therefore work later. */
export function isUnavailable(error: unknown): boolean {
  if (!(error instanceof Error && 'code' in error)) return false;
  // A server whose disk is full can refuse a new connection with the code for an internal error.
  const isRefusal = error.code === 'XX000' && 'severity' in error && error.severity === 'FATAL';
  return isRefusal || connectionCodes.test(String(error.code));
}

export async function pingDatabase(sql: Database): Promise<void> {
  await sql`select 1`;
}
