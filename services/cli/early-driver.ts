// A driver tries its sandbox or its engine as it opens, and needs the installation's id, which is in the database. So
// the data folder remembers that id, and the driver can open while the database does.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { SandboxDriver } from '../../worker/sandbox/driver.ts';

type OpenDriver = (installationId: string) => Promise<SandboxDriver>;

/** Returns a function that gives the driver for the true id, which differs if the database has been replaced. */
export async function openDriverEarly(dataDir: string, open: OpenDriver): Promise<OpenDriver> {
  const file = join(dataDir, 'last-installation');
  const lastId = await readFile(file, 'utf8').catch(() => '');
  const early = lastId ? open(lastId) : undefined;
  const settled = early?.catch(() => {});
  return async (installationId) => {
    if (early && installationId === lastId) return await early;
    await settled;
    // The file only saves time, so a disk that cannot take it does not stop the start.
    await writeFile(file, installationId).catch(() => {});
    return await open(installationId);
  };
}
