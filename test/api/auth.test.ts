import { expect, test } from 'vitest';
import { sharedBerth } from '../support/index.ts';

const berth = sharedBerth();
const id = '00000000-0000-4000-8000-000000000000';
const routes = [
  'GET /setup',
  'PUT /setup/model',
  'POST /session',
  'POST /setup/checks',
  'GET /models',
  'GET /repositories',
  'POST /repositories/branches',
  'PUT /push-subscription',
  'DELETE /push-subscription',
  'GET /git-credentials',
  'POST /git-credentials',
  `DELETE /git-credentials/${id}`,
  'GET /environments',
  'POST /environments',
  ...['GET', 'PATCH', 'DELETE'].map((method) => `${method} /environments/${id}`),
  `DELETE /environments/${id}/cache`,
  'GET /events',
  'GET /streams',
  'GET /tasks',
  `PUT /tasks/${id}/files/content`,
  ...['files', 'files/content', 'ports', `attachments/${id}`].map((path) => `GET /tasks/${id}/${path}`),
  ...['push', 'reviews', 'wake', 'hosts'].map((path) => `POST /tasks/${id}/${path}`),
  'POST /tasks',
  `PATCH /tasks/${id}`,
  `DELETE /tasks/${id}`,
  `DELETE /tasks/${id}/messages/${id}`,
  ...['', '/events', '/timeline', '/diff', '/messages', '/export'].map((path) => `GET /tasks/${id}${path}`),
  ...['messages', 'interrupt', 'retry', 'forks', 'rewind', `requests/${id}`].map((path) => `POST /tasks/${id}/${path}`),
];

async function signIn(token = berth.token) {
  const response = await fetch(`${berth.url}/sign-in?token=${token}`, { redirect: 'manual' });
  return { location: response.headers.get('location'), setCookie: response.headers.get('set-cookie') };
}

test.each(routes)('%s needs the token', async (route) => {
  const [method, path] = route.split(' ');
  for (const headers of [{}, { authorization: 'Bearer wrong' }, { authorization: 'Bearer ' }]) {
    const response = await fetch(`${berth.url}/api/v1${path}?token=${berth.token}`, { method, headers });
    expect([response.status, response.headers.get('content-type')]).toEqual([
      401,
      'application/problem+json; charset=utf-8',
    ]);
  }
});

test('health needs none', async () => {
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
