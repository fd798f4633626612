import { EventEmitter, once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { bareCodexCommand, externalSandbox } from '../../support/bare-codex.ts';
import { type Berth, eventually, type Model, runTask, script, startModel, tempFolder } from '../../support/index.ts';
import { now } from '../../support/model/start-model.ts';
import { forms, scale, startBothForms, untilQuiet } from '../conditions.ts';
import { interleave } from '../interleave.ts';
import { startPeer } from '../peers/start-peer.ts';
import { openStream } from '../read-stream.ts';
import { figures, median, percentile, report } from '../report.ts';

const tasks = 20;
/** For each task, in deltas a second. */
const rates = [10 * scale, 50 * scale];
const seconds = 5;

interface Side {
  model: Model;
  delays: number[];
  senders: ((text: string) => Promise<unknown>)[];
  untilRest(): Promise<unknown>;
}

/** Each delta is the time at which the model sent it. */
function noteDelays(delays: number[], text: string): void {
  for (const [, sent] of text.matchAll(/"delta":"([\d.]+) "/g)) delays.push(now() - Number(sent));
}

async function berthSide(berth: Berth): Promise<Side> {
  const [delays, ids] = [[] as number[], [] as string[]];
  while (ids.length < tasks) {
    const { id } = await runTask(berth, []);
    await openStream(`${berth.url}/api/v1/tasks/${id}/events`, berth.token, (text) => noteDelays(delays, text));
    ids.push(id);
  }
  return {
    model: berth.model,
    delays,
    senders: ids.map((id) => (text) => berth.client.sendMessage(id, { text })),
    untilRest: () => Promise.all(ids.map((id) => berth.untilRest(id))),
  };
}

async function bareSide(): Promise<Side> {
  const model = await startModel();
  onTestFinished(model.stop);
  const { url } = await startPeer('broadcaster', bareCodexCommand(model), { MODEL_KEY: model.apiKey });
  const side: Side = { model, delays: [], senders: [], untilRest: async () => {} };
  for (let topic = 0; topic < tasks; topic++) {
    const replies = new EventEmitter();
    await openStream(`${url}/events/${topic}`, '', (text) => {
      noteDelays(side.delays, text);
      for (const [, json = ''] of text.matchAll(/^data: (\{"id":.*)/gm)) replies.emit('reply', JSON.parse(json).result);
    });
    const send = (message: object) => fetch(`${url}/codex/${topic}`, { method: 'POST', body: JSON.stringify(message) });
    const call = async (method: string, params: object) =>
      (await Promise.all([once(replies, 'reply'), send({ id: method, method, params })]))[0][0];
    await call('initialize', { clientInfo: { name: 'berth-tests', version: '0' } });
    await send({ method: 'initialized' });
    const { thread } = await call('thread/start', { cwd: tempFolder('workspace'), sandbox: 'read-only' });
    side.senders.push((text) =>
      call('turn/start', { threadId: thread.id, input: [{ type: 'text', text }], sandboxPolicy: externalSandbox }),
    );
  }
  return side;
}

/** The turns start before the first delta, and end after the last, so that only streaming is timed. */
async function stream({ model, delays, senders, untilRest }: Side, perSecond: number): Promise<number[]> {
  const deltas = seconds * perSecond;
  const round = crypto.randomUUID();
  for (const [index, send] of senders.entries()) {
    const parts = [{ hold: `${round} ${index}` }, ...Array<string>(deltas).fill('<now> '), { hold: round }];
    await send(script([{ deltas: parts, gapMs: 1000 / perSecond }]));
    await model.reached(`${round} ${index}`);
  }
  await untilQuiet();
  for (const index of senders.keys())
    setTimeout(() => model.release(`${round} ${index}`), ((index / tasks) * 1000) / perSecond);
  await eventually(() => delays.length >= tasks * deltas);
  model.release(round);
  await untilRest();
  await untilQuiet();
  expect(delays).toHaveLength(tasks * deltas);
  return delays.splice(0);
}

test('from a delta of the model to a reader', async () => {
  const berth = await startBothForms({ BERTH_WARM: '0', BERTH_WORKER_SLOTS: String(tasks) });
  const [bare, postgres, embedded] = [
    await bareSide(),
    await berthSide(berth.postgres),
    await berthSide(berth.embedded),
  ];
  for (const perSecond of rates) {
    const samples = await interleave(
      {
        bare: () => stream(bare, perSecond),
        postgres: () => stream(postgres, perSecond),
        embedded: () => stream(embedded, perSecond),
      },
      { warmUps: 1, rounds: 3 },
    );
    const [base, own] = [samples.bare.flat(), samples.postgres.flat()];
    const pairs = [median, (all: number[]) => percentile(all, 0.99)].map((of) => [of(own), of(base)] as const);
    report({
      title: `A delta of the model, to a reader, with ${tasks} tasks at ${perSecond} deltas a second`,
      table: [
        ['Measure', ...figures.headings],
        ['Bare Codex and the broadcaster', ...figures(base, 'ms')],
        [forms.postgres, ...figures(own, 'ms')],
        [forms.embedded, ...figures(samples.embedded.flat(), 'ms')],
      ],
      target: 'the median and p99 at most 2 times the baseline, or 3 ms more',
      result: pairs.map(([a, b]) => `${(a / b).toFixed(2)} times (${(a - b).toFixed(1)} ms more)`).join(', and '),
      met: pairs.every(([a, b]) => a <= Math.max(2 * b, b + 3)),
    });
  }
});
