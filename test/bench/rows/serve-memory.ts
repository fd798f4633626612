import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { descendantsOf } from '../../chaos/stack/processes.ts';
import { type Berth, dockerClient, runTask, startBerth, untilSpares } from '../../support/index.ts';
import { sandbox } from '../conditions.ts';
import { megabytes, processesIn } from '../memory.ts';
import { report } from '../report.ts';

const mostMegabytes = 300;
/** The default, which a test's Berth does not have. */
const spares = 2;
const idleMs = 15_000;
const startedSecond = Math.floor(Date.now() / 1000);

/** The processes of each running sandbox. */
async function sandboxPids({ dataDir }: Berth): Promise<number[][]> {
  if (sandbox === 'docker') {
    const containers = await dockerClient().listContainers({ filters: { label: ['berth.installation'] } });
    // The engine is shared with the rows that ran before.
    return containers.filter(({ Created }) => Created >= startedSecond).map(({ Id }) => processesIn(Id));
  }
  const root = join(dataDir, 'sandboxes');
  return readdirSync(root)
    .map((name) => Number(readFileSync(join(root, name, 'pid'), 'utf8')))
    .map((pid) => [pid, ...descendantsOf(pid).map((each) => each.pid)]);
}

/** The sandboxes share their programs' pages, so each counts its share of those. */
async function measureIdle(berth: Berth): Promise<{ server: number; sandboxes: number[] }> {
  await untilSpares(berth, spares);
  await sleep(idleMs);
  const shareOf = (pids: number[]): number => pids.reduce((sum, pid) => sum + megabytes(pid, 'Pss'), 0);
  return { server: megabytes(berth.api.pid, 'Rss'), sandboxes: (await sandboxPids(berth)).map(shareOf) };
}

test('the memory of an idle `berth serve`', async () => {
  const berth = await startBerth({ sandbox, database: 'embedded', env: { BERTH_WARM: String(spares) } });
  expect(berth.api.stdout).toContain('Creating the database');
  const first = await measureIdle(berth);
  await berth.restart();
  const later = await measureIdle(berth);
  const steps = [{ run: 'seq 10000 >file; cat file' }, { say: 'word '.repeat(500), chunks: 500 }];
  expect(await runTask(berth, steps)).toMatchObject({ status: 'completed' });
  const states = {
    'The start that creates the database': first,
    'A later start': later,
    'A task, which is still awake': await measureIdle(berth),
  };
  const most = Math.max(...Object.values(states).map(({ server }) => server));
  report({
    title: 'The memory of an idle `berth serve`',
    table: [
      [`${idleMs / 1000} s after`, "The server's resident memory", 'Sandboxes', 'Their memory, together'],
      ...Object.entries(states).map(([name, { server, sandboxes }]) => [
        name,
        `${server.toFixed(0)} MB`,
        String(sandboxes.length),
        `${sandboxes.reduce((sum, each) => sum + each, 0).toFixed(0)} MB`,
      ]),
    ],
    target: `the server under ${mostMegabytes} MB`,
    result: `${most.toFixed(0)} MB`,
    met: most < mostMegabytes,
  });
});
