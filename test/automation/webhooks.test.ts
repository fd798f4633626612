import { createHmac } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { Berth } from '../../services/sdk/index.ts';
import { addMember, eventually, has, query, runTask, script, startBerth, startReceiver } from '../support/index.ts';

function expectSigned(secret, { headers, body }) {
  const signed = `${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`;
  const key = Buffer.from(secret.replace('whsec_', ''), 'base64');
  expect(headers['webhook-signature']).toBe(`v1,${createHmac('sha256', key).update(signed).digest('base64')}`);
}

describe.skipIf(!has('postgres', 'redis'))('webhooks', () => {
  test("each status and request of the owner's tasks is signed and sent once by two workers, under the address rules", async () => {
    const [receiver, unlisted] = [await startReceiver(), await startReceiver()];
    const berth = await startBerth({ form: 'split', env: { BERTH_PRIVATE_HOSTS: receiver.host } });
    await berth.startWorker();
    const client = new Berth(await addMember(berth).then(({ url, token }) => ({ url, token })));
    const { webhooks } = client.automation;
    const { id, secret } = await webhooks.create({ url: ` ${receiver.url} ` });
    const refused = await webhooks.create({ url: unlisted.url, events: ['task.completed'] });
    expect(
      JSON.stringify([await webhooks.list(), await query(berth.databaseUrl, 'select * from webhooks')]),
    ).not.toContain(secret);
    await expect(new Berth({ url: berth.url, token: berth.token }).automation.listDeliveries(id)).rejects.toMatchObject(
      { code: 'webhook_not_found' },
    );
    await expect(webhooks.create({ url: 'example.com' })).rejects.toThrow('must begin with https://');
    await expect(webhooks.update(id, { events: ['done'] })).rejects.toThrow('must be one of task.queued');

    await runTask(berth, []);
    const task = { prompt: script([{ run: 'touch ü' }], 'Hooked'), approvalPolicy: 'untrusted' };
    const { taskId } = await client.run(task, { onRequest: () => ({ decision: 'accept' }) });
    await eventually(async () =>
      (await client.automation.listDeliveries(id)).items.every(({ delivered }) => delivered),
    );
    for (const call of receiver.calls) expectSigned(secret, call);
    const payloads = receiver.calls.map(({ body }) => JSON.parse(body)).sort((a, b) => a.data.seq - b.data.seq);
    expect(payloads.map(({ type }) => type).join(' ')).toBe(
      'task.queued task.preparing task.running request.opened task.waiting request.resolved task.running task.completed',
    );
    expect(payloads[3].data).toMatchObject({
      taskId,
      title: 'Hooked',
      request: { kind: 'command', summary: 'Run touch ü' },
    });
    await eventually(async () =>
      expect((await client.automation.listDeliveries(refused.id)).items).toMatchObject([
        { delivered: false, result: '127.0.0.1 is not a public address' },
      ]),
    );
    expect(unlisted.calls).toEqual([]);
  });

  test('a delivery outlasts failures, a redirect, a crash and a new key under one id, and 410 ends them', async () => {
    const receiver = await startReceiver();
    const berth = await startBerth({ env: { BERTH_PRIVATE_HOSTS: receiver.host } });
    const { automation } = new Berth({ url: berth.url, token: berth.token });
    const { id, secret } = await automation.webhooks.create({ url: receiver.url, events: ['task.queued'] });
    const newest = async () => (await automation.listDeliveries(id)).items[0];
    const makeDue = (set = '') =>
      query(berth.databaseUrl, `update deliveries set due_at = now() ${set} where not delivered`);
    receiver.statuses.push(500, 307, 0);
    await berth.client.createTask({ prompt: 'Hello' });
    const failed = await eventually(async () => (await newest()).result === 'HTTP 307' && (await newest()));
    expect(Date.parse(failed.nextTryAt) - Date.parse(failed.createdAt)).toBeGreaterThan(270_000);
    await makeDue();
    await eventually(() => receiver.calls.length === 3);
    await berth.api.stop('SIGKILL');
    await makeDue();
    await berth.restart({
      env: { BERTH_PREVIOUS_SECRET_KEY: berth.env.BERTH_SECRET_KEY, BERTH_SECRET_KEY: 'n'.repeat(32) },
    });
    await eventually(async () => expect(await newest()).toMatchObject({ delivered: true, tries: 4, nextTryAt: null }));
    expect(receiver.calls.map(({ path, headers }) => [path, headers['webhook-id']])).toEqual(
      Array(4).fill(['/hook', failed.id]),
    );
    expectSigned(secret, receiver.calls[3]);

    receiver.statuses.push(410);
    await berth.client.createTask({ prompt: 'Again' });
    await eventually(async () => (await automation.webhooks.list()).items[0].paused);
    await berth.client.createTask({ prompt: 'Unheard' });
    expect((await automation.listDeliveries(id)).items).toMatchObject([
      { result: 'HTTP 410', nextTryAt: null },
      { id: failed.id },
    ]);
  });
});
