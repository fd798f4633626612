import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, git, makeRepo } from '../support/index.ts';
import { applyFaults } from './faults/apply-faults.ts';
import type { PlannedFault } from './faults/schedule.ts';
import { Crowd } from './load/crowd.ts';
import { startChaosModel } from './load/model.ts';
import { User } from './load/user.ts';
import type { Watcher } from './load/watcher.ts';
import { baseFiles } from './load/work.ts';
import { readFinalState, readLeftovers } from './read-final-state.ts';
import type { OutsideRecord, Run } from './record.ts';
import { startRemote } from './stack/remote.ts';
import { type Stack, type StackOptions, startStack } from './stack/start-stack.ts';
import { timeHandOvers } from './time-hand-overs.ts';

export interface ChaosOptions extends Omit<StackOptions, 'model'> {
  seed: number;
  plan: PlannedFault[];
  /** Tasks under way at once. */
  users: number;
  /** How long anything may take to settle before it counts as stuck. */
  patienceMs?: number;
  /** How many times each worker is redeployed after the faults, to be timed. */
  handOverRounds?: number;
  /** Is called now and then while the users work. */
  onProgress?: (record: OutsideRecord) => void;
}

const progressMs = 30_000;
/** Every task adds a branch, which each later task of that repository has to fetch. */
const tasksPerRepo = 20;
/** A finished task's streams close after this, or each kill of an API process would cut all that the run has opened. */
const lingerMs = 15_000;

async function makeRemoteRepo(): Promise<string> {
  const repo = await makeRepo(baseFiles);
  await git(repo, 'config', 'receive.autogc', 'false');
  return repo;
}

/** Waits for what should follow by itself. What does not is left for the checker to name. */
async function settle(stack: Stack, users: User[], deadlineMs: number): Promise<void> {
  const until = (holds: () => Promise<boolean>): Promise<unknown> => eventually(holds, { deadlineMs }).catch(() => {});
  await until(async () => (await readLeftovers(stack)).leases.length === 0);
  // A worker collects leftovers as it starts, which saves waiting for the next round.
  await stack.workers[0]?.restart();
  await until(async () => Object.values(await readLeftovers(stack)).flat().length === 0);
  const seqs = new Map((await stack.sql`select id, seq from fences`).map(({ id, seq }) => [id, seq]));
  const behind = (): Watcher[] =>
    users.flatMap(({ record, watchers }) => watchers.filter(({ seq }) => seq < seqs.get(record.id)));
  await Promise.all(behind().map((watcher) => watcher.resume()));
  await until(async () => behind().length === 0);
}

/** Keeps users at work until every fault has been applied, lets their tasks finish, and gathers the evidence. */
export async function runChaos({
  seed,
  plan,
  users: atOnce,
  patienceMs = 180_000,
  handOverRounds = 0,
  onProgress,
  ...rest
}: ChaosOptions): Promise<Run> {
  const model = await startChaosModel();
  const [stack, remote] = await Promise.all([startStack({ ...rest, model }), startRemote()]);
  const crowd = new Crowd();
  const repos: Promise<string>[] = [];
  const blank = { tasks: [], faults: [], missedFaults: [], handOvers: [], refusedWrites: 0, processes: [] };
  const record: OutsideRecord = { ...blank, modelKey: model.apiKey };
  const calm = new AbortController();
  setMaxListeners(0, calm.signal);
  const users: User[] = [];
  const keepWorking = async (): Promise<void> => {
    while (!calm.signal.aborted) {
      const place = Math.floor(users.length / tasksPerRepo);
      repos[place] ??= makeRemoteRepo();
      const folder = await repos[place];
      const repo = { folder, url: remote.url(folder) };
      const deps = { client: stack.client, model, crowd, repo, seed, calm: calm.signal, patienceMs };
      const user = new User(deps, `t${users.length + 1}`);
      users.push(user);
      record.tasks.push(user.record);
      await user.work();
      sleep(lingerMs, user.watchers, { signal: calm.signal }).then(
        (watchers) => Promise.all(watchers.map((watcher) => watcher.stop())),
        () => {},
      );
      // The run has failed, and a Berth that refuses everything must not be asked in a tight loop.
      if (!user.record.id) return;
    }
  };
  const disturb = async (): Promise<void> => {
    await applyFaults(plan, { stack, model, remote, crowd, record });
    if (record.missedFaults.length === 0) record.handOvers = await timeHandOvers(stack, handOverRounds);
  };
  const progress = setInterval(() => onProgress?.(record), progressMs);
  try {
    await Promise.all([disturb().finally(() => calm.abort()), ...Array.from({ length: atOnce }, keepWorking)]);
    await settle(stack, users, patienceMs / 3);
  } finally {
    clearInterval(progress);
    await Promise.all(users.flatMap(({ watchers }) => watchers.map((watcher) => watcher.stop())));
  }
  const state = await readFinalState(stack, record.tasks);
  record.refusedWrites = stack.apiProxy.refusedWrites() + stack.workerProxy.refusedWrites();
  record.processes = [...stack.apis, ...stack.workers].flatMap((member) => member.history);
  return { record, state };
}
