import { expect, onTestFinished, test } from 'vitest';
import { startBareCodex } from '../../support/bare-codex.ts';
import { needProgram } from '../../support/hosts/packages.ts';
import { type Berth, type Model, makeRepo, need, run, serveGit, startBerth, startModel } from '../../support/index.ts';
import { now } from '../../support/model/start-model.ts';
import { findProgram } from '../../support/paths.ts';
import { interleave } from '../interleave.ts';
import { median, report, spread } from '../report.ts';

const targetRatio = 2;
const prompt = 'Say that you are done';

/** From the call to the model's first request. `work` goes on to the turn's end, so that samples do not overlap. */
async function untilModelRequest(model: Model, work: () => Promise<void>): Promise<number> {
  const start = now();
  await work();
  const first = model.requests.find(({ at, method }) => at > start && method === 'POST');
  if (!first) throw new Error('The model got no request');
  return first.at - start;
}

async function bareDockerRun(): Promise<number> {
  // Debian's client comes first, since it matches the private engine.
  const docker = await needProgram('docker', 'docker.io', () => findProgram('docker', ['/usr/bin']));
  const { host, image } = need('docker');
  const start = now();
  await run(docker, ['--host', host, 'run', '--rm', '--network=none', image, 'true']);
  return now() - start;
}

function bareCodex(model: Model): Promise<number> {
  return untilModelRequest(model, async () => {
    const codex = await startBareCodex(model);
    await codex.turn(prompt);
    await codex.stop();
  });
}

function coldTask(berth: Berth, repo: string): Promise<number> {
  return untilModelRequest(berth.model, async () => {
    const { id } = await berth.client.createTask({ prompt, repo });
    // Following the stream, as a tab does, since polling would load the server while it is timed.
    await berth.readEvents(id, { until: 'turn/completed' });
    expect(await berth.untilRest(id)).toMatchObject({ status: 'completed' });
  });
}

test('cold start', async () => {
  const model = await startModel();
  onTestFinished(model.stop);
  const repo = (await serveGit()).url(await makeRepo());
  const cold = { sandbox: 'docker', env: { BERTH_WARM: '0' } } as const;
  const split = await startBerth({ ...cold, form: 'split' });
  const embedded = await startBerth({ ...cold, database: 'embedded' });

  const samples = await interleave(
    {
      docker: bareDockerRun,
      codex: () => bareCodex(model),
      split: () => coldTask(split, repo),
      embedded: () => coldTask(embedded, repo),
    },
    { warmUps: 2, rounds: 15 },
  );

  const baseline = median(samples.docker) + median(samples.codex);
  const ratio = (times: number[]): number => median(times) / baseline;
  const line = (name: string, times: number[]): string[] => [name, spread(times, 'ms'), ratio(times).toFixed(2)];
  report({
    title: 'Cold start',
    table: [
      ['Measure', 'Time', 'Ratio to the baseline'],
      line('Bare `docker run`', samples.docker),
      line('Bare Codex launch', samples.codex),
      ['Baseline: the sum of those medians', `${baseline.toFixed(0)} ms`, '1.00'],
      line('Berth on Postgres and Redis', samples.split),
      line('Berth on the embedded database', samples.embedded),
    ],
    target: `Berth on Postgres within ${targetRatio} times the baseline`,
    result: `${ratio(samples.split).toFixed(2)} times`,
    met: ratio(samples.split) <= targetRatio,
  });
});
