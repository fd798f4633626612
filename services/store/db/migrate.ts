import { tasksAndEvents } from '../migrations/001-tasks.ts';
import { inbox } from '../migrations/002-inbox.ts';
import { environments } from '../migrations/003-environments.ts';
import { accounts } from '../migrations/004-accounts.ts';
import { speed } from '../migrations/005-speed.ts';
import { automation } from '../migrations/006-automation.ts';
import { hosting } from '../migrations/007-hosting.ts';
import { teams } from '../migrations/008-teams.ts';
import { pushedBranches } from '../migrations/009-pushed-branches.ts';
import { policyInForce } from '../migrations/010-policy-in-force.ts';
import { personalEnvironments } from '../migrations/011-personal-environments.ts';
import { disks } from '../migrations/012-disks.ts';
import { builtImages } from '../migrations/013-built-images.ts';
import { dateItems, dropOldLog, frameOldEvents, logTables, splitTasks } from '../migrations/014-log.ts';
import { commitsAndRepositories } from '../migrations/015-commits.ts';
import { forgeApps } from '../migrations/016-forge-apps.ts';
import { following } from '../migrations/017-following.ts';
import { providers } from '../migrations/018-providers.ts';
import { passkeys } from '../migrations/019-passkeys.ts';
import { looseHistories } from '../migrations/020-loose-histories.ts';
import { expectedMessages } from '../migrations/021-expected-messages.ts';
import type { Database, Queries, Transaction } from './database.ts';

/** A migration of rows. `batch` does a bounded part of the work, and is run again until it affects no row. */
interface Conversion {
  converts: string;
  batch: string;
}

/** Append only: a released migration is never edited. */
export const migrations: readonly (string | Conversion)[] = [
  tasksAndEvents,
  inbox,
  environments,
  accounts,
  speed,
  automation,
  hosting,
  teams,
  pushedBranches,
  policyInForce,
  personalEnvironments,
  disks,
  builtImages,
  logTables,
  { converts: 'tasks', batch: splitTasks },
  { converts: 'events', batch: frameOldEvents },
  { converts: 'items', batch: dateItems },
  dropOldLog,
  commitsAndRepositories,
  forgeApps,
  following,
  providers,
  passkeys,
  looseHistories,
  expectedMessages,
];

const migrationLock = 0x62_65_72_74;

/** Throws for a schema that is newer than this release. */
export async function countApplied(sql: Queries): Promise<number> {
  const { count } = await sql`select version from migrations`;
  if (count <= migrations.length) return count;
  throw new Error(`its schema is version ${count}, and this release knows ${migrations.length}. Upgrade Berth`);
}

/**
 * Applies the pending migrations, but stops after one batch of a conversion that has work to do, and returns what that
 * converts. Processes that start together take turns.
 */
export async function applyMigrations(tx: Transaction): Promise<string | undefined> {
  await tx`select pg_advisory_xact_lock(${migrationLock})`;
  await tx`create table if not exists migrations (version integer primary key, at timestamptz not null default now())`;
  const applied = await countApplied(tx);
  for (const [index, migration] of migrations.entries()) {
    if (index < applied) continue;
    if (typeof migration === 'string') await tx.unsafe(migration).simple();
    else if ((await tx.unsafe(migration.batch)).count > 0) return migration.converts;
    await tx`insert into migrations (version) values (${index + 1})`;
  }
  return undefined;
}

/** Each batch commits by itself, so a process that is killed loses only the one in hand, and the next start goes on. */
export async function migrate(sql: Database, report: (message: string) => void = (): void => {}): Promise<void> {
  for (let last: string | undefined; ; ) {
    const converting = await sql.begin(applyMigrations);
    if (!converting) return;
    if (converting !== last) report(`Converting the stored ${converting} to this release's format`);
    last = converting;
  }
}

export interface ServerFacts {
  version: string;
  isEmpty: boolean;
  /** Migrations that the next start will make. */
  pending: number;
  /** Whether a session has the settings that `connectDatabase` asks for. */
  isTuned: boolean;
}

/** Changes nothing. Throws for a schema that is newer than this release. */
export async function describeServer(sql: Database): Promise<ServerFacts> {
  const [facts] = await sql<[Omit<ServerFacts, 'pending'>]>`
    select split_part(current_setting('server_version'), ' ', 1) as version, to_regclass('migrations') is null as "isEmpty",
      current_setting('jit') = 'off' and current_setting('idle_in_transaction_session_timeout') <> '0' as "isTuned"`;
  return { ...facts, pending: migrations.length - (facts.isEmpty ? 0 : await countApplied(sql)) };
}
