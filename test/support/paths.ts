import { accessSync, chmodSync, constants, mkdirSync, mkdtempSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const checkout = fileURLToPath(new URL('../..', import.meta.url)).replace(/\/$/, '');

/** The folder that holds everything a test run makes. The janitor removes it. */
export function runFolder(): string {
  const folder = process.env.BERTH_TEST_FOLDER;
  if (!folder) throw new Error('The test hosts are not set up. Run this through vitest, with a config from the root.');
  return folder;
}

/** A new folder that lasts until the end of the run, at the latest. */
export function tempFolder(name = 'temp'): string {
  const folder = mkdtempSync(join(runFolder(), `${name}-`));
  // Postgres and the sandboxes run as other users when the tests run as root.
  chmodSync(folder, 0o755);
  return folder;
}

/** For things that are slow to make and worth keeping between runs and checkouts. */
export function cacheFolder(): string {
  const folder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'berth-test');
  mkdirSync(folder, { recursive: true });
  return folder;
}

export function findProgram(name: string, firstFolders: string[] = []): string | undefined {
  const folders = [...firstFolders, ...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', '/sbin'];
  return folders.map((folder) => join(folder, name)).find(isExecutable);
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
