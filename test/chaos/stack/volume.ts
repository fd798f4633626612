import { appendFile, rm, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isRoot } from '../../support/hosts/packages.ts';
import { eventually, tempFolder } from '../../support/index.ts';
import { startProcess, type TestProcess } from '../../support/start-process.ts';
import { stopWithTest } from '../../support/stop-with-test.ts';
import script from './hold-volume.sh';

/** A file system in memory, mounted only in a namespace of the run's own. */
export interface Volume {
  /** Its top folder, as a program in the namespace sees it. */
  inside: string;
  /** The same folder, as any other program of the volume's user sees it. */
  outside: string;
  /** The start of a command that runs a program in the namespace. */
  enter: string[];
  /** Leaves no byte free while the job runs, whatever is deleted meanwhile, and then gives the room back. */
  fill(job: () => Promise<unknown>): Promise<void>;
}

export const hasVolumes = process.platform === 'linux';

/** Only what is used takes memory. */
const volumeBytes = 4 * 2 ** 30;
const lastBytes = 8 * 2 ** 20;
const refillMs = 50;

function plainFolder(name: string): Volume {
  const folder = tempFolder(name);
  return { inside: folder, outside: folder, enter: [], fill: () => Promise.reject(new Error('Volumes need Linux')) };
}

async function keep(program: string, args: string[]): Promise<TestProcess> {
  const kept = startProcess(program, args, { cwd: '/', stopSignal: 'SIGTERM' });
  stopWithTest(async () => void (await kept.stop()));
  await kept.printed(/^ready/);
  return kept;
}

/** Root may name another `user` who is to reach the volume from outside. It ends with the test. */
export async function startVolume(name: string, user?: { uid: number; gid: number }): Promise<Volume> {
  if (!hasVolumes) return plainFolder(name);
  const folder = tempFolder(name);
  // Root needs no user namespace, and in one its sandboxes could have only a single user.
  const unshare = ['--mount', ...(isRoot ? [] : ['--map-root-user'])];
  const holder = await keep('unshare', [...unshare, 'sh', '-c', script, 'sh', folder, `${volumeBytes}`]);
  const enter = [`--target=${holder.pid}`, '--mount', ...(isRoot ? [] : ['--user', '--preserve-credentials'])];
  // A user other than root can look into the namespace only through a process of its own.
  const inside = user
    ? await keep('nsenter', [
        ...enter,
        `--setuid=${user.uid}`,
        `--setgid=${user.gid}`,
        'sh',
        '-c',
        'echo ready; exec cat',
      ])
    : holder;
  const top = `/proc/${inside.pid}/root${folder}`;
  const filler = join(top, 'filler');

  async function resize(bytes: number): Promise<void> {
    holder.stdin.write(`${bytes}\n`);
    await eventually(() => statfs(top).then(({ blocks, bsize }) => blocks * bsize === bytes), { deadlineMs: 2000 });
  }

  async function takeWhatIsFree(): Promise<void> {
    for (let room = await statfs(top); room.bavail > 0; room = await statfs(top)) {
      await appendFile(filler, Buffer.alloc(room.bavail * room.bsize)).catch((error: NodeJS.ErrnoException) => {
        if (error.code !== 'ENOSPC') throw error;
      });
    }
  }

  return {
    inside: folder,
    outside: top,
    enter: ['nsenter', ...enter],
    async fill(job) {
      try {
        // Shrinking first saves writing gigabytes. It fails if the volume has grown past the new size meanwhile.
        await eventually(async () => {
          const { blocks, bfree, bsize } = await statfs(top);
          await resize((blocks - bfree) * bsize + lastBytes);
        });
        await takeWhatIsFree();
        const ended = job().then(() => true);
        while (!(await Promise.race([ended, sleep(refillMs, false)]))) await takeWhatIsFree();
      } finally {
        await rm(filler, { force: true });
        await eventually(() => resize(volumeBytes));
      }
    },
  };
}
