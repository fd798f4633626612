import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { descendantsOf } from '../../chaos/stack/processes.ts';
import {
  type Berth,
  runTask,
  type Step,
  sandboxFolders,
  script,
  startBerth,
  startModel,
  taskContainers,
} from '../../support/index.ts';
import { sandbox, scale, untilQuiet } from '../conditions.ts';
import { interleave } from '../interleave.ts';
import { megabytes, processesIn } from '../memory.ts';
import { figures, median, report } from '../report.ts';
import { startTunedCodex } from '../tuned-codex.ts';

const mostMegabytes = 40;
const steps: Step[] = [{ run: 'seq 10000' }, { say: 'word '.repeat(5000 * scale), chunks: 5000 * scale, gapMs: 1 }];

/** Pages of programs' files are left out: they count as private only while no other process maps them. */
function privateMegabytes(pids: number[]): number {
  return pids.reduce((sum, pid) => sum + megabytes(pid, 'Private_Dirty'), 0);
}

const withDescendants = (pid: number): number[] => [pid, ...descendantsOf(pid).map((each) => each.pid)];

async function processesOf({ dataDir }: Berth, id: string): Promise<number[]> {
  if (sandbox === 'bubblewrap')
    return withDescendants(Number(readFileSync(join(sandboxFolders(dataDir, id)[0] ?? '', 'pid'), 'utf8')));
  const [container] = await taskContainers(id);
  return processesIn(container.Id);
}

test('the memory of a live sandbox', async () => {
  const model = await startModel();
  onTestFinished(model.stop);
  const berth = await startBerth({ sandbox, form: 'split' });
  const samples = await interleave(
    {
      async bare() {
        const codex = await startTunedCodex(model);
        await codex.turn(script(steps));
        await untilQuiet();
        const used = privateMegabytes(withDescendants(codex.pid));
        return await codex.stop().then(() => used);
      },
      async own() {
        const { id, status } = await runTask(berth, steps);
        expect(status).toBe('completed');
        await untilQuiet();
        const used = privateMegabytes(await processesOf(berth, id));
        return await berth.client.deleteTask(id).then(() => used);
      },
    },
    { rounds: scale > 1 ? 1 : 3 },
  );
  const more = median(samples.own) - median(samples.bare);
  report({
    title: 'Private memory of a live sandbox',
    table: [
      ['Measure', ...figures.headings],
      ['The bare App Server', ...figures(samples.bare, 'MB')],
      ['Every process of the sandbox', ...figures(samples.own, 'MB')],
    ],
    target: `at most ${mostMegabytes} MB more`,
    result: `${more.toFixed(0)} MB more`,
    met: more <= mostMegabytes,
  });
});
