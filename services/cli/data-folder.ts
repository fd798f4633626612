import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { access, constants, mkdir, readdir, readFile, rename, rm, symlink, writeFile } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { isWsl } from '../../worker/sandbox/wsl.ts';
import { makeSocketFolder } from '../store/db/embedded/socket-folder.ts';
import { StartError } from './start-error.ts';

export const embeddedFolder = (dataDir: string): string => join(dataDir, 'database');
export const movedFolder = (dataDir: string): string => join(dataDir, 'database-moved');

export function otherDiskCure(): string {
  const where = isWsl() ? 'in your Linux home, and not under /mnt' : "on this machine's own disk";
  return `Set BERTH_DATA_DIR to a folder ${where}.`;
}

export async function createDataFolder(dataDir: string): Promise<void> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    await access(dataDir, constants.W_OK);
  } catch (error) {
    throw new StartError(
      `The data folder cannot be used: ${(error as Error).message}. Set BERTH_DATA_DIR to a folder that you can write.`,
    );
  }
}

function isListening(path: string): Promise<boolean> {
  const socket = connect(path);
  return once(socket, 'connect')
    .then(
      () => true,
      (error: NodeJS.ErrnoException) => error.code !== 'ECONNREFUSED' && error.code !== 'ENOENT',
    )
    .finally(() => socket.destroy());
}

/**
 * Locks the data folder until this process ends, even by a crash. Each process listens on a socket of its own and then
 * tries the others', so of two that start together at least one sees the other.
 */
export async function lockDataFolder(dataDir: string): Promise<void> {
  const locks = join(dataDir, 'locks');
  await mkdir(locks, { recursive: true });
  // A socket's path is limited to about 100 bytes, so the folder is reached through a short symbolic link.
  const shortDir = await makeSocketFolder('berth-');
  const short = join(shortDir, 'l');
  try {
    await symlink(locks, short);
    const own = randomBytes(6).toString('hex');
    const lock = createServer((socket) => socket.destroy()).unref();
    await once(lock.listen(join(short, own)), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
      const cure = code === 'ENOSPC' ? 'Free some space on its disk.' : otherDiskCure();
      throw new StartError(`The lock on ${dataDir} is a Unix socket, which cannot be made there (${code}). ${cure}`);
    });
    for (const name of (await readdir(locks)).filter((other) => other !== own)) {
      if (await isListening(join(short, name))) {
        // Were this one left, a second try by this process would take it for another's.
        lock.close();
        throw new StartError(
          `Another berth serve is using ${dataDir}. Stop it, or give this one its own BERTH_DATA_DIR.`,
        );
      }
      await rm(join(locks, name), { force: true });
    }
  } finally {
    await rm(shortDir, { recursive: true });
  }
}

/** Reads a secret from the data folder, and generates it the first time. The caller must hold the folder's lock. */
export async function keptSecret(dataDir: string, name: string): Promise<string> {
  const path = join(dataDir, name);
  if (!existsSync(path)) {
    await writeFile(`${path}.new`, `${randomBytes(32).toString('base64url')}\n`, { mode: 0o600, flush: true });
    await rename(`${path}.new`, path);
  }
  return (await readFile(path, 'utf8')).trim();
}
