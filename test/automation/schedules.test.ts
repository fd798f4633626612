import { expect, test } from 'vitest';
import { Berth } from '../../services/sdk/index.ts';
import { addMember, eventually, has, query, startBerth } from '../support/index.ts';

test.skipIf(!has('postgres', 'redis'))('three processes fire a schedule once, and check its task anew', async () => {
  const berth = await startBerth({ form: 'split', worker: false });
  await Promise.all([berth.startApi(), berth.startApi()]);
  const { url, token } = await addMember(berth);
  const member = new Berth({ url, token });
  const { schedules } = member.automation;
  const add = (name, more) =>
    schedules.create({ name, cron: ' 30  9 1 JAN * ', timeZone: 'asia/tokyo', task: { prompt: name }, ...more });
  await expect(add('x', { cron: '61 * * * *' })).rejects.toThrow('minute');
  await expect(add('x', { timeZone: 'Mars/Base' })).rejects.toThrow('Give an IANA name');
  await expect(add('x', { task: { prompt: 'x', repo: '/etc' } })).rejects.toMatchObject({ code: 'admins_only' });
  await berth.client.createEnvironment({ name: 'web' });
  const names = Array.from({ length: 12 }, (_, index) => `Job ${index}`);
  for (const name of names) expect((await add(name)).nextAt).toMatch(/-01-01T00:30:00.000Z$/);
  await add('Overtaken', { task: { prompt: 'x', environment: 'web', repo: 'acme/own' } });
  await berth.client.updateEnvironment('web', { secrets: { KEY: { value: 'a secret' } } });
  expect((await schedules.update((await add('Paused')).id, { paused: true })).nextAt).toBeNull();

  await query(berth.databaseUrl, "update schedules set next_at = next_at - interval '3 years'");
  const fired = await eventually(async () => {
    const { items } = await schedules.list();
    return items.filter(({ lastRun }) => lastRun).length === 13 && items;
  });
  const { items: tasks } = await member.listTasks();
  expect(tasks.map(({ title }) => title).sort()).toEqual(names.toSorted());
  expect(fired[0].lastRun.taskId).toBe(tasks.find(({ title }) => title === 'Job 0').id);
  expect(Date.parse(fired[0].nextAt)).toBeGreaterThan(Date.now());
  expect(fired.slice(12).map(({ lastRun }) => lastRun)).toMatchObject([
    { taskId: null, error: expect.stringContaining('Only an admin') },
    null,
  ]);
});
