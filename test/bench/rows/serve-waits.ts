import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { request } from 'undici';
import { expect, test } from 'vitest';
import { openEmbedded } from '../../support/hosts/embedded.ts';
import {
  type Berth,
  eventually,
  runningSandboxes,
  runTask,
  startBerth,
  taskContainers,
  untilDiskSaved,
} from '../../support/index.ts';
import { sandbox } from '../conditions.ts';
import { growToLargest, largest } from '../largest-task.ts';
import { median, percentile, report } from '../report.ts';

const mostTimes = 10;
const gapMs = 20;
const otherTasks = 20;

interface Sample {
  sentAt: number;
  ms: number;
}

function get({ url, token }: Berth, path: string): ReturnType<typeof request> {
  return request(`${url}/api/v1${path}`, { headers: { authorization: `Bearer ${token}` } });
}

/**
 * Lists the tasks at a steady rate while the work runs, and does not wait for one answer before it asks again, so a long
 * stall counts once for each request that meets it. Work that learns late when it ended returns that time.
 */
async function listDuring(berth: Berth, work: () => Promise<unknown>): Promise<number[]> {
  async function list(): Promise<Sample> {
    const sentAt = performance.now();
    const text = await (await get(berth, '/tasks')).body.text();
    const ms = performance.now() - sentAt;
    expect(JSON.parse(text).items.length).toBeGreaterThanOrEqual(otherTasks);
    return { sentAt, ms };
  }
  const samples = [list()];
  const timer = setInterval(() => samples.push(list()), gapMs);
  const result = await work().finally(() => clearInterval(timer));
  const endedAt = typeof result === 'number' ? result : Infinity;
  return (await Promise.all(samples)).filter(({ sentAt }) => sentAt <= endedAt).map(({ ms }) => ms);
}

/** Waits until the server has written next to nothing to its disk for three seconds. Returns when it last did. */
async function untilWritesEnd({ api }: Berth): Promise<number> {
  const written = (): number => Number(/^write_bytes: (\d+)/m.exec(readFileSync(`/proc/${api.pid}/io`, 'utf8'))?.[1]);
  let wroteAt = performance.now();
  while (performance.now() - wroteAt < 3000) {
    const before = written();
    await sleep(100);
    if (written() - before > 100_000) wroteAt = performance.now();
  }
  return wroteAt;
}

async function isAwake({ dataDir }: Berth, id: string): Promise<boolean> {
  if (sandbox === 'bubblewrap') return runningSandboxes(dataDir, id).length > 0;
  return (await taskContainers(id)).some(({ State }) => State === 'running');
}

async function exportWhole(berth: Berth, id: string): Promise<void> {
  let [bytes, tail] = [0, Buffer.alloc(0)];
  for await (const more of (await get(berth, `/tasks/${id}/export`)).body) {
    bytes += more.length;
    tail = Buffer.concat([tail, more.subarray(-15)]).subarray(-15);
  }
  expect(String(tail)).toBe('{"type":"end"}\n');
  expect(bytes).toBeGreaterThan(largest.patch * 2 ** 20 + largest.turns * 100 * 100);
}

test('listing tasks beside the largest jobs, on the embedded database', async () => {
  const berth = await startBerth({ sandbox, database: 'embedded', env: { BERTH_TASKS_PER_MINUTE: '1000' } });
  const { id, threadId = '' } = await runTask(berth, [{ run: 'touch file' }]);
  await untilDiskSaved(berth, id);
  for (let count = 0; count < otherTasks; count++) await berth.client.forkTask(id);
  await berth.api.stop();
  const database = await openEmbedded(join(berth.dataDir, 'database'));
  await growToLargest(database.sql, id, threadId);
  await database.sql`vacuum analyze`;
  await database.close();

  await berth.restart();
  await listDuring(berth, () => untilWritesEnd(berth));
  const idle = await listDuring(berth, () => sleep(3000));
  let forkId = '';
  const fork = await listDuring(berth, async () => {
    forkId = (await berth.client.forkTask(id)).id;
  });
  expect(JSON.stringify(await berth.client.readTimeline(forkId))).toContain(`Answer ${largest.turns - 1}:`);
  const exported = await listDuring(berth, () => exportWhole(berth, id));

  // The log is packed once the task has gone to sleep, which here comes after the new process has warmed up.
  await berth.restart({ env: { BERTH_IDLE_SECONDS: '4' } });
  await listDuring(berth, () => eventually(async () => !(await isAwake(berth, id))));
  const packing = await listDuring(berth, () => untilWritesEnd(berth));
  const deletion = await listDuring(berth, async () => {
    for (const each of [id, forkId]) await berth.client.deleteTask(each);
  });
  const cleaning = await listDuring(berth, () => untilWritesEnd(berth));
  expect((await berth.client.listTasks()).items).toHaveLength(otherTasks);

  const busy = {
    'A fork': fork,
    'An export': exported,
    'Deleting the task and its fork': deletion,
    'Upkeep: packing its log, with the vacuums and checkpoints': packing,
    'Upkeep after the deletion': cleaning,
  };
  const times = (samples: number[]): number => percentile(samples, 0.99) / median(idle);
  const result = Math.max(...Object.values(busy).map(times));
  const { turns, checkpoints, images, patch } = largest;
  report({
    title:
      `\`GET /tasks\` on the embedded database, beside a task of ${turns * 100} events, ${turns * 6} items, ` +
      `${checkpoints} checkpoints and layers, ${images} images and a patch of ${patch} MiB`,
    table: [
      ['During', 'It took', 'Median', 'p99', 'Longest', 'p99 over the idle median'],
      ...Object.entries({ 'Nothing (the baseline)': idle, ...busy }).map(([name, samples]) => [
        name,
        `${((samples.length * gapMs) / 1000).toFixed(1)} s`,
        ...[0.5, 0.99, 1].map((share) => `${percentile(samples, share).toFixed(1)} ms`),
        times(samples).toFixed(1),
      ]),
    ],
    target: `each 99th percentile within ${mostTimes} times the idle median`,
    result: `${result.toFixed(1)} times`,
    met: result <= mostTimes,
  });
});
