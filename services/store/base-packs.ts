import type { Database } from './database.ts';

/** Part of a repository's history, kept so that a task can wake whatever becomes of the remote. */
export interface BasePack {
  tips: string[];
  /** The commits at which a shallow repository's history stops. */
  shallow: string;
  hashes: string[];
}

export async function readBaseTips(sql: Database, repo: string): Promise<Set<string>> {
  const rows = await sql<{ tips: string[] }[]>`select tips from base_packs where repo = ${repo}`;
  return new Set(rows.flatMap((row) => row.tips));
}

/** Oldest first. Each needs those before it. */
export async function readBasePacks(sql: Database, repo: string): Promise<BasePack[]> {
  return await sql<BasePack[]>`
    select tips, shallow, array(select hash from base_chunks where pack_id = id order by position) as hashes
    from base_packs where repo = ${repo} order by id`;
}

/** Adds nothing once the repository's last task has been deleted. */
export async function addBasePack(sql: Database, repo: string, { tips, shallow, hashes }: BasePack): Promise<void> {
  await sql`
    with pack as (
      insert into base_packs (repo, tips, shallow)
      select ${repo}, ${tips}::text[], ${shallow} where exists (select from tasks where repo = ${repo})
      returning id
    )
    insert into base_chunks (pack_id, position, hash)
    select id, position, hash from pack, unnest(${hashes}::text[]) with ordinality as chunk (hash, position)`;
}
