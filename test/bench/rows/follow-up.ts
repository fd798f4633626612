import { onTestFinished, test } from 'vitest';
import { type Berth, runTask, startModel } from '../../support/index.ts';
import { forms, startBothForms } from '../conditions.ts';
import { interleave } from '../interleave.ts';
import { compare } from '../report.ts';
import { followToRest, untilModelRequest } from '../starts.ts';
import { startTunedCodex } from '../tuned-codex.ts';

const text = 'Say that you are done';

async function follower(berth: Berth): Promise<() => Promise<number>> {
  const { id } = await runTask(berth, []);
  return async () => {
    const { seq } = await berth.client.readTask(id);
    return await untilModelRequest(berth.model, () =>
      Promise.all([berth.client.sendMessage(id, { text }), followToRest(berth, id, seq)]),
    );
  };
}

test('a follow-up', async () => {
  const model = await startModel();
  onTestFinished(model.stop);
  const codex = await startTunedCodex(model);
  onTestFinished(codex.stop);
  const berth = await startBothForms({ BERTH_WARM: '0' });
  const samples = await interleave(
    {
      bare: () => untilModelRequest(model, () => codex.turn(text)),
      postgres: await follower(berth.postgres),
      embedded: await follower(berth.embedded),
    },
    { warmUps: 5, rounds: 25 },
  );
  compare({
    title: 'A follow-up, to the model request',
    baseline: { 'Bare `turn/start`': samples.bare },
    measures: { [forms.postgres]: samples.postgres, [forms.embedded]: samples.embedded },
    most: 1.15,
  });
});
