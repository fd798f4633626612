import postgres from 'postgres';

/** A pool. Inside a transaction use only the transaction: the embedded database has one connection. */
export type Database = postgres.Sql;
export type Transaction = postgres.TransactionSql;
export type Queries = Database | Transaction;

export const connectionOptions = { onnotice: (): void => {}, connect_timeout: 5, backoff: (): number => 0.2 };

export function connectDatabase(url: string): Database {
  return postgres(url, {
    ...connectionOptions,
    max: 10,
    // A process frozen inside a transaction would otherwise hold a task's row against its successor for ever.
    // Once a log is long, Postgres would compile each read of it, which takes five times as long as the read.
    connection: { application_name: 'berth', idle_in_transaction_session_timeout: 10_000, jit: 'off' },
  });
}

const connectionCodes = /^(E(CONN|PIPE|TIMEDOUT|HOST|NET|NOTFOUND|AI_AGAIN)|CONNECT|08|53|57P|25P03|25006|40001|40P01)/;

/** Whether the database failed, not the statement, so that the same statement may work later. */
export function isUnavailable(error: unknown): boolean {
  return error instanceof Error && 'code' in error && connectionCodes.test(String(error.code));
}

export async function pingDatabase(sql: Database): Promise<void> {
  await sql`select 1`;
}
