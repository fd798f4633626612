import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { berthApi } from '../support/berth-api.ts';
import {
  addMember,
  ask,
  eventually,
  has,
  makeRepo,
  openTerminal,
  outsideAddress,
  preview,
  runTask,
  runTurn,
  serveGit,
  sharedBerth,
  sseFrames,
  within,
} from '../support/index.ts';

/** Reads a stream in the background. */
async function watch(api, path) {
  const leaving = new AbortController();
  onTestFinished(() => leaving.abort());
  const response = await api.fetch(`/api/v1${path}`, { signal: leaving.signal });
  expect(response.status).toBe(200);
  const watcher = { text: '', closed: false };
  const reading = (async () => {
    for await (const frame of sseFrames(response)) watcher.text += `${frame}\n`;
  })();
  reading.catch(() => {}).finally(() => Object.assign(watcher, { closed: true }));
  return watcher;
}

describe.skipIf(!has('postgres', 'redis', 'bubblewrap'))('sharing', () => {
  const berth = sharedBerth({ form: 'split', env: { BERTH_PRIVATE_HOSTS: outsideAddress } });

  test('a private task is in no list, search or stream of anyone else', async () => {
    const other = await addMember(berth);
    const list = await watch(other, '/events');
    const secret = await runTask(berth, [{ say: 'Zebra' }], { repo: await makeRepo() });
    const shared = await runTask(berth, [{ say: 'Zebra' }], { sharing: 'read' });
    const ids = async (filter) => (await other.client.listTasks(filter)).items.map(({ id }) => id);
    expect([await ids({}), await ids({ team: true }), await ids({ team: true, q: 'zebra' })]).toEqual([
      [],
      [shared.id],
      [shared.id],
    ]);
    expect((await other.client.listRepositories()).items).toEqual([]);

    const several = await watch(other, `/streams?follow=${secret.id}:0,${shared.id}:0`);
    const own = await runTask(other, []);
    await eventually(() => list.text.includes(own.id) && several.text.includes('Zebra'));
    expect(list.text).not.toContain(secret.id);
    expect(several.text.split('\n').filter((line) => line.includes(secret.id) && line.includes('"seq"'))).toEqual([]);
  });

  test("a driver's message runs, and their fork is their own", async () => {
    const driver = await addMember(berth);
    const repo = (await serveGit({ host: outsideAddress })).url(await makeRepo());
    const { id, ownerId } = await runTask(berth, [{ run: 'touch made' }], { sharing: 'drive', repo });
    expect(await runTurn(driver, id, [{ say: 'Driven' }])).toMatchObject({ status: 'completed', ownerId });
    const fork = await driver.client.forkTask(id);
    expect(fork).toMatchObject({ ownerId: driver.id, sharing: 'private' });
    expect(await ask(driver, fork.id, 'ls')).toBe('README.md\nmade\n');
  });

  test('taking a share back closes streams, terminals and previews, on another API process too', async () => {
    const driver = berthApi((await berth.startApi()).url, (await addMember(berth)).token);
    const { id } = await runTask(berth, [], { sharing: 'drive' });
    const terminal = await openTerminal(driver, id);
    terminal.type(`node -e 'http.createServer((_, r) => r.end("Served")).listen(3000)'`);
    const { url } = await eventually(async () => (await driver.client.listPorts(id)).items[0] ?? null);
    expect((await preview(driver, url, '/')).text).toBe('Served');
    const [one, several, owners] = await Promise.all([
      watch(driver, `/tasks/${id}/events`),
      watch(driver, `/streams?follow=${id}:0`),
      watch(berth, `/tasks/${id}/events`),
    ]);

    const closed = once(terminal.socket, 'close');
    await berth.client.updateTask(id, { sharing: 'read' });
    await within(closed, 'the terminal to close');
    expect((await preview(driver, url, '/')).status).toBe(403);
    await runTurn(berth, id, [{ say: 'Still shared' }]);
    await eventually(() => one.text.includes('Still shared'));

    await berth.client.updateTask(id, { sharing: 'private' });
    await eventually(() => one.closed && several.closed);
    expect(owners.closed).toBe(false);
  });

  test.each([
    ['revoking a token', ({ client, tokenId }) => client.account.revokeToken(tokenId)],
    ['disabling a user', ({ id }) => berth.client.team.updateUser(id, { disabled: true })],
  ])('%s closes its streams', async (_name, revoke) => {
    const member = await addMember(berth);
    const { id } = await runTask(member, []);
    const streams = await Promise.all(['/events', `/tasks/${id}/events`].map((path) => watch(member, path)));
    await revoke(member);
    await eventually(() => streams.every(({ closed }) => closed));
    await expect(member.client.readTask(id)).rejects.toMatchObject({ status: 401 });
  });
});
