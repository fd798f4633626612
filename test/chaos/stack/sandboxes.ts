import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { dockerClient, run } from '../../support/index.ts';
import { descendantsOf } from './processes.ts';
import type { Volume } from './volume.ts';

/** This run's sandboxes, found without asking Berth. A kill throws unless it ended something. */
export interface Sandboxes {
  /** Dead ones too, for as long as anything of them is left. */
  list(): Promise<{ id: string; taskId: string }[]>;
  kill(id: string): Promise<void>;
  killAppServer(id: string): Promise<void>;
  commandLines(id: string): Promise<string[]>;
  /** Takes Berth's id for the sandbox. */
  removeStopped(sandbox: { id: string; taskId: string }): Promise<void>;
  removeAll(): Promise<void>;
}

export function bubblewrapSandboxes(data: Volume): Sandboxes {
  const root = join(data.outside, 'sandboxes');
  const pidOf = async (id: string): Promise<number> => {
    const pid = Number(await readFile(join(root, id, 'pid'), 'utf8'));
    // The number of a sandbox that has ended may have gone to a stranger.
    if (!(await readFile(`/proc/${pid}/cmdline`, 'utf8')).includes(join(data.inside, 'sandboxes', id)))
      throw new Error(`${id} has ended`);
    return pid;
  };
  const kill = async (id: string): Promise<void> => void process.kill(-(await pidOf(id)), 'SIGKILL');
  const list: Sandboxes['list'] = async () => {
    const owned = (await readdir(root).catch(() => [])).map(async (id) => {
      const owner = await readFile(join(root, id, 'owner'), 'utf8').catch(() => '');
      return { id, taskId: owner.split(' ')[1] ?? '' };
    });
    return await Promise.all(owned);
  };
  return {
    list,
    kill,
    async killAppServer(id) {
      const found = descendantsOf(await pidOf(id)).find(({ commandLine }) => commandLine.endsWith('codex app-server'));
      if (!found) throw new Error(`${id} has no App Server`);
      process.kill(found.pid, 'SIGKILL');
    },
    commandLines: async (id) => descendantsOf(await pidOf(id)).map(({ commandLine }) => commandLine),
    async removeStopped({ id }) {
      // Overlayfs leaves a folder that not even its owner may read.
      await run('chmod', ['-R', 'u+rwX', join(root, id)]);
      await rm(join(root, id), { recursive: true });
    },
    removeAll: async () => void (await Promise.allSettled((await list()).map(({ id }) => kill(id)))),
  };
}

const killCodex = 'cd /proc; for p in [0-9]*; do [ "$(cat $p/comm)" = codex ] && kill -9 $p && echo killed; done';

/** The engine may be shared, so only this installation's containers count. */
export function dockerSandboxes(installation: string): Sandboxes {
  const docker = dockerClient();
  const list: Sandboxes['list'] = async () => {
    const filters = { label: [`berth.installation=${installation}`, 'berth.task'] };
    const containers = await docker.listContainers({ all: true, filters });
    return containers.map(({ Id, Labels }) => ({ id: Id, taskId: Labels['berth.task'] ?? '' }));
  };
  return {
    list,
    kill: async (id) => void (await docker.getContainer(id).kill()),
    async killAppServer(id) {
      const exec = await docker.getContainer(id).exec({ Cmd: ['sh', '-c', killCodex], AttachStdout: true });
      if (!(await text(await exec.start({}))).includes('killed')) throw new Error(`${id} has no App Server`);
    },
    async commandLines(id) {
      const { Processes }: { Processes: string[][] } = await docker.getContainer(id).top();
      return Processes.map((columns) => columns.join(' '));
    },
    async removeStopped({ taskId }) {
      const stopped = (await list()).find((each) => each.taskId === taskId);
      if (!stopped) throw new Error(`Task ${taskId} has no container`);
      await docker.getContainer(stopped.id).remove({ v: true });
    },
    async removeAll() {
      await Promise.allSettled(
        (await list()).map(({ id }) => docker.getContainer(id).remove({ force: true, v: true })),
      );
    },
  };
}
