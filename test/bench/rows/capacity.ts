import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { expect, test } from 'vitest';
import { type Berth, eventually, makeRepo, need, query, runTask, script, startBerth } from '../../support/index.ts';
import { now } from '../../support/model/start-model.ts';
import { sandbox, scale, untilQuiet } from '../conditions.ts';
import { openStream } from '../read-stream.ts';
import { median, percentile, report } from '../report.ts';

/** Tasks start two at a time, so the counts are even. */
const [lightTasks, realTasks] = [100, 25].map((pairs) => 2 * Math.ceil(pairs * scale));
const slowly = { deadlineMs: 600_000 };

/** With the children that it has waited for, such as git. A tick is 10 ms. */
function processorMs(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return 10 * fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0);
}

const residentMb = (pid: number): number =>
  Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) * 0.001024;

async function readCounters({ databaseUrl, worker, api }: Berth) {
  const [{ pids, wal, events, commits }] = await query(
    databaseUrl,
    `select array_agg(pid) as pids, (pg_current_wal_lsn() - '0/0')::float8 as wal, pg_snapshot_xmax(pg_current_snapshot())::text::float8 as commits,
      (select coalesce(sum(seq), 0)::float8 from fences) as events
    from pg_stat_activity where pid <> pg_backend_pid() and backend_type not like 'autovacuum worker'`,
  );
  const redis = new Redis(need('redis').url);
  const [, redisPid] = /process_id:(\d+)/.exec(await redis.info('server').finally(() => redis.disconnect()));
  const postgres = pids.reduce((sum, pid) => sum + processorMs(pid), 0);
  const used = {
    worker: processorMs(worker.pid),
    api: processorMs(api.pid),
    postgres,
    redis: processorMs(Number(redisPid)),
  };
  return { ms: performance.now(), wal, events, commits, ...used };
}

/** Starts tasks two at a time, each with a reader, and gives a way to measure them. */
async function hold(count: number, prompt: string, env = {}) {
  const settings = { BERTH_WORKER_SLOTS: String(count), BERTH_IDLE_SECONDS: '3600', ...env };
  const [berth, repo] = [await startBerth({ form: 'split', sandbox, env: settings }), await makeRepo()];
  const [ids, delays, table] = [[], [], []];
  const rested = new Set();
  async function measure(name: string, job: () => Promise<unknown>): Promise<void> {
    const before = await readCounters(berth);
    delays.length = 0;
    await job();
    const after = await readCounters(berth);
    const perSecond = (counter: string): number => (1000 * (after[counter] - before[counter])) / (after.ms - before.ms);
    table.push([
      `${name}, ${((after.ms - before.ms) / 1000).toFixed(0)} s`,
      ...['events', 'commits'].map((counter) => perSecond(counter).toFixed(0)),
      ...['worker', 'api', 'postgres', 'redis'].map((counter) => (perSecond(counter) / 1000).toFixed(3)),
      (perSecond('wal') / 1e6).toFixed(2),
      `${residentMb(berth.worker.pid).toFixed(0)}, ${residentMb(berth.api.pid).toFixed(0)}`,
      delays.length > 0 ? `${median(delays).toFixed(0)}, ${percentile(delays, 0.99).toFixed(0)}` : '',
    ]);
  }
  const startOne = async (): Promise<void> => {
    const { id, status } = await runTask(berth, [], { repo, prompt });
    expect(status).toBe('completed');
    ids.push(id);
    await openStream(`${berth.url}/api/v1/tasks/${id}/events`, berth.token, (text) => {
      if (/"task\/status","params":\{"status":"completed"/.test(text)) rested.add(id);
      for (const [, sent] of text.matchAll(/"delta":"([\d.]+) "/g)) delays.push(now() - Number(sent));
    });
  };
  await measure('No tasks', () => sleep(5000));
  await measure(`Starting ${count}, each with one turn`, async () => {
    while (ids.length < count) await Promise.all([startOne(), startOne()]);
  });
  const untilRest = async (): Promise<void> => {
    // The streams tell, since asking would add to the load.
    await eventually(() => rested.size === ids.length, slowly);
    rested.clear();
  };
  await untilRest();
  await untilQuiet();
  await measure('All at rest', () => sleep(10_000));
  const print = (title: string): void => {
    const headings = [
      'Load',
      'Events/s',
      'Commits/s',
      'Worker, cores',
      'API',
      'Postgres',
      'Redis',
      'WAL, MB/s',
      'Worker and API, MB',
      'Delay: median and p99, ms',
    ];
    report({ title, table: [headings, ...table], result: 'every delta reached its reader', met: true });
  };
  return { berth, ids, delays, measure, untilRest, print };
}

test('many tasks, with a light stand-in for Codex', async () => {
  const BERTH_CODEX_BIN = join(import.meta.dirname, '../peers/light-codex.js');
  const { berth, ids, delays, measure, untilRest, print } = await hold(lightTasks, '0 0 0', { BERTH_CODEX_BIN });
  for (const perSecond of [5, 10]) {
    const [startAt, gapMs, seconds] = [Date.now() + 15_000, 1000 / perSecond, 30];
    // The turns outlast the measure, so that it holds no checkpoint.
    const count = (seconds + 5) * perSecond;
    for (const [index, id] of ids.entries())
      await berth.client.sendMessage(id, { text: `${startAt + (gapMs * index) / ids.length} ${count} ${gapMs}` });
    await sleep(startAt - Date.now() - 200);
    await measure(`${perSecond} deltas a second each`, () => sleep(seconds * 1000));
    await untilRest();
    await eventually(() => expect(delays).toHaveLength(ids.length * count));
    await untilQuiet();
  }
  print(`One worker and one API process with ${lightTasks} tasks, and a stand-in for Codex`);
});

test('fewer tasks, with the real Codex', async () => {
  const { berth, ids, delays, measure, untilRest, print } = await hold(realTasks, 'Hello');
  // The mix of the scripted hour: some 80 words, and then a command.
  const steps = [1, 2, 3, 4, 5].map((step) => ({
    deltas: Array(80).fill('<now> '),
    gapMs: 200,
    run: `seq 200 >file${step}`,
  }));
  await measure('A turn of 5 commands each', async () => {
    for (const id of ids) await Promise.all([berth.client.sendMessage(id, { text: script(steps) }), sleep(320)]);
    await untilRest();
  });
  await eventually(() => expect(delays).toHaveLength(ids.length * 400));
  print(`One worker and one API process with ${realTasks} tasks, and the real Codex`);
});
