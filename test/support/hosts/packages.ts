import { findProgram } from '../paths.ts';
import { run } from '../run.ts';

export const isRoot = process.getuid?.() === 0;

/** Here a missing host is installed, and one that still cannot start fails the run. */
export const skipsNothing = isRoot || Boolean(process.env.CI);

let queue: Promise<unknown> = Promise.resolve();
let updated = false;

function apt(...args: string[]): Promise<string> {
  const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-o', 'DPkg::Lock::Timeout=300', ...args];
  return isRoot ? run('env', command) : run('sudo', ['--non-interactive', 'env', ...command]);
}

async function install(packages: string[]): Promise<void> {
  console.error(`Installing ${packages.join(', ')} for the tests`);
  if (!updated) await apt('update');
  updated = true;
  await apt('install', '--yes', '--no-install-recommends', ...packages);
}

/** Finds a program, installing its Debian package where that is allowed. */
export async function needProgram(name: string, debianPackage: string, find = findProgram): Promise<string> {
  if (!find(name) && skipsNothing) {
    // Hosts start side by side, and apt runs one at a time.
    const turn = queue.then(() => (find(name) ? undefined : install([debianPackage])));
    queue = turn.catch(() => {});
    await turn;
  }
  const path = find(name);
  if (!path) throw new Error(`${name} is not installed (on Debian: apt-get install ${debianPackage})`);
  return path;
}
