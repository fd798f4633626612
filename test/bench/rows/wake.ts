import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { launchBareCodex } from '../../support/bare-codex.ts';
import {
  type Berth,
  eventually,
  itemsOf,
  lastConversation,
  lastOutput,
  makeRepo,
  run,
  runTask,
  runTurn,
  script,
  startBerth,
  tempFolder,
} from '../../support/index.ts';
import { forms, sandbox, scale } from '../conditions.ts';
import { interleave } from '../interleave.ts';
import { compare } from '../report.ts';
import { bareCodex, followToRest, serveRemote, startTasks, untilModelRequest } from '../starts.ts';
import { tunedCommand, tunedThread, tunedVariables } from '../tuned-codex.ts';

const turns = 500 * scale;

/** Each turn adds a file and changes another. */
async function makeLongTask(berth: Berth, repo: string): Promise<string> {
  const { id } = await runTask(berth, [], { repo });
  for (let turn = 1; turn <= turns; turn++) {
    const patch = `*** Add File: src/file${turn}.txt\n${`+Line of turn ${turn}\n`.repeat(5)}*** Add File: turn.txt\n+${turn}`;
    const { seq } = await berth.client.readTask(id);
    await berth.client.sendMessage(id, { text: script([{ patch }, { say: `Turn ${turn} is done.` }]) });
    await followToRest(berth, id, seq);
    berth.model.requests.length = 0;
  }
  return id;
}

/** Each sample wakes a new fork, so that every one has the same turns behind it, and no stopped sandbox. */
async function wakeFork(berth: Berth, id: string, isTyped = false): Promise<number> {
  const fork = await berth.client.forkTask(id);
  if (isTyped) {
    await berth.client.prepareMessage(fork.id);
    await eventually(async () => (await itemsOf(berth, fork.id, 'log')).at(-1)?.seq > fork.seq);
  }
  const time = await untilModelRequest(berth.model, async () => {
    await berth.client.sendMessage(fork.id, { text: script([{ run: 'ls src | wc -l' }]) });
    await followToRest(berth, fork.id, fork.seq);
    expect(lastConversation(berth.model).length).toBeGreaterThan(turns);
  });
  expect(await lastOutput(berth, fork.id)).toBe(`${turns}\n`);
  if (process.env.BENCH_PHASES) console.log('wake', (await berth.client.readTask(fork.id)).timing);
  await berth.client.deleteTask(fork.id);
  return time;
}

/** Each sample launches a bare Codex on a copy of the task's conversation. */
async function bareResumer(berth: Berth, id: string): Promise<() => Promise<number>> {
  const { model } = berth;
  const fork = await berth.client.forkTask(id);
  const { threadId } = await runTurn(berth, fork.id, [{ run: 'tar -C /berth/state/codex -cf copy.tar sessions' }]);
  const saved = tempFolder('conversation');
  const input = new Uint8Array(await (await berth.client.readFile(fork.id, 'copy.tar')).arrayBuffer());
  await run('tar', ['-xf', '-'], { cwd: saved, input });
  await berth.client.deleteTask(fork.id);
  // Codex resumes a conversation only with a provider of the name that it began with.
  const command = tunedCommand(model).map((word) => word.replace(/^(model_provider\S{2})scripted/, '$1berth'));
  const thread = { ...tunedThread, threadId, excludeTurns: true, approvalPolicy: 'never' };
  return () => {
    const home = tempFolder('codex');
    cpSync(saved, home, { recursive: true });
    return untilModelRequest(model, async () => {
      const codex = await launchBareCodex(command, { ...tunedVariables(model), CODEX_HOME: home }, thread);
      await codex.turn('Say that you are done');
      await codex.stop();
      expect(lastConversation(model).length).toBeGreaterThan(turns);
    });
  };
}

test('waking a sleeping task', async () => {
  const berth = await startBerth({ sandbox, env: { BERTH_WARM: '0' }, form: 'split' });
  const remote = await serveRemote(await makeRepo());
  const id = await makeLongTask(berth, remote.url);
  const samples = await interleave<string, number | number[]>(
    {
      cold: () => startTasks(berth, remote),
      wake: () => wakeFork(berth, id),
      typed: () => wakeFork(berth, id, true),
      resume: await bareResumer(berth, id),
      launch: () => bareCodex(berth.model),
    },
    { warmUps: 1, rounds: 5 },
  );
  const of = (name: string): number[] => samples[name]?.flat() ?? [];
  compare({
    title: `Waking a task of ${turns} turns`,
    baseline: { "Berth's cold start": of('cold') },
    measures: {
      [forms.postgres]: of('wake'),
      'Bare Codex, `thread/resume` of the same conversation': of('resume'),
      'Bare Codex, `thread/start`': of('launch'),
    },
    most: 1.25,
  });
  compare({
    title: `Waking a task of ${turns} turns, helped by typing time`,
    baseline: { "Berth's cold start": of('cold') },
    measures: { [forms.postgres]: of('typed') },
    most: 1.25,
  });
});
