import { onTestFinished, test } from 'vitest';
import { type Berth, makeRepo, startModel } from '../../support/index.ts';
import { forms, sandbox, startBothForms } from '../conditions.ts';
import { interleave } from '../interleave.ts';
import { compare } from '../report.ts';
import { bareCodex, bareSandbox, serveRemote, startTasks } from '../starts.ts';

const spares = 2;
const burst = 6;

test('starting a task', async () => {
  const model = await startModel();
  onTestFinished(model.stop);
  const slots = { BERTH_WORKER_SLOTS: String(burst) };
  const cold = await startBothForms({ ...slots, BERTH_WARM: '0' });
  const warm = await startBothForms({ ...slots, BERTH_WARM: String(spares) });
  // A remote for each, so that every fetch brings one commit.
  const starter = async (berth: Berth, count = 1): Promise<() => Promise<number[]>> => {
    const remote = await serveRemote(await makeRepo());
    return () => startTasks(berth, remote, count);
  };
  const { bareFetch } = await serveRemote(await makeRepo());

  const one = await interleave<string, number | number[]>(
    {
      sandbox: bareSandbox,
      codex: () => bareCodex(model),
      fetch: bareFetch,
      cold: await starter(cold.postgres),
      coldEmbedded: await starter(cold.embedded),
      warm: await starter(warm.postgres),
      warmEmbedded: await starter(warm.embedded),
    },
    { warmUps: 2, rounds: 15 },
  );
  const of = (name: string): number[] => one[name]?.flat() ?? [];
  const bare = { 'Bare Codex launch': of('codex'), 'Bare `git fetch`': of('fetch') };
  compare({
    title: 'Cold start',
    baseline: { [sandbox === 'docker' ? 'Bare `docker run`' : 'Bare `bwrap`']: of('sandbox'), ...bare },
    measures: { [forms.postgres]: of('cold'), [forms.embedded]: of('coldEmbedded') },
    most: 1.2,
  });
  compare({
    title: 'Start with a spare',
    baseline: bare,
    measures: { [forms.postgres]: of('warm'), [forms.embedded]: of('warmEmbedded') },
    most: 0.5,
  });

  const many = await interleave(
    { cold: await starter(cold.postgres, burst), warm: await starter(warm.postgres, burst) },
    { warmUps: 1, rounds: 5 },
  );
  compare({
    title: `A burst of ${burst} tasks`,
    baseline: { 'With no spares': many.cold.flat() },
    measures: { [`With ${spares} spares`]: many.warm.flat() },
  });
});
