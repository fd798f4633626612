import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { forgetOldKeys } from '../../services/store/idempotency.ts';
import { heldLeases } from '../../services/store/leases.ts';
import { forgetOldWorkers, sandboxesInUse } from '../../services/store/workers.ts';
import type { WorkerDeps } from './context.ts';

/**
 * Each list is made before the database is asked. A sandbox or a lease is on its task's row before anything of it
 * exists, so what is listed and not on a row has been retired for good.
 */
async function collectSandboxes({ sql, driver }: WorkerDeps): Promise<void> {
  const sandboxes = await driver.list();
  const inUse = await sandboxesInUse(sql, sandboxes);
  for (const { id } of sandboxes) if (!inUse.has(id)) await driver.destroy(id);
}

async function collectVaults({ sql, settings }: WorkerDeps): Promise<void> {
  const root = join(settings.dataDir, 'vaults');
  const names = existsSync(root) ? await readdir(root) : [];
  const held = new Set((await heldLeases(sql)).map(({ taskId, epoch }) => `${taskId}.${epoch}`));
  for (const name of names) if (!held.has(name)) await rm(join(root, name), { recursive: true, force: true });
}

/** Clears away what crashes leave behind. Any number of workers may do so at once. */
export async function collect(deps: WorkerDeps): Promise<void> {
  const { sql, settings, log } = deps;
  const jobs = [
    collectSandboxes(deps),
    collectVaults(deps),
    forgetOldKeys(sql),
    forgetOldWorkers(sql, settings.graceSeconds),
  ];
  for (const result of await Promise.allSettled(jobs)) {
    if (result.status === 'rejected')
      log.warn(`Collecting leftovers failed, and will be tried again: ${result.reason}`);
  }
}
