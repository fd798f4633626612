import { expect, test } from 'vitest';
import {
  eventually,
  has,
  itemsOf,
  lastConversation,
  query,
  runTask,
  script,
  sharedBerth,
  startBerth,
} from '../support/index.ts';

const berth = sharedBerth();
const listed = async (archived) => (await berth.client.listTasks({ archived })).items.map(({ id }) => id);

test('a task can be renamed, archived and brought back, by hand or by a message', async () => {
  const { id } = await runTask(berth, []);
  expect(await berth.client.updateTask(id, { title: ' New\u0000\nname ' })).toMatchObject({
    title: 'New name',
    archivedAt: null,
  });
  for (const update of [{}, { title: ' ' }, { title: 'x'.repeat(201) }, { archived: 'yes' }]) {
    await expect(berth.client.updateTask(id, update)).rejects.toMatchObject({ status: 400 });
  }
  for (const bringBack of [
    () => berth.client.updateTask(id, { archived: false }),
    () => berth.client.sendMessage(id, { text: 'more' }),
  ]) {
    expect(await berth.client.updateTask(id, { archived: true })).toMatchObject({
      title: 'New name',
      archivedAt: expect.any(String),
    });
    expect([await listed(false), await listed(true)]).toEqual([[], [id]]);
    await bringBack();
    expect([await listed(false), await listed(true)]).toEqual([[id], []]);
  }
});

test('an export is one JSON Lines file with the task, its log and its patch', async () => {
  const task = await runTask(berth, [
    { run: String.raw`printf 'caf\351\n' >latin1; head -c 1500000 /dev/urandom >big` },
    { say: 'a\u2028b\nc' },
  ]);
  const text = await (await berth.fetch(`/api/v1/tasks/${task.id}/export`)).text();
  const lines = text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  const ofType = (wanted) => lines.filter(({ type }) => type === wanted).map(({ type, ...rest }) => rest);

  expect([lines[0], lines.at(-1)]).toEqual([{ type: 'task', format: 1, task }, { type: 'end' }]);
  expect(ofType('event')).toEqual(await berth.readEvents(task.id));
  const patch = Buffer.from(await (await berth.client.readDiff(task.id)).arrayBuffer());
  expect(Buffer.concat(ofType('patch').map(({ base64 }) => Buffer.from(base64, 'base64'))).equals(patch)).toBe(true);
});

test('queued messages can be seen and withdrawn, until the agent has them', async () => {
  const { id } = await berth.client.createTask({ prompt: script([{ hold: 'busy', say: 'One' }], 'first') });
  await berth.model.reached('busy');
  const [regretted, kept] = [
    await berth.client.sendMessage(id, { text: 'regretted' }),
    await berth.client.sendMessage(id, { text: 'kept' }),
  ];
  expect((await berth.client.listQueuedMessages(id)).items).toEqual([
    { id: regretted.id, text: 'regretted', mode: 'queue' },
    { id: kept.id, text: 'kept', mode: 'queue' },
  ]);
  await berth.client.withdrawMessage(id, regretted.id);
  berth.model.release('busy');
  await berth.untilRest(id);

  expect(lastConversation(berth.model)).toEqual(['first', 'kept']);
  expect((await itemsOf(berth, id, 'userMessage')).map(({ status }) => status)).toEqual([
    'completed',
    'withdrawn',
    'completed',
  ]);
  await expect(berth.client.withdrawMessage(id, kept.id)).rejects.toMatchObject({
    status: 409,
    code: 'message_not_queued',
  });
  await expect(berth.client.withdrawMessage(id, 'nope')).rejects.toMatchObject({ status: 404 });
});

test.each(['a stop', "the turn's end"])('a steer just before %s reaches the agent once', async (what) => {
  const gate = `before ${what}`;
  const { id } = await berth.client.createTask({
    prompt: script([{ deltas: ['Nearly ', { hold: gate }, 'done'] }], 'first'),
  });
  await berth.model.reached(gate);
  await berth.client.sendMessage(id, { text: script([], 'steer'), mode: 'steer' });
  if (what === 'a stop') await berth.client.interrupt(id);
  else berth.model.release(gate);
  await berth.untilRest(id);

  expect((await itemsOf(berth, id, 'userMessage')).map(({ status }) => status)).toEqual(['completed', 'completed']);
  await berth.client.sendMessage(id, { text: script([], 'last') });
  await berth.untilRest(id);
  expect(lastConversation(berth.model)).toEqual(['first', 'steer', 'last']);
});

test.skipIf(!has('postgres'))('old tasks at rest are deleted only once retention is set', async () => {
  const own = await startBerth();
  const [old, recent] = await Promise.all([runTask(own, []), runTask(own, [])]);
  const waiting = await own.client.createTask({ prompt: script([{ run: 'touch x' }]), approvalPolicy: 'untrusted' });
  await own.readEvents(waiting.id, { until: 'task/checkpoint' });
  const age = () =>
    query(own.databaseUrl, `update tasks set updated_at = now() - interval '31 days' where id <> '${recent.id}'`);
  const left = async () => (await own.client.listTasks()).items.map(({ id }) => id).sort();

  await age();
  await own.restart();
  expect(await left()).toEqual([old.id, recent.id, waiting.id].sort());
  await own.restart({ env: { BERTH_RETENTION_DAYS: '30' } });
  await eventually(async () => expect(await left()).toEqual([recent.id, waiting.id].sort()));
});
