import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import type { Item } from '../../services/contract/index.ts';
import { readEvents, readHeads } from '../../services/log/read.ts';
import { gitEnv } from '../support/git.ts';
import { run, tempFolder } from '../support/index.ts';
import { insist } from './load/insist.ts';
import { baseFiles } from './load/work.ts';
import { readRemote } from './read-remote.ts';
import type { FinalState, FinalTask, TaskRecord } from './record.ts';
import { listProcesses } from './stack/processes.ts';
import type { Stack } from './stack/start-stack.ts';

/** What a deployment whose tasks are all asleep should have none of. */
export async function readLeftovers({ sql, sandboxes, data }: Stack): Promise<FinalState['leftovers']> {
  const leases =
    await sql`select id from tasks join leases using (id) where lease_owner is not null or sandbox_id is not null`;
  const commands = await sql`select task_id, kind from commands`;
  const spares =
    await sql`select spares.id from spares join workers on workers.id = worker_id where alive_until > now()`;
  // A bubblewrap sandbox goes by Berth's id for it, and a container by the engine's.
  const stopped = await sql`select id, task_id from stopped_sandboxes where disk is not null`;
  const isSpare = (text: string): boolean => spares.some(({ id }) => text.includes(id));
  return {
    sandboxes: (await sandboxes.list())
      .filter(
        ({ id, taskId }) =>
          !isSpare(id) && !stopped.some((one) => one.id === id || (one.task_id === taskId && id.length === 64)),
      )
      .map(({ id, taskId }) => `${id} of task ${taskId}`),
    // Bubblewrap's arguments name the data folder, and so do those of a worker's git.
    processes: listProcesses()
      .filter(({ commandLine }) => commandLine.includes(`${data.inside}/`) && !isSpare(commandLine))
      .map(({ pid, commandLine }) => `${pid} ${commandLine.slice(0, 200)}`),
    vaults: await readdir(join(data.outside, 'vaults')).catch(() => []),
    leases: leases.map(({ id }) => id),
    commands: commands.map(({ task_id, kind }) => `${kind} of task ${task_id}`),
  };
}

async function readTree(patch: string): Promise<Record<string, string> | null> {
  // Git refuses an empty patch.
  if (!patch) return { ...baseFiles };
  const folder = tempFolder('tree');
  try {
    await Promise.all(Object.entries(baseFiles).map(([name, text]) => writeFile(join(folder, name), text)));
    if ((await run('git', ['apply'], { cwd: folder, env: gitEnv, input: patch }).catch(() => null)) === null)
      return null;
    const names = await readdir(folder);
    return Object.fromEntries(
      await Promise.all(names.map(async (name) => [name, await readFile(join(folder, name), 'utf8')])),
    );
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function readTask({ sql, client }: Stack, id: string): Promise<Pick<FinalTask, 'task' | 'log' | 'items'>> {
  const log = await readEvents(sql, id, 0, (await readHeads(sql, [id])).get(id) ?? 0);
  const items: Item[] = [];
  for (let before: string | null | undefined; before !== null; ) {
    const cursor: string | undefined = before;
    const page = await insist((options) => client.readTimeline(id, { ...options, before: cursor }));
    items.push(...page.items);
    before = page.next;
  }
  return {
    task: await insist((options) => client.readTask(id, options)),
    log,
    items: items.sort((a, b) => a.seq - b.seq),
  };
}

/** Reads every task that Berth has, whether or not anyone asked for it. */
export async function readFinalState(stack: Stack, recorded: TaskRecord[]): Promise<FinalState> {
  const state: FinalState = { tasks: {}, leftovers: await readLeftovers(stack) };
  const remotes = new Map([...new Set(recorded.map(({ repo }) => repo))].map((repo) => [repo, readRemote(repo)]));
  await pLimit(4).map(await stack.sql<{ id: string }[]>`select id from tasks`, async ({ id }) => {
    const { name = '', repo = '', patches = [], pushes = [] } = recorded.find((task) => task.id === id) ?? {};
    const files = new Map<string, Record<string, string> | null>();
    for (const { patch } of [...patches, ...pushes]) if (!files.has(patch)) files.set(patch, await readTree(patch));
    state.tasks[id] = {
      ...(await readTask(stack, id)),
      trees: patches.map(({ seq, patch }) => ({ seq, files: files.get(patch) ?? null })),
      pushedFiles: pushes.map(({ patch }) => files.get(patch) ?? null),
      branch: (await (await remotes.get(repo))?.(name)) ?? [],
    };
  });
  return state;
}
