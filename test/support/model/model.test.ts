import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { asRecord } from '../../../services/contract/index.ts';
import { type Notification, startBareCodex } from '../bare-codex.ts';
import { eventually } from '../eventually.ts';
import { classicModel, codeModeModel, script, startModel } from './index.ts';

async function start(modelName?: string) {
  const model = await startModel();
  onTestFinished(model.stop);
  const codex = await startBareCodex(model, modelName);
  onTestFinished(codex.stop);
  return { model, codex };
}

const paramsOf = (seen: Notification[], wanted: string) =>
  seen.filter(({ method }) => method === wanted).map(({ params }) => params);
const itemsOf = (seen: Notification[], type: string) =>
  paramsOf(seen, 'item/completed')
    .map(({ item }) => asRecord(item))
    .filter((item) => item.type === type);
const deltasOf = (seen: Notification[]) => paramsOf(seen, 'item/agentMessage/delta').map(({ delta }) => delta);

describe.each([
  { mode: 'code mode', asked: undefined, used: codeModeModel },
  { mode: 'classic tools', asked: classicModel, used: classicModel },
])('with $mode', ({ asked, used }) => {
  test('Codex acts out each kind of step, and a message with no script gets a plain answer', async () => {
    const { model, codex } = await start(asked);
    const seen = await codex.turn(
      script([
        { reason: 'Look first', say: 'Starting', run: 'echo from the shell' },
        { plan: [{ step: 'Edit', status: 'in_progress' }] },
        { write: { path: 'a.txt', text: 'one\ntwo\n' } },
        { patch: '*** Update File: a.txt\n@@\n-two\n+three' },
        { say: 'a\u2028😀b', chunks: 2 },
      ]),
    );
    expect(model.requests[0]?.body?.model).toBe(used);
    expect(itemsOf(seen, 'reasoning')).toMatchObject([{ summary: ['Look first'] }]);
    expect(paramsOf(seen, 'item/reasoning/summaryTextDelta')).toMatchObject([{ delta: 'Look ' }, { delta: 'first' }]);
    expect(itemsOf(seen, 'commandExecution')).toMatchObject([{ aggregatedOutput: 'from the shell\n' }]);
    expect(paramsOf(seen, 'turn/plan/updated')).toMatchObject([{ plan: [{ step: 'Edit' }] }]);
    expect(await readFile(join(codex.workspace, 'a.txt'), 'utf8')).toBe('one\nthree\n');
    expect(deltasOf(seen)).toEqual(['Starting', 'a\u2028', '😀b']);
    expect(deltasOf(await codex.turn('Thanks'))).toEqual(['Done.']);
  });

  test('a command that outlasts one tool call is waited for', async () => {
    const { model, codex } = await start(asked);
    await codex.turn(script([{ run: 'sleep 3; echo late > first', firstWaitMs: 250 }, { run: 'cp first second' }]));
    expect(model.requests.length).toBeGreaterThan(3);
    expect(await readFile(join(codex.workspace, 'second'), 'utf8')).toBe('late\n');
  });
});

test('a gate holds a message between two deltas', async () => {
  const { model, codex } = await start();
  const turn = codex.turn(script([{ deltas: ['before', { hold: 'middle' }, 'after'] }]));
  await model.reached('middle');
  await eventually(() => expect(deltasOf(codex.notifications)).toEqual(['before']));
  model.release('middle');
  expect(deltasOf(await turn)).toEqual(['before', 'after']);
});

test('faults act on as many attempts as the step says', async () => {
  const { model, codex } = await start();
  await codex.turn(script([{ fail: 500, times: 1 }, { run: 'true' }, { say: 'abc', chunks: 3, cut: 2, times: 1 }]));
  await eventually(() => model.responses.length === model.requests.length);
  expect(model.responses).toMatchObject([
    { outcome: 'refused', status: 500 },
    { outcome: 'completed' },
    { outcome: 'cut', text: 'ab' },
    { outcome: 'completed', text: 'abc' },
  ]);
});

test('a sub-agent follows the script in its own message', async () => {
  const { codex } = await start();
  const args = { task_name: 'child', message: script([{ say: 'From the child' }]) };
  await codex.turn(script([{ tool: { name: 'spawn_agent', args } }, { say: 'From the parent' }]));
  await eventually(() => expect(deltasOf(codex.notifications)).toContain('From the child'));
  expect(deltasOf(codex.notifications)).toContain('From the parent');
});

test('a wrong key and an unlisted model are refused, and a hung request gets no headers', async () => {
  const model = await startModel();
  onTestFinished(model.stop);
  const post = (key: string, body: object, signal?: AbortSignal) =>
    fetch(`${model.url}/responses`, {
      method: 'POST',
      headers: { authorization: `Bearer ${key}` },
      body: JSON.stringify({ model: classicModel, input: 'Hello', ...body }),
      signal,
    });
  expect(await (await post('sk-wrong', {})).json()).toMatchObject({
    error: { code: 'invalid_api_key', message: expect.stringContaining('sk-wrong') },
  });
  expect(await (await post(model.apiKey, { model: 'x' })).json()).toMatchObject({ error: { code: 'model_not_found' } });

  const client = new AbortController();
  const hung = post(model.apiKey, { input: script([{ hang: true }]) }, client.signal);
  await eventually(() => model.requests.length === 3);
  client.abort();
  await expect(hung).rejects.toThrow(/abort/);
  await eventually(() => expect(model.responses.map(({ status }) => status)).toEqual([401, 404, 0]));
});
