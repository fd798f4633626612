import { expect, test } from 'vitest';
import { type Berth, lastOutput, makeRepo, runTask, runTurn, script } from '../../support/index.ts';
import { forms, scale, startBothForms } from '../conditions.ts';
import { interleave } from '../interleave.ts';
import { compare } from '../report.ts';
import { followToRest, serveRemote, startTasks, untilModelRequest } from '../starts.ts';

const turns = 50 * scale;

/** Each sample wakes a new fork, so that every one has the same turns behind it. */
async function sleeper(berth: Berth, repo: string): Promise<() => Promise<number[]>> {
  const { id } = await runTask(berth, [{ run: 'mkdir src' }], { repo });
  for (let turn = 1; turn <= turns; turn++) {
    const change = `seq ${turn} ${turn + 200} >src/file${turn}.txt; echo ${turn} >>turns.txt`;
    await runTurn(berth, id, [{ run: change }, { say: `Turn ${turn} is done.` }]);
  }
  return async () => {
    const fork = await berth.client.forkTask(id);
    const time = await untilModelRequest(berth.model, async () => {
      await berth.client.sendMessage(fork.id, { text: script([{ run: 'ls src | wc -l' }]) });
      await followToRest(berth, fork.id, fork.seq);
    });
    expect(await lastOutput(berth, fork.id)).toBe(`${turns}\n`);
    const { timing } = await berth.client.readTask(fork.id);
    if (process.env.BENCH_PHASES) console.log('wake', timing);
    await berth.client.deleteTask(fork.id);
    return [time];
  };
}

test('waking a sleeping task', async () => {
  const berth = await startBothForms({ BERTH_WARM: '0' });
  const remote = await serveRemote(await makeRepo());
  const samples = await interleave(
    {
      cold: () => startTasks(berth.postgres, remote),
      postgres: await sleeper(berth.postgres, remote.url),
      embedded: await sleeper(berth.embedded, remote.url),
    },
    { warmUps: 1, rounds: 11 },
  );
  compare({
    title: `Waking a task of ${turns} turns`,
    baseline: { "Berth's cold start": samples.cold.flat() },
    measures: { [forms.postgres]: samples.postgres.flat(), [forms.embedded]: samples.embedded.flat() },
    most: 1.25,
  });
});
