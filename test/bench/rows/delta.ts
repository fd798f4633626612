import { EventEmitter, once } from 'node:events';
import pLimit from 'p-limit';
import { expect, onTestFinished, test } from 'vitest';
import { externalSandbox } from '../../support/bare-codex.ts';
import {
  type BerthOptions,
  eventually,
  type Model,
  script,
  startBerth,
  startModel,
  tempFolder,
} from '../../support/index.ts';
import { now } from '../../support/model/start-model.ts';
import { forms, sandbox, scale, untilQuiet } from '../conditions.ts';
import { interleave } from '../interleave.ts';
import { startPeer } from '../peers/start-peer.ts';
import { allKinds, countProcessorTime, findProcesses, type Kind } from '../processor-time.ts';
import { openStream } from '../read-stream.ts';
import { figures, median, percentile, report } from '../report.ts';
import { tunedCommand, tunedThread, tunedVariables } from '../tuned-codex.ts';

const tasks = 20;
const burstSeconds = 2;
/** Berth spends its first thousands of deltas on compiling the code that carries them. Codex is compiled already. */
const warmUpSeconds = { berth: 10, bare: 2 };
const rounds = Number(process.env.BENCH_ROUNDS ?? 3);
/** For each task, in deltas a second. The busier goes first, since it warms the processes up sooner. */
const loads = [
  { perSecond: 50 * scale, target: 'at most 5 times the baseline', most: (base: number) => 5 * base },
  {
    perSecond: 10 * scale,
    target: 'at most 2 times the baseline, or 3 ms more',
    most: (base: number) => Math.max(2 * base, base + 3),
  },
];
const names = { bare: 'Bare Codex and the broadcaster', ...forms };
const engine: Kind[] = sandbox === 'docker' ? ['Docker engine'] : [];

interface Side {
  model: Model;
  delays: number[];
  /** The processes that started with the side, and those of the hosts that it uses. */
  processes: () => Map<number, Kind>;
  /** How many of its bursts have been played. */
  played: number;
}

interface Sample {
  delays: number[];
  /** In microseconds for each delta. */
  used: Map<Kind, number>;
}

const gate = (burst: number, task: number): string => `burst ${burst} of task ${task}`;

/** One turn holds every burst of a task, each behind a gate, so that only streaming is timed. */
function promptOf(task: number, warmUp: number): string {
  let burst = 0;
  const steps = loads.map(({ perSecond }, index) => ({
    gapMs: 1000 / perSecond,
    deltas: [
      ...[...(index === 0 ? [warmUp] : []), ...Array(rounds).fill(burstSeconds)].flatMap((seconds) => [
        { hold: gate(burst++, task) },
        ...Array<string>(seconds * perSecond).fill('<now> '),
      ]),
      { hold: `end of ${perSecond}` },
    ],
  }));
  return script(steps);
}

/** Starts a side's tasks. `open` starts its processes, and gives a function that starts one task with its reader. */
async function startSide(
  hosts: Kind[],
  open: () => Promise<{ model: Model; start: (task: number, onLines: (text: string) => void) => Promise<void> }>,
): Promise<Side> {
  const [earlier, delays] = [findProcesses(), [] as number[]];
  const { model, start } = await open();
  await pLimit(3).map(Array(tasks).keys(), async (task) => {
    // Each delta is the time at which the model sent it.
    await start(task, (text) => {
      for (const [, sent] of text.matchAll(/"delta":"([\d.]+) "/g)) delays.push(now() - Number(sent));
    });
    await model.reached(gate(0, task));
  });
  const own = findProcesses();
  const isOwn = ([pid, kind]: [number, Kind]): boolean => hosts.includes(kind) || (own.has(pid) && !earlier.has(pid));
  return { model, delays, played: 0, processes: () => new Map([...findProcesses()].filter(isOwn)) };
}

function berthSide(options: BerthOptions, hosts: Kind[]): Promise<Side> {
  return startSide(hosts, async () => {
    const berth = await startBerth({ ...options, sandbox, env: { BERTH_WORKER_SLOTS: String(tasks) } });
    return {
      model: berth.model,
      start: async (task, onLines) => {
        const { id } = await berth.client.createTask({ prompt: promptOf(task, warmUpSeconds.berth) });
        await openStream(`${berth.url}/api/v1/tasks/${id}/events`, berth.token, onLines);
      },
    };
  });
}

function bareSide(): Promise<Side> {
  return startSide([], async () => {
    const model = await startModel();
    onTestFinished(model.stop);
    const patient = ['-c', 'model_providers.scripted.stream_idle_timeout_ms=86400000'];
    const { url } = await startPeer('broadcaster', [...tunedCommand(model), ...patient], tunedVariables(model));
    return {
      model,
      start: async (task, onLines) => {
        const replies = new EventEmitter();
        await openStream(`${url}/events/${task}`, '', (text) => {
          onLines(text);
          for (const [, json = ''] of text.matchAll(/^data: (\{"id":.*)/gm))
            replies.emit('reply', JSON.parse(json).result);
        });
        const send = (message: object) =>
          fetch(`${url}/codex/${task}`, { method: 'POST', body: JSON.stringify(message) });
        const call = async (method: string, params: object) =>
          (await Promise.all([once(replies, 'reply'), send({ id: method, method, params })]))[0][0];
        const clientInfo = { name: 'berth-tests', version: '0' };
        await call('initialize', { clientInfo, capabilities: { experimentalApi: true } });
        await send({ method: 'initialized' });
        const place = { cwd: tempFolder('workspace'), sandbox: 'read-only' };
        const { thread } = await call('thread/start', { ...place, ...tunedThread });
        const input = [{ type: 'text', text: promptOf(task, warmUpSeconds.bare) }];
        await call('turn/start', { threadId: thread.id, input, sandboxPolicy: externalSandbox });
      },
    };
  });
}

async function playBurst(side: Side, perSecond: number, seconds = burstSeconds): Promise<Sample> {
  const { model, delays } = side;
  const [gates, deltas] = [Array.from({ length: tasks }, (_, task) => gate(side.played, task)), seconds * perSecond];
  side.played++;
  await Promise.all(gates.map((each) => model.reached(each)));
  await untilQuiet();
  const readUse = countProcessorTime(side.processes());
  for (const [task, each] of gates.entries())
    setTimeout(() => model.release(each), ((task / tasks) * 1000) / perSecond);
  await eventually(() => delays.length >= tasks * deltas);
  const used = new Map([...readUse()].map(([kind, microseconds]) => [kind, microseconds / (tasks * deltas)]));
  expect(delays).toHaveLength(tasks * deltas);
  return { delays: delays.splice(0), used };
}

type Samples = Record<keyof typeof names, Sample[]>;
const sides = Object.keys(names) as (keyof Samples)[];

function reportDelay(samples: Samples, { perSecond, target, most }: (typeof loads)[number]): void {
  const delaysOf = (side: keyof Samples): number[] => samples[side].flatMap(({ delays }) => delays);
  const pairs = [median, (all: number[]) => percentile(all, 0.99)].map(
    (of) => [of(delaysOf('postgres')), of(delaysOf('bare'))] as const,
  );
  report({
    title: `A delta of the model, to a reader, with ${tasks} tasks at ${perSecond} deltas a second`,
    table: [['Measure', ...figures.headings], ...sides.map((side) => [names[side], ...figures(delaysOf(side), 'ms')])],
    target: `the median and p99 ${target}`,
    result: pairs.map(([a, b]) => `${(a / b).toFixed(2)} times (${(a - b).toFixed(1)} ms more)`).join(', and '),
    met: pairs.every(([own, base]) => own <= most(base)),
  });
}

function reportProcessorTime(samples: Samples, perSecond: number): void {
  const usedBy = (side: keyof Samples, kinds: Kind[]): number =>
    median(samples[side].map(({ used }) => kinds.reduce((sum, kind) => sum + (used.get(kind) ?? 0), 0)));
  const line = (name: string, kinds: Kind[]): string[] => [
    name,
    ...sides.map((side) => {
      const used = usedBy(side, kinds);
      return used >= 0.5 ? `${used.toFixed(0)} µs (${((100 * used) / usedBy(side, allKinds)).toFixed(0)}%)` : '';
    }),
  ];
  const lines = allKinds.map((kind) => line(kind, [kind])).filter(([, ...cells]) => cells.some(Boolean));
  // Processes that are out of sight, as in a virtual machine, must not pass for processes that cost nothing.
  for (const side of sides) expect(usedBy(side, ['Codex']), `Codex's time, for ${names[side]}`).toBeGreaterThan(0);
  const ratio = usedBy('postgres', allKinds) / usedBy('bare', allKinds);
  report({
    title: `Processor time for each delta, with ${tasks} tasks at ${perSecond} deltas a second`,
    table: [['Processes', ...Object.values(names)], ...lines, line('All', allKinds)],
    target: 'at most 1.5 times the baseline',
    result: `${ratio.toFixed(2)} times`,
    met: ratio <= 1.5,
  });
}

test('from a delta of the model to a reader', async () => {
  const postgres = await berthSide({ form: 'split' }, [...engine, 'Postgres', 'Redis']);
  const embedded = await berthSide({ database: 'embedded' }, engine);
  const bare = await bareSide();
  for (const side of [bare, embedded, postgres])
    await playBurst(side, loads[0].perSecond, warmUpSeconds[side === bare ? 'bare' : 'berth']);
  for (const load of loads) {
    const play = (side: Side) => () => playBurst(side, load.perSecond);
    const samples = await interleave(
      { bare: play(bare), postgres: play(postgres), embedded: play(embedded) },
      { rounds },
    );
    for (const { model } of [bare, postgres, embedded]) model.release(`end of ${load.perSecond}`);
    reportDelay(samples, load);
    reportProcessorTime(samples, load.perSecond);
  }
});
