import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

/**
 * Kills a sandbox by its arguments. Its `pid` file is not enough: its worker can die just before writing that, or be
 * still making it when another destroys it.
 */
export async function killStrays(folder: string): Promise<void> {
  const mount = `\0--bind\0${join(folder, 'state')}\0`;
  const kill = async (pid: string): Promise<void> => {
    const commandLine = await readFile(`/proc/${pid}/cmdline`, 'utf8');
    if (/^[^\0]*bwrap\0/.test(commandLine) && commandLine.includes(mount)) process.kill(Number(pid), 'SIGKILL');
  };
  // Any process can end meanwhile.
  await Promise.allSettled((await readdir('/proc')).filter((name) => /^\d+$/.test(name)).map(kill));
}
