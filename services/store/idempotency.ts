import type { Database, Transaction } from './database.ts';
import { RefusedError } from './errors.ts';

export interface IdempotencyKey {
  key: string;
  /** A hash of the route and the body. */
  fingerprint: string;
}

export interface Written<T> {
  taskId: string;
  response: T;
}

/**
 * Runs a write in a transaction, once for each key. The key commits with the write, and a second caller waits on its
 * row, so two calls at the same moment also have one effect.
 */
export async function writeOnce<T>(
  sql: Database,
  once: IdempotencyKey | undefined,
  write: (tx: Transaction) => Promise<Written<T>>,
): Promise<Written<T>> {
  return await sql.begin(async (tx) => {
    if (!once) return await write(tx);
    const [kept] = await tx<{ fingerprint: string; task_id: string; response: string | null }[]>`
      insert into idempotency_keys (key, fingerprint) values (${once.key}, ${once.fingerprint})
      on conflict (key) do update set key = excluded.key
      returning fingerprint, task_id, response`;
    if (kept?.fingerprint !== once.fingerprint) {
      const detail = 'This Idempotency-Key was used for a different request. Give each request a key of its own.';
      throw new RefusedError('invalid', 'idempotency_key_reused', detail);
    }
    if (kept.response !== null) return { taskId: kept.task_id, response: JSON.parse(kept.response) as T };
    const written = await write(tx);
    await tx`
      update idempotency_keys set task_id = ${written.taskId}, response = ${JSON.stringify(written.response)}
      where key = ${once.key}`;
    return written;
  });
}

export async function forgetOldKeys(sql: Database): Promise<void> {
  await sql`delete from idempotency_keys where created_at < now() - interval '24 hours'`;
}
