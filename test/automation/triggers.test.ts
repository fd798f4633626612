import { createHmac } from 'node:crypto';
import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { Berth } from '../../services/sdk/index.ts';
import { addMember, itemsOf, sharedBerth } from '../support/index.ts';

const berth = sharedBerth();
const triggersOf = ({ url, token }) => new Berth({ url, token }).automation.triggers;
const add = (prompt, more, owner = berth) => triggersOf(owner).create({ name: 'Test', task: { prompt }, ...more });

async function call({ url }, body, headers) {
  const response = await fetch(url, { method: 'POST', body, headers });
  return { status: response.status, ...(await response.json()) };
}

function signed({ secret }, body, id = crypto.randomUUID(), at = new Date()) {
  return {
    'webhook-id': id,
    'webhook-timestamp': Math.floor(at / 1000),
    'webhook-signature': new Webhook(secret).sign(id, at, body),
  };
}

const asGitHub = ({ secret }, body) => ({
  'x-hub-signature-256': `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`,
});

test('calls that race make one task for a key, a repeat makes nothing, and the payload stays text', async () => {
  const trigger = await add('Issue {{ issue.number }}: {{text}}{{note?}}', { key: '{{issue.number}}' });
  const send = (number, id) => {
    const body = JSON.stringify({ issue: { number }, text: '{{issue}} $& ü' });
    return call(trigger, body, signed(trigger, body, id));
  };
  const results = await Promise.all([send(1, 'a'), send(1, 'a'), send(1, 'b'), send(1, 'b')]);
  const { taskId } = results[0];
  expect(results.map(({ outcome }) => outcome).sort()).toEqual(['continued', 'duplicate', 'duplicate', 'started']);
  expect(results.map((each) => each.taskId)).toEqual(Array(4).fill(taskId));
  expect((await berth.untilRest(taskId)).status).toBe('completed');
  expect(await itemsOf(berth, taskId, 'userMessage')).toMatchObject(Array(2).fill({ text: 'Issue 1: {{issue}} $& ü' }));
  expect((await send(2)).outcome).toBe('started');
  await berth.client.updateTask(taskId, { archived: true });
  expect((await send(1)).outcome).toBe('started');
});

test("GitHub's signature works on JSON and on a form, and a filter drops what is not wanted", async () => {
  const trigger = await add('{{action}}', { when: { action: ['opened', 'reopened'], 'pull.draft': 'false' } });
  const send = (body, headers) => call(trigger, body, { ...asGitHub(trigger, body), ...headers });
  const json = '{"action":"opened","pull":{"draft":false}}';
  expect((await send('{"zen":"ping"}')).outcome).toBe('ignored');
  expect((await send(json.replace('false', 'true'))).outcome).toBe('ignored');
  expect((await send(`\ufeff${json}\r\n`, { 'x-github-delivery': '1' })).outcome).toBe('started');
  // That header is not signed, so a new one does not make a new call.
  expect((await send(`\ufeff${json}\r\n`, { 'x-github-delivery': '2', 'webhook-id': '2' })).outcome).toBe('duplicate');
  expect(
    (await send(`payload=${encodeURIComponent(json)}`, { 'content-type': 'application/x-www-form-urlencoded' }))
      .outcome,
  ).toBe('started');
});

test('a call that is forged, stale or faulty is told why, and makes nothing', async () => {
  const member = await addMember(berth);
  const trigger = await add('{{a.b}} {{a.b}}', {}, member);
  const good = '{"a":{"b":1}}';
  const own = (body) => [body, signed(trigger, body)];
  for (const [[body, headers], status, cause] of [
    [[good], 401, 'not signed'],
    [[good, { authorization: `Bearer ${trigger.secret}` }], 401, 'not signed'],
    [[good, signed(trigger, '{}')], 401, 'No matching signature'],
    [[good, signed(trigger, good, 'old', new Date(Date.now() - 600_000))], 401, 'too old'],
    [[good, asGitHub(trigger, '{}')], 401, 'does not match'],
    [own('{"a":'), 400, 'not valid JSON'],
    [own('{"a":{}}'), 422, 'needs a.b'],
    [own(`${'['.repeat(9000)}${']'.repeat(9000)}`), 400, 'nested over 100'],
    [own(JSON.stringify({ a: { b: 'x'.repeat(600_000) } })), 422, 'over 1048576 characters'],
    [[' '.repeat(6 * 2 ** 20)], 413, '5 MiB'],
  ])
    expect(await call(trigger, body, headers)).toMatchObject({ status, detail: expect.stringContaining(cause) });
  await expect(add('{{a b}}')).rejects.toThrow('task.prompt has {{a b}}, which names no field');
  await expect(triggersOf(berth).delete(trigger.id)).rejects.toMatchObject({ code: 'trigger_not_found' });
  await triggersOf(member).update(trigger.id, { auth: 'bearer' });
  expect((await call(trigger, good, { authorization: 'Bearer wrong' })).status).toBe(401);
  expect((await member.client.listTasks()).items).toEqual([]);
  await berth.client.team.updateUser(member.id, { disabled: true });
  expect((await call(trigger, good, { authorization: `Bearer ${trigger.secret}` })).code).toBe('owner_disabled');
});
