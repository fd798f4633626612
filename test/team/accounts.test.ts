import { describe, expect, test } from 'vitest';
import { adminId } from '../../services/contract/index.ts';
import { addMember, cookieOf, has, join, query, sharedBerth, startBerth, withCookie } from '../support/index.ts';

describe.skipIf(!has('postgres'))('with a team', () => {
  const berth = sharedBerth();
  const whoIs = async (cookie) => await (await withCookie(berth.url, cookie, 'GET /me')).json();
  const stored = async (table) => JSON.stringify(await query(berth.databaseUrl, `select * from ${table}`));

  test('an invitation works once, also when two use it at the same time', async () => {
    const { url } = await berth.client.team.invite({ email: '  Reviewer@Example.com ', role: 'admin' });
    expect(await stored('invitations')).not.toContain(new URL(url).hash.slice(1));
    expect(await (await join(berth.url, url, ' ')).json()).toMatchObject({ code: 'name_missing' });
    const replies = await Promise.all([1, 2].map(() => join(berth.url, url, ' Reviewer\n')));
    expect(replies.map(({ status }) => status).sort()).toEqual([204, 404]);
    const cookie = cookieOf(replies.find(({ ok }) => ok));
    const user = await whoIs(cookie);
    expect(user).toMatchObject({ name: 'Reviewer', role: 'admin', email: 'Reviewer@Example.com' });
    await expect(berth.client.team.invite({ email: 'reviewer@example.com' })).rejects.toThrow('has an account');

    await withCookie(berth.url, cookie, 'DELETE /session');
    expect(await whoIs(cookie)).toMatchObject({ status: 401 });
    const again = await join(berth.url, (await berth.client.team.invite({ userId: user.id })).url);
    expect((await whoIs(cookieOf(again))).id).toBe(user.id);
  });

  test('an invitation ends when it is withdrawn, when it is old, and when its maker is no longer an admin', async () => {
    const admin = await addMember(berth, 'Second admin', { role: 'admin' });
    const [withdrawn, old, orphan] = await Promise.all([berth, berth, admin].map(({ client }) => client.team.invite()));
    await berth.client.team.withdrawInvitation(withdrawn.id);
    await query(berth.databaseUrl, `update invitations set expires_at = now() where id = '${old.id}'`);
    await berth.client.team.updateUser(admin.id, { role: 'member' });
    for (const { url } of [withdrawn, old, orphan]) expect((await join(berth.url, url, 'Late')).status).toBe(404);
  });

  test('a token is stored only as a hash, and takes its sessions with it', async () => {
    const member = await addMember(berth);
    const { id, token } = await member.client.account.createToken('Laptop', { idempotencyKey: 'laptop' });
    expect((await member.client.account.createToken('Laptop', { idempotencyKey: 'laptop' })).token).toBe(token);
    for (const table of ['tokens', 'idempotency_keys', 'audit_log']) expect(await stored(table)).not.toContain(token);
    const signIn = await fetch(`${berth.url}/sign-in?token=${token}`, { redirect: 'manual' });
    expect((await whoIs(cookieOf(signIn))).id).toBe(member.id);
    expect((await member.client.account.listTokens()).items.map(({ name }) => name)).toEqual(['Tests', 'Laptop']);

    await expect(berth.client.account.revokeToken(id)).rejects.toMatchObject({ code: 'token_not_found' });
    await member.client.account.revokeToken(id);
    expect(await whoIs(cookieOf(signIn))).toMatchObject({ status: 401 });
    expect((await member.fetch('/api/v1/me', { headers: { authorization: `Bearer ${token}` } })).status).toBe(401);
    expect((await member.client.account.read()).id).toBe(member.id);
  });

  test("one user's idempotency key does not answer another's request", async () => {
    const users = [berth, await addMember(berth)];
    const ids = [];
    for (const { client } of users) ids.push((await client.createTask({ prompt: 'Hi' }, { idempotencyKey: 'k' })).id);
    expect(new Set(ids).size).toBe(2);
  });

  test('members see little of each other, and the built-in admin cannot be locked out', async () => {
    const { client } = await addMember(berth);
    expect((await client.team.listUsers()).items[0]).toEqual({ id: adminId, name: 'Admin', role: 'admin' });
    await berth.client.saveGitCredential({ host: 'example.com', token: 'secret' });
    expect((await client.listGitCredentials()).items).toEqual([]);
    for (const change of [{ disabled: true }, { role: 'member' }])
      await expect(berth.client.team.updateUser(adminId, change)).rejects.toMatchObject({ code: 'built_in_admin' });
  });

  test('the audit log says who did what, and holds no prompt', async () => {
    const member = await addMember(berth);
    const { id } = await member.client.createTask({ prompt: 'Confidential plans' });
    await member.client.updateTask(id, { sharing: 'read', title: 'Confidential title' });
    await expect(berth.client.deleteTask(id)).rejects.toMatchObject({ status: 403 });
    await berth.client.team.updateUser(member.id, { monthlyTokens: 5 });
    await fetch(`${berth.url}/sign-in?token=wrong`, { redirect: 'manual' });
    const { items } = await berth.client.team.readAuditLog();
    expect(items.slice(0, 6)).toMatchObject([
      { action: 'session.refused', userId: null, address: '127.0.0.1' },
      { action: 'user.change', userId: adminId, target: member.id, detail: { monthlyTokens: 5 } },
      { action: 'task.change', userId: member.id, target: id, detail: { sharing: 'read' } },
      { action: 'task.create', userId: member.id, target: id },
      { action: 'token.create', userId: member.id },
      { action: 'session.start', userId: member.id, detail: { by: 'invitation' } },
    ]);
    expect(JSON.stringify(items)).not.toContain('Confidential');
  });
});

test('failed sign-ins and new tasks have rate limits', async () => {
  const berth = await startBerth({ env: { BERTH_TASKS_PER_MINUTE: '2' } });
  const member = await addMember(berth);
  const create = ({ client }) => client.createTask({ prompt: 'Hi' });
  await Promise.all([create(member), create(member), create(berth)]);
  await expect(create(member)).rejects.toThrow('The limit is 2 new tasks a minute');
  expect((await member.client.listTasks()).items).toHaveLength(2);

  const signIn = (token) => fetch(`${berth.url}/sign-in?token=${token}`, { redirect: 'manual' });
  for (const token of [berth.token, 'wrong'])
    for (let count = 0; count < 20; count++) expect((await signIn(token)).status).toBe(303);
  const refused = await signIn(berth.token);
  expect([refused.status, Number(refused.headers.get('retry-after')) > 0]).toEqual([429, true]);
});
