import { expect } from 'vitest';
import { isAtRest, type TaskStatus } from '../../services/contract/index.ts';
import { needProgram } from '../support/hosts/packages.ts';
import {
  type Berth,
  commit,
  git,
  lastOutput,
  type Model,
  need,
  run,
  script,
  serveGit,
  tempFolder,
  untilSpares,
} from '../support/index.ts';
import { now } from '../support/model/start-model.ts';
import { findProgram } from '../support/paths.ts';
import { sandbox, untilQuiet } from './conditions.ts';
import { startTunedCodex } from './tuned-codex.ts';

export interface Remote {
  url: string;
  /** Adds a commit, and gives its id. */
  advance(): Promise<string>;
  /** Times a `git fetch` of one new commit. */
  bareFetch(): Promise<number>;
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  await untilQuiet();
  const start = now();
  await work();
  return now() - start;
}

export async function serveRemote(repo: string): Promise<Remote> {
  const url = (await serveGit()).url(repo);
  const mirror = tempFolder('mirror');
  await git(mirror, 'clone', '--quiet', '--mirror', url, '.');
  const advance = (): Promise<string> => commit(repo, { 'news.txt': crypto.randomUUID() });
  return {
    url,
    advance,
    async bareFetch() {
      await git(mirror, 'fetch', '--quiet');
      await advance();
      return await timed(() => git(mirror, 'fetch', '--quiet'));
    },
  };
}

/** From the call to the model's first request. `work` goes on to the turn's end, so that samples do not overlap. */
export async function untilModelRequest(model: Model, work: () => Promise<unknown>): Promise<number> {
  await untilQuiet();
  const start = now();
  await work();
  const first = model.requests.splice(0).find(({ at, method }) => at > start && method === 'POST');
  if (!first) throw new Error('The model got no request');
  return first.at - start;
}

export async function bareSandbox(): Promise<number> {
  if (sandbox === 'bubblewrap')
    return await timed(() => run(need('bubblewrap').path, ['--unshare-all', '--ro-bind', '/', '/', 'true']));
  // Debian's client comes first, since it matches the private engine.
  const docker = await needProgram('docker', 'docker.io', () => findProgram('docker', ['/usr/bin']));
  const { host, image } = need('docker');
  return await timed(() => run(docker, ['--host', host, 'run', '--rm', '--network=none', image, 'true']));
}

export function bareCodex(model: Model): Promise<number> {
  return untilModelRequest(model, async () => {
    const codex = await startTunedCodex(model);
    await codex.turn('Say that you are done');
    await codex.stop();
  });
}

/** Follows the stream, as a tab does, since polling would load the server while it is timed. */
export async function followToRest(berth: Berth, id: string, after = 0): Promise<void> {
  const events = await berth.readEvents(id, {
    after,
    deadlineMs: 600_000,
    until: ({ method, params }) => method === 'task/status' && isAtRest((params as { status: TaskStatus }).status),
  });
  expect(events.at(-1)?.params).toMatchObject({ status: 'completed' });
}

/**
 * Starts tasks together on a new commit, and gives each one's time to its first model request. If the prompt `isTyped`,
 * Berth hears of the task as the composer would tell it, and has until the machine is quiet to prepare.
 */
export async function startTasks(berth: Berth, remote: Remote, count = 1, isTyped = false): Promise<number[]> {
  await untilSpares(berth, undefined, { deadlineMs: 600_000 });
  const head = await remote.advance();
  if (isTyped) {
    await berth.client.prepareTask({ repo: remote.url });
    await untilQuiet();
    await untilSpares(berth, undefined, { deadlineMs: 600_000 });
  }
  await untilQuiet();
  const start = now();
  const prompt = script([{ run: 'git rev-parse HEAD' }]);
  const ids = await Promise.all(
    Array.from({ length: count }, async () => {
      const { id } = await berth.client.createTask({ prompt, repo: remote.url });
      await followToRest(berth, id);
      return id;
    }),
  );
  const requests = berth.model.requests.splice(0);
  const times: number[] = [];
  for (const id of ids) {
    expect(await lastOutput(berth, id)).toContain(head);
    const { threadId, timing } = await berth.client.readTask(id);
    if (process.env.BENCH_PHASES) console.log(timing);
    times.push((requests.find(({ headers }) => headers['thread-id'] === threadId)?.at ?? Number.NaN) - start);
    await berth.client.deleteTask(id);
  }
  return times;
}
