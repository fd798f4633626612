import { onTestFinished, test } from 'vitest';
import { type Berth, makeRepo, startBerth, startModel } from '../../support/index.ts';
import { forms, sandbox, startBothForms } from '../conditions.ts';
import { interleave } from '../interleave.ts';
import { compare } from '../report.ts';
import { bareCodex, bareSandbox, serveRemote, startTasks } from '../starts.ts';

const spares = 2;
const burst = 6;
const slots = { BERTH_WORKER_SLOTS: String(burst) };

/** Each gets a remote of its own, so that every fetch brings one commit. */
async function starter(berth: Berth, count = 1): Promise<(isTyped?: boolean) => Promise<number[]>> {
  const remote = await serveRemote(await makeRepo());
  return (isTyped) => startTasks(berth, remote, count, isTyped);
}

test('starting a task', async () => {
  const model = await startModel();
  onTestFinished(model.stop);
  const cold = await startBothForms({ ...slots, BERTH_WARM: '0' });
  const warm = await startBothForms({ ...slots, BERTH_WARM: String(spares) });
  const startWarm = await starter(warm.postgres);
  const { bareFetch } = await serveRemote(await makeRepo());

  const samples = await interleave<string, number | number[]>(
    {
      sandbox: bareSandbox,
      codex: () => bareCodex(model),
      fetch: bareFetch,
      cold: await starter(cold.postgres),
      coldEmbedded: await starter(cold.embedded),
      warm: () => startWarm(),
      warmEmbedded: await starter(warm.embedded),
      typed: () => startWarm(true),
    },
    { warmUps: 1, rounds: 9 },
  );
  const of = (name: string): number[] => samples[name]?.flat() ?? [];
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
  compare({
    title: 'Start with a spare, helped by typing time',
    baseline: bare,
    measures: { [forms.postgres]: of('typed') },
    most: 0.5,
  });
});

test('starting several at once', async () => {
  const start = async (warm: number): Promise<() => Promise<number[]>> =>
    await starter(await startBerth({ sandbox, form: 'split', env: { ...slots, BERTH_WARM: String(warm) } }), burst);
  const samples = await interleave({ cold: await start(0), warm: await start(spares) }, { warmUps: 1, rounds: 3 });
  compare({
    title: `A burst of ${burst} tasks`,
    baseline: { 'With no spares': samples.cold.flat() },
    measures: { [`With ${spares} spares`]: samples.warm.flat() },
  });
});
