// Hosts differ in what they let an ordinary user do, so only a trial tells which sandbox one can run.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DiskFullError, namesFullDisk } from '../../../services/store/db/data-disk.ts';
import type { Machine, RootKind } from '../../relay/protocol.ts';
import { sudoIsOff } from '../driver.ts';
import { relayProgram } from './arguments.ts';
import { cureForBubblewrap } from './explain-failure.ts';
import { canGuardDevices, type Launcher, runAsSandboxRoot, runBubblewrap, sandboxArguments } from './launch.ts';
import { makeFolder, removeFolder } from './sandbox-folder.ts';
import { findSubordinateIds, ownName } from './user-ids.ts';

type Host = Pick<Launcher, 'toolkit' | 'dataDir' | 'systemLayer'>;

const checks: Record<RootKind, string> = {
  full: `${relayProgram} -e 'process.setuid(0)' && : >/usr/trial`,
  'single-user': `${relayProgram} -e 0 && unshare --map-user=0 --map-group=0 touch /usr/trial`,
  none: `${relayProgram} -e 0`,
};

/** Returns why it failed, or null. */
async function tryLauncher(launcher: Launcher): Promise<string | null> {
  const folder = join(launcher.dataDir, `trial-${randomUUID()}`);
  try {
    await makeFolder(folder, '', launcher.root);
    const check = ['/bin/sh', '-c', `${checks[launcher.root]} && git --version`];
    await runBubblewrap(launcher, [...(await sandboxArguments(launcher, folder)), ...check]);
    return null;
  } catch (error) {
    return (error as Error).message.replace(/\s+/g, ' ').trim().slice(0, 300);
  } finally {
    await removeFolder(folder, (command) => runAsSandboxRoot(launcher, command));
  }
}

function describeLimitation(root: RootKind, failures: Map<RootKind, string>): string | null {
  if (root === 'full') return null;
  if (root === 'single-user') {
    const failure = failures.has('full') ? ` (${failures.get('full')})` : '';
    return `Sandboxes here have one user, so su, and packages that start a server under an account of its own, fail${failure}. On the host, install the uidmap package, give ${ownName()} 65,536 ids in /etc/subuid and /etc/subgid, and restart Berth.`;
  }
  if (!failures.has('single-user')) return sudoIsOff;
  return `Sandboxes here have no root, since bubblewrap could not make the system writable (${failures.get('single-user')}). That needs Linux 5.11, bubblewrap 0.11, util-linux 2.36, no mount under /usr, and BERTH_DATA_DIR on a local disk such as ext4. Or use Docker.`;
}

/**
 * Finds the fullest root that works. Each `bwrap` is tried, as some systems let only their own make user namespaces.
 */
export async function chooseLauncher(
  host: Host,
  programs: string[],
  unprivileged: boolean,
): Promise<{ launcher: Launcher; machine: Machine }> {
  const [ids, guardsDevices] = await Promise.all([findSubordinateIds(), canGuardDevices()]);
  const kinds: RootKind[] = unprivileged ? ['none'] : ids ? ['full', 'single-user', 'none'] : ['single-user', 'none'];
  const failures = new Map<RootKind, string>();
  for (const root of kinds) {
    for (const program of programs.filter(existsSync)) {
      for (const opensLowPorts of [true, false]) {
        const launcher = {
          ...host,
          program,
          root,
          opensLowPorts,
          guardsDevices,
          subordinateIds: root === 'full' ? ids : null,
        };
        const failure = await tryLauncher(launcher);
        if (failure === null) return { launcher, machine: { root, limitation: describeLimitation(root, failures) } };
        // Such a failure says nothing of the host, and a lesser sandbox would stay in use long after there was room.
        // The kernel gives the same error for a namespace that is over its limit.
        if (namesFullDisk(failure) && !/namespace|unshare/.test(failure)) throw new DiskFullError();
        if (!opensLowPorts && !failures.has(root)) failures.set(root, failure);
      }
    }
  }
  const failure = failures.get('none') ?? 'no bwrap was found';
  throw new Error(`Bubblewrap cannot start a sandbox: ${failure}. ${cureForBubblewrap(failure)}`);
}
