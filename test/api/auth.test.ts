import { expect, test } from 'vitest';
import { sharedBerth } from '../support/index.ts';

const berth = sharedBerth();

async function signIn(token = berth.token) {
  const response = await fetch(`${berth.url}/sign-in?token=${token}`, { redirect: 'manual' });
  return { location: response.headers.get('location'), setCookie: response.headers.get('set-cookie') };
}

test('health needs no token', async () => {
  expect(
    (await Promise.all(['/healthz', '/readyz'].map((path) => fetch(berth.url + path)))).map(({ status }) => status),
  ).toEqual([200, 200]);
});

test('the link sets a cookie that scripts cannot read and that holds no token, and a wrong link sets none', async () => {
  const { location, setCookie } = await signIn();
  expect([location, setCookie]).toEqual(['/', expect.stringMatching(/HttpOnly; SameSite=Lax/)]);
  expect(setCookie + berth.api.stderr).not.toContain(berth.token);
  expect(await signIn('wrong')).toEqual({ location: '/?sign-in=failed', setCookie: null });
});

test('a cookie reads, and writes only from its own origin', async () => {
  const [cookie] = (await signIn()).setCookie.split(';');
  const read = (sent) => fetch(`${berth.url}/api/v1/tasks`, { headers: { cookie: sent } });
  expect([(await read(cookie)).status, (await read(cookie.replace('=', '=9'))).status]).toEqual([200, 401]);

  const statuses = [];
  for (const origin of [undefined, 'null', 'https://example.com', 'http://127.0.0.1:1', berth.url]) {
    const headers = { cookie, 'content-type': 'application/json', ...(origin && { origin }) };
    statuses.push(
      (await fetch(`${berth.url}/api/v1/tasks`, { method: 'POST', headers, body: '{"prompt":"hi"}' })).status,
    );
  }
  expect(statuses).toEqual([403, 403, 403, 403, 201]);
  expect((await berth.client.listTasks()).items).toHaveLength(1);
});
