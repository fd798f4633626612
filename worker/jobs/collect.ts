import { existsSync } from 'node:fs';
import { readdir, rm, stat, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { packSleepingLogs } from '../../services/log/pack.ts';
import { forgetOldAuditEntries } from '../../services/store/accounts/audit.ts';
import { forgetOldDeliveries } from '../../services/store/automation/deliveries.ts';
import { deleteUnusedChunks } from '../../services/store/blobs/chunks.ts';
import { deleteUnusedImages } from '../../services/store/blobs/images.ts';
import { deleteLooseObjects } from '../../services/store/blobs/objects.ts';
import { deleteUnusedUploads } from '../../services/store/blobs/uploads.ts';
import { dropStoppedSandboxes } from '../../services/store/checkpoints/stopped-sandboxes.ts';
import { forgetOldKeys } from '../../services/store/db/idempotency.ts';
import { dropOldSetups } from '../../services/store/environments/setup-caches.ts';
import { forgetOldClaims } from '../../services/store/following/claims.ts';
import { heldLeases, releaseAbandonedLeases } from '../../services/store/leases/leases.ts';
import { forgetOldWorkers, sandboxesInUse } from '../../services/store/leases/workers.ts';
import { deleteExpiredTasks } from '../../services/store/tasks/delete-task.ts';
import { eraseLooseHistories } from '../../services/store/tasks/loose-histories.ts';
import { forgetOldUsage } from '../../services/store/tasks/overview.ts';
import type { Pool } from '../provision/spares/pool.ts';
import type { WorkerDeps } from '../task/context.ts';
import { collectMirrors } from './collect-mirrors.ts';

// A sandbox or a lease is on a row before anything is made for it. Each collector lists what exists first and asks the
// database second, so what it lists and no row names is retired for good. Any number of workers may collect at once.

async function collectSandboxes(deps: WorkerDeps, pool: Pool, onListed?: (ms: number) => void): Promise<void> {
  const { sql, driver } = deps;
  await Promise.all([pool.retireStrays(), destroySurplusSandboxes(deps)]);
  const startedAt = Date.now();
  const sandboxes = await driver.list();
  onListed?.(Date.now() - startedAt);
  const inUse = await sandboxesInUse(sql, sandboxes);
  await Promise.all(sandboxes.filter(({ id }) => !inUse.has(id)).map(({ id }) => driver.destroy(id)));
}

async function collectCheckpointRepos({ sql, settings }: WorkerDeps): Promise<void> {
  const root = join(settings.dataDir, 'vaults');
  const names = existsSync(root) ? await readdir(root) : [];
  await releaseAbandonedLeases(sql);
  const held = new Set((await heldLeases(sql)).map(({ taskId, epoch }) => `${taskId}.${epoch}`));
  // The name of one for another of the task's repositories has a third part.
  for (const name of names)
    if (!held.has(name.split('.', 2).join('.'))) await rm(join(root, name), { recursive: true, force: true });
}

/** Pushes, SSH keys and uploads remove their own scratch folders unless their worker dies. None needs one for an hour. */
async function collectScratch({ settings }: WorkerDeps, name: string): Promise<void> {
  const root = join(settings.dataDir, name);
  for (const path of (existsSync(root) ? await readdir(root) : []).map((each) => join(root, each))) {
    const madeAt = (await stat(path).catch(() => null))?.mtimeMs ?? Date.now();
    if (Date.now() - madeAt > 3_600_000) await rm(path, { recursive: true, force: true });
  }
}

async function runAll({ log }: WorkerDeps, jobs: Promise<void>[]): Promise<void> {
  for (const result of await Promise.allSettled(jobs)) {
    if (result.status === 'rejected')
      log.warn(`Collecting leftovers failed, and will be tried again: ${result.reason}`);
  }
}

/** Clears away what a crash, a deletion or a rewind left where this worker can reach. */
export function collectLeftovers(deps: WorkerDeps, pool: Pool, onListed?: (ms: number) => void): Promise<void> {
  return runAll(deps, [
    collectSandboxes(deps, pool, onListed),
    collectCheckpointRepos(deps),
    deleteLooseObjects(deps.sql),
    ...['pushes', 'keys', 'uploads'].map((name) => collectScratch(deps, name)),
  ]);
}

/**
 * Deletes expired rows, mirrors and images. It reads whole tables, so it should run seldom. The jobs take turns, because
 * on the embedded database a request would wait for all that were begun together.
 */
export async function collectRows(deps: WorkerDeps, signal: AbortSignal): Promise<void> {
  const { sql, driver, settings } = deps;
  const { retentionDays } = settings;
  const jobs: (() => Promise<void>)[] = [
    (): Promise<void> => forgetOldKeys(sql),
    (): Promise<void> => forgetOldClaims(sql),
    (): Promise<void> => forgetOldWorkers(sql, settings.graceSeconds),
    (): Promise<void> => forgetOldDeliveries(sql),
    (): Promise<void> => forgetOldUsage(sql),
    (): Promise<void> => forgetOldAuditEntries(sql, settings.auditDays),
    (): Promise<void> => dropOldSetups(sql),
    // This also deletes the layers that the old setups leave.
    (): Promise<void> => eraseLooseHistories(sql),
    async (): Promise<void> => (retentionDays === null ? undefined : await deleteExpiredTasks(sql, retentionDays)),
    (): Promise<void> => deleteUnusedImages(sql),
    (): Promise<void> => deleteUnusedUploads(sql).then(() => deleteUnusedChunks(sql)),
    (): Promise<void> => packSleepingLogs(sql, signal),
    (): Promise<void> => collectMirrors(sql, settings.dataDir),
    async (): Promise<void> => await driver.builder?.collect(),
  ];
  for (const job of jobs) if (!signal.aborted) await runAll(deps, [job()]);
}

/**
 * Destroys stopped sandboxes until they are few enough, and take no more than half as much space as is free. The free
 * space is that of the data folder, which on most hosts is on the same disk as the engine's.
 */
export async function destroySurplusSandboxes({ sql, driver, settings }: WorkerDeps): Promise<void> {
  const { bavail, bsize } = await statfs(settings.dataDir);
  const most = { count: settings.stoppedSandboxes, bytes: (bavail * bsize) / 2 };
  for (const id of await dropStoppedSandboxes(sql, driver.host, most)) await driver.destroy(id);
}
