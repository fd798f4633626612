import { expect, test } from 'vitest';
import {
  askingSettings,
  asks,
  classicModel,
  eventually,
  itemsOf,
  lastConversation,
  mcpRepo,
  query,
  script,
  sharedBerth,
  startBerth,
  untilAsleep,
} from '../support/index.ts';

const berth = sharedBerth({ env: askingSettings() });

function nextRequest(id, api = berth) {
  return eventually(async () => (await api.client.readTask(id)).pendingRequests[0] ?? null);
}

const lastToolOutput = () =>
  JSON.stringify(berth.model.requests.at(-1).body.input.findLast((item) => item.output).output);
const answer = (id, request, body) => berth.client.answerRequest(id, request.id, body);

test('a question is put to a person under any policy, and only an answer that fits reaches the agent', async () => {
  const { id } = await berth.client.createTask({ prompt: script([asks.question]), model: classicModel });
  const request = await nextRequest(id);
  for (const wrong of [{ decision: 'accept' }, { answers: { other: ['x'] } }, { content: {} }])
    await expect(answer(id, request, wrong)).rejects.toMatchObject({ status: 422, code: 'invalid_answer' });
  await answer(id, request, { answers: { db: ['DuckDB ü'] } });
  expect((await berth.untilRest(id)).status).toBe('completed');
  expect(lastToolOutput()).toContain('DuckDB ü');
  expect(await itemsOf(berth, id, 'request')).toMatchObject([{ decision: 'accept', answers: { db: ['DuckDB ü'] } }]);
});

test.each([
  ['accept', /opt\/cache.*turn/],
  ['acceptForSession', /opt\/cache.*session/],
  ['decline', /^(?!.*opt\/cache).*scope/],
])('permissions that get %s reach the agent so', async (decision, seen) => {
  const { id } = await berth.client.createTask({
    prompt: script([asks.permissions]),
    model: classicModel,
    approvalPolicy: 'on-request',
  });
  await answer(id, await nextRequest(id), { decision });
  await berth.untilRest(id);
  expect(lastToolOutput()).toMatch(seen);
});

test("an MCP tool's approval follows the policy, and its form always goes to a person", async () => {
  const { id } = await berth.client.createTask({ prompt: script([asks.deploy, asks.deploy]), repo: await mcpRepo() });
  const form = await nextRequest(id);
  expect(form.params.message).toBe('Where should it go?');
  await expect(answer(id, form, { content: { region: 'north', replicas: 9 } })).rejects.toThrow(
    'Replicas must be at most 5.',
  );
  await expect(answer(id, form, { decision: 'accept' })).rejects.toThrow('Region is required.');
  await answer(id, form, { content: { region: 'north', replicas: 3 } });
  await answer(id, await nextRequest(id), { decision: 'decline' });
  await berth.untilRest(id);
  const calls = (await itemsOf(berth, id, 'other')).map(({ data }) => data.result.content[0].text);
  expect(calls).toEqual(['accept {"region":"north","replicas":3}', 'decline null']);

  await berth.client.sendMessage(id, { text: script([asks.deploy]), approvalPolicy: 'untrusted' });
  const approval = await nextRequest(id);
  expect(approval.params.message).toContain('run tool "deploy"');
  await answer(id, approval, { decision: 'decline' });
  await berth.untilRest(id);
  expect((await itemsOf(berth, id, 'other')).at(-1).status).toBe('failed');
});

test('a note is in the very request that tells the model of the refusal', async () => {
  const { id } = await berth.client.createTask({ prompt: script([{ run: 'touch x' }]), approvalPolicy: 'untrusted' });
  const request = await nextRequest(id);
  const asked = berth.model.requests.length;
  await answer(id, request, { decision: 'decline', note: 'Use the Makefile' });
  expect(await berth.untilRest(id)).toMatchObject({ status: 'completed', changes: { files: 0 } });
  expect(JSON.stringify(berth.model.requests[asked].body.input)).toContain('Use the Makefile');
});

test('a question that waited through a sleep takes its answer or a stop, also once someone has looked inside', async () => {
  const sleepy = await startBerth({ env: { ...askingSettings(), BERTH_WAITING_SANDBOXES: '0' } });
  const park = async () => {
    const { id } = await sleepy.client.createTask({ prompt: script([asks.question]), model: classicModel });
    const request = await nextRequest(id, sleepy);
    await untilAsleep(sleepy, id);
    await sleepy.client.wake(id);
    expect(await sleepy.client.readTask(id)).toMatchObject({
      status: 'waiting',
      pendingRequests: [{ id: request.id }],
    });
    return { id, request };
  };
  const answered = await park();
  await sleepy.client.answerRequest(answered.id, answered.request.id, { answers: { db: ['SQLite'] } });
  expect((await sleepy.untilRest(answered.id)).status).toBe('completed');
  expect(lastConversation(sleepy.model).at(-1)).toContain('You asked me some questions');
  expect(JSON.stringify(sleepy.model.requests.at(-1).body.input)).toMatch(/Which database\? \[\\"SQLite/);

  const stopped = await park();
  await sleepy.client.interrupt(stopped.id);
  expect(await sleepy.untilRest(stopped.id)).toMatchObject({ status: 'interrupted', pendingRequests: [] });
});

test("an answer that calls a sleep off leaves the turn's diff whole", async () => {
  const sleepy = await startBerth({ env: { ...askingSettings(), BERTH_WAITING_SANDBOXES: '0' } });
  // Until this trigger is dropped, a turn's last checkpoint fails as if the database were away.
  await query(
    sleepy.databaseUrl,
    `create sequence tries;
    create function hold() returns trigger language plpgsql
      as 'begin perform nextval(''tries''); raise exception using errcode = ''57P03''; end';
    create trigger hold before insert on checkpoints for each row when (not new.mid_turn) execute function hold()`,
  );
  const prompt = script([{ run: 'echo 1 >before' }, asks.question, { run: 'echo 2 >after' }]);
  const { id } = await sleepy.client.createTask({ prompt, model: classicModel });
  const request = await nextRequest(id, sleepy);
  await eventually(async () => (await query(sleepy.databaseUrl, 'select is_called from tries'))[0].is_called);
  await sleepy.client.answerRequest(id, request.id, { answers: { db: ['SQLite'] } });
  await query(sleepy.databaseUrl, 'drop trigger hold on checkpoints');
  const { status, seq } = await sleepy.untilRest(id);
  const events = await sleepy.readEvents(id, { until: (event) => event.seq === seq });
  const lasts = events.filter(({ method, params }) => method === 'task/checkpoint' && params.turnId && !params.midTurn);
  expect([status, lasts.map(({ params }) => params.turnChanges.files)]).toEqual(['completed', [2]]);
});
