import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { script, startBerth, type TestProcess } from '../../support/index.ts';
import { sandbox } from '../conditions.ts';
import { interleave } from '../interleave.ts';
import { median, report, spread } from '../report.ts';

const targetMegabytes = 300;
const gigabyte = 1e9;
const wait = { deadlineMs: 300_000 };

interface Sample {
  worker: number;
  api: number;
  seconds: number;
}

/** The kernel's own high-water mark, which misses no spike as sampling would. */
function peakMegabytes({ pid }: TestProcess): number {
  const kibibytes = /^VmHWM:\s+(\d+) kB/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
  return (Number(kibibytes) * 1024) / 1e6;
}

/** A high-water mark never falls, so each sample gets new processes. */
async function peaksWhile(command: string, isCut: boolean): Promise<Sample> {
  const berth = await startBerth({ form: 'split', sandbox });
  const { id } = await berth.client.createTask({ prompt: script([{ run: command }]) });
  await berth.readEvents(id, { until: 'turn/completed', ...wait });
  expect(await berth.untilRest(id, wait)).toMatchObject({ status: 'completed' });
  const item = (await berth.client.readTimeline(id)).items.find((each) => each.type === 'commandExecution');
  // A command that died early would flatter the figure.
  expect([item?.exitCode, item?.outputTruncated]).toEqual([0, isCut]);
  const peaks = { worker: peakMegabytes(berth.worker), api: peakMegabytes(berth.api) };
  await berth.stop();
  return { ...peaks, seconds: (item?.durationMs ?? Number.NaN) / 1000 };
}

test('memory under a flood of output', async () => {
  const samples = await interleave(
    {
      'One short line (the baseline)': () => peaksWhile('echo quiet', false),
      '1 GB in lines of 80 bytes': () => peaksWhile(`yes ${'x'.repeat(79)} | head -c ${gigabyte}`, true),
      '1 GB in one line': () => peaksWhile(`head -c ${gigabyte} /dev/zero | tr '\\0' x`, true),
    },
    { rounds: 3 },
  );

  const column = (from: Sample[], field: keyof Sample): number[] => from.map((sample) => sample[field]);
  const quiet = samples['One short line (the baseline)'];
  const peaks = (from: Sample[], field: 'worker' | 'api'): string[] => [
    spread(column(from, field), 'MB'),
    (median(column(from, field)) / median(column(quiet, field))).toFixed(2),
  ];
  const highest = Math.max(...Object.values(samples).flatMap((all) => all.flatMap(({ worker, api }) => [worker, api])));
  report({
    title: 'Memory under a flood of output',
    table: [
      ['The command prints', "Worker's peak", 'Ratio', "API's peak", 'Ratio', "Command's time"],
      ...Object.entries(samples).map(([name, all]) => [
        name,
        ...peaks(all, 'worker'),
        ...peaks(all, 'api'),
        spread(column(all, 'seconds'), 's', 1),
      ]),
    ],
    target: `the worker and the API under ${targetMegabytes} MB each`,
    result: `${highest.toFixed(0)} MB at most`,
    met: highest < targetMegabytes,
  });
});
