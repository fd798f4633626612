import { describe, expect, test } from 'vitest';
import { addMember, eventually, has, itemsOf, runTask, script, sharedBerth } from '../support/index.ts';

describe.skipIf(!has('postgres', 'redis'))('on a worker with one slot', () => {
  const berth = sharedBerth({ form: 'split', env: { BERTH_WORKER_SLOTS: '1' } });
  const spent = (error) => ({ fail: 429, body: { error: { message: 'The usage limit has been reached', ...error } } });

  test("a monthly limit holds across a user's tasks, deleted ones too, until it is raised", async () => {
    const member = await addMember(berth);
    const usage = { input: 600, output: 0 };
    await berth.client.team.updateUser(member.id, { monthlyTokens: 1000 });
    await member.client.deleteTask((await runTask(member, [{ say: 'One', usage }])).id);
    const task = await runTask(member, [{ run: 'touch one', usage }, { say: 'Two' }]);
    expect(task).toMatchObject({
      status: 'interrupted',
      error: expect.stringContaining('1,000 tokens for this month'),
    });
    expect((await member.client.account.read()).usedTokens).toBe(1200);
    expect((await runTask(berth, [])).status).toBe('completed');

    await berth.client.team.updateUser(member.id, { monthlyTokens: null });
    await member.client.retry(task.id);
    expect(await member.untilRest(task.id)).toMatchObject({ status: 'completed', error: null });
  });

  test('disabling a user stops their task at its next call to the model', async () => {
    const member = await addMember(berth);
    const prompt = script([{ hold: 'disable', run: 'true' }, { say: 'Never' }]);
    const { id } = await member.client.createTask({ prompt, sharing: 'read' });
    await berth.model.reached('disable');
    await berth.client.team.updateUser(member.id, { disabled: true });
    berth.model.release('disable');
    expect(await berth.untilRest(id)).toMatchObject({
      status: 'interrupted',
      error: expect.stringMatching(/disabled/),
    });
  });

  test("one user's hundred tasks do not starve another's one", async () => {
    const [busy, other] = [await addMember(berth), await addMember(berth)];
    const ids = [];
    for (let index = 0; index < 100; index++)
      ids.push((await busy.client.createTask({ prompt: script([{ hold: `busy ${index}` }]) })).id);
    await berth.model.reached('busy 0');
    const { id } = await other.client.createTask({ prompt: script([{ hold: 'other' }]) });
    expect((await other.client.readTask(id)).queuePosition).toBe(1);
    berth.model.release('busy 0');
    await berth.model.reached('other');
    expect(await busy.client.readTask(ids[1])).toMatchObject({ status: 'queued', queuePosition: 1 });
    await Promise.all(ids.slice(1).map((each) => busy.client.interrupt(each)));
    berth.model.release('other');
  });

  test("a task waits out the provider's quota, and goes on by itself", async () => {
    const task = await runTask(berth, [
      { run: 'echo once >>runs' },
      { ...spent({ type: 'usage_limit_reached', resets_in_seconds: 1 }), times: 2, say: 'After the reset' },
    ]);
    expect(task).toMatchObject({ status: 'completed', quotaUntil: null, changes: { additions: 1 } });
    expect(await itemsOf(berth, task.id, 'agentMessage')).toMatchObject([{ text: 'After the reset' }]);
    expect(JSON.stringify(await itemsOf(berth, task.id, 'log'))).toContain('goes on by itself');
  });

  test('while it waits it holds no slot, outlives its worker, and can be stopped', async () => {
    const prompt = script([{ ...spent(), headers: { 'retry-after': '7200' }, times: 2, say: 'Back' }]);
    const waiting = async (id) => await eventually(async () => (await berth.client.readTask(id)).quotaUntil ?? null);
    const { id } = await berth.client.createTask({ prompt });
    expect(Date.parse(await waiting(id)) - Date.now()).toBeGreaterThan(7000_000);
    expect((await runTask(berth, [])).status).toBe('completed');

    const asked = berth.model.responses.length;
    await berth.worker.stop('SIGTERM');
    await berth.startWorker();
    await eventually(() => berth.model.responses.length > asked);
    expect(await berth.client.readTask(id)).toMatchObject({ status: 'running', quotaUntil: expect.any(String) });
    await berth.client.interrupt(id);
    expect(await berth.untilRest(id)).toMatchObject({ status: 'interrupted', quotaUntil: null });
  });
});
