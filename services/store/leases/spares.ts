import type { Database, Transaction } from '../db/database.ts';

/** A collector gave the spare up, because its worker seemed to be dead. */
export class SpareGoneError extends Error {}

export async function addSpare(sql: Database, id: string, workerId: string): Promise<void> {
  await sql`insert into spares (id, worker_id) values (${id}, ${workerId})`;
}

export async function markSpareReady(sql: Database, id: string, ready = true): Promise<void> {
  const { count } = await sql`update spares set ready = ${ready} where id = ${id}`;
  if (count === 0) throw new SpareGoneError();
}

/** Commits with the step that puts the sandbox on a task. */
export async function takeSpare(tx: Transaction, id: string): Promise<void> {
  const { count } = await tx`delete from spares where id = ${id}`;
  if (count === 0) throw new SpareGoneError();
}

/** Returns false if the sandbox is no longer a spare. A task may have it, so it must not be destroyed. */
export async function retireSpare(sql: Database, id: string): Promise<boolean> {
  return (await sql`delete from spares where id = ${id}`).count > 0;
}

/** Retires the spares of dead workers, and those that this one has lost track of. */
export async function retireStraySpares(sql: Database, workerId: string, kept: string[]): Promise<void> {
  await sql`
    delete from spares where case
      when worker_id = ${workerId} then id <> all(${kept}::uuid[])
      else not exists (select from workers where workers.id = worker_id and alive_until > now())
    end`;
}
