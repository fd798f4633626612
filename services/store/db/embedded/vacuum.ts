import type { Database } from '../database.ts';

interface Changed {
  /** Postgres has quoted it. */
  name: string;
  needs_vacuum: boolean;
  needs_analyze: boolean;
}

/** A vacuum reads all of a table's indexes, so a large table waits until a share of it has changed. */
const vacuumShare = 0.02;
const analyzeShare = 0.2;

/**
 * Vacuums the tables that have changed enough, by Postgres's own counts, which is what autovacuum would do. Those counts
 * are lost in a crash. A table is then caught up at its next vacuum, which visits every page that has ever been left.
 */
export async function vacuumChanged(
  sql: Database,
  { isThorough, needsRoom }: { isThorough: boolean; needsRoom: boolean },
  pause: () => Promise<void>,
): Promise<void> {
  const leastRows = isThorough ? 50 : 500;
  const tables = await sql<Changed[]>`
    select * from (
      select oid::regclass::text as name,
        pg_stat_get_dead_tuples(oid) + pg_stat_get_ins_since_vacuum(oid) > ${leastRows}::integer + ${vacuumShare}::float8 * reltuples
          or (${needsRoom} and pg_stat_get_dead_tuples(oid) > 0)
          or age(relfrozenxid) > current_setting('vacuum_freeze_table_age')::integer as needs_vacuum,
        pg_stat_get_mod_since_analyze(oid) > ${leastRows}::integer + ${analyzeShare}::float8 * reltuples
          and relkind = 'r' and ${isThorough} as needs_analyze
      from pg_class where relkind in ('r', 't')
    ) tables where needs_vacuum or needs_analyze`;
  for (const { name, needs_vacuum, needs_analyze } of tables) {
    // A table's long values are in a table of their own, which is listed apart.
    if (needs_vacuum) await sql.unsafe(`vacuum (process_toast false) ${name}`).then(pause);
    if (needs_analyze) await sql.unsafe(`analyze ${name}`).then(pause);
  }
}
