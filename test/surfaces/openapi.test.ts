import { createHmac, hash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Validator } from '@seriousme/openapi-schema-validator';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { beforeAll, expect, test } from 'vitest';
import { shareBrowser } from '../browser/share-browser.ts';
import { makeAuthenticator } from '../support/authenticator.ts';
import { confirmManifest, serveForgeWithAccounts, webhookSecret } from '../support/forge-accounts.ts';
import {
  addMember,
  eventually,
  freePort,
  has,
  makeRepo,
  mockForge,
  pngUrl,
  script,
  serveGit,
  sharedBerth,
  startBerth,
  startChatGpt,
  startPushService,
  startReceiver,
} from '../support/index.ts';
import { promisesOf } from './promises.ts';

const shared = sharedBerth({ model: false });
const openPage = shareBrowser();
let description;
beforeAll(async () => {
  description = await (await shared.fetch('/api/v1/openapi.json')).json();
});

test('the description is valid OpenAPI 3.1', async () => {
  const validator = new Validator();
  expect(await validator.validate(structuredClone(description))).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');
  const ids = Object.values(description.paths).flatMap((path) =>
    Object.values(path).map(({ operationId }) => operationId),
  );
  expect(new Set(ids).size).toBe(ids.length);
});

test('no released route, field or value has gone, and no request needs more than it did', () => {
  const file = join(import.meta.dirname, 'released-api.txt');
  const now = promisesOf(description);
  const released = readFileSync(file, 'utf8').split('\n').filter(Boolean);
  expect(released.filter((promise) => !now.includes(promise))).toEqual([]);
  const routeOf = (promise) => promise.split(' ', 2).join(' ');
  const added = now.filter((promise) => !released.includes(promise));
  expect(added.filter((promise) => / needs \w+$/.test(promise) && released.includes(routeOf(promise)))).toEqual([]);
  // Additions need no record. They become promises when a release writes them down.
  if (process.env.BERTH_KEEP_API) writeFileSync(file, `${now.join('\n')}\n`);
});

test('every route answers as it is described, with no field left out of the description', async () => {
  const [chatGpt, receiver] = [await startChatGpt(), await startReceiver()];
  // Passkeys need a host name.
  const port = await freePort();
  const home = `http://localhost:${port}`;
  const berth = await startBerth({
    model: false,
    env: { BERTH_PORT: `${port}`, BERTH_PUBLIC_URL: home, ...chatGpt.env, BERTH_PRIVATE_HOSTS: receiver.host },
  });
  const close = (_name, value) =>
    value?.type === 'object' && value.properties ? { additionalProperties: false, ...value } : value;
  const { paths, components, webhooks } = JSON.parse(JSON.stringify(description), close);
  const ajv = addFormats(new Ajv2020({ strict: false }));
  const checks = new Map();
  const expectFit = (schema, value) => {
    const fits = checks.get(schema) ?? checks.set(schema, ajv.compile({ ...schema, components })).get(schema);
    expect(fits(value) || fits.errors, JSON.stringify(value)).toBe(true);
  };
  const unmet = new Set(
    Object.entries(paths).flatMap(([path, each]) => Object.keys(each).map((method) => `${method} ${path}`)),
  );
  const call = async (route, body, headers) => {
    const [method, given] = route.split(' ');
    const url = given.startsWith('/hooks') ? given : `/api/v1${given}`;
    const path = Object.keys(paths).find((each) =>
      new RegExp(`^${each.replace(/\{\w+\}/g, '[^/?]+')}(\\?|$)`).test(url),
    );
    const init = { method, body: typeof body === 'string' ? body : JSON.stringify(body) };
    const response = await berth.fetch(url, { ...init, headers: { 'content-type': 'application/json', ...headers } });
    const { responses } = paths[path][method.toLowerCase()];
    const { content = { '': {} } } = response.ok ? responses[response.status] : responses.default;
    const type = (response.headers.get('content-type') ?? '').split(';')[0].replace(/^image.*/, 'image/*');
    expect(Object.keys(content), route).toContain(type);
    if (response.ok) unmet.delete(`${method.toLowerCase()} ${path}`);
    if (!content[type].schema) return await response.body?.cancel();
    const value = await response.json();
    expectFit(content[type].schema, value);
    return value;
  };
  const callAll = async (...routes) => {
    for (const route of routes) await call(route);
  };

  await call('PUT /setup/model', { apiKey: berth.model.apiKey, baseUrl: berth.model.url });
  const priced = { name: 'gpt-5.5', contextTokens: 64_000, prices: { input: 1, output: 2 } };
  await call('PUT /providers/other', { apiKey: berth.model.apiKey, baseUrl: berth.model.url, models: [priced] });
  await callAll('GET /providers', 'DELETE /providers/other');
  const { origin } = await serveGit({ api: mockForge('GitHub', 'secret').api });
  const repo = `${origin}/acme/${basename(await makeRepo())}.git`;
  const made = {
    'git-credentials': await call('POST /git-credentials', { host: origin, token: 'secret' }),
    environments: await call('POST /environments', {
      name: 'web',
      variables: { A: 'b' },
      secrets: { KEY: { value: 'hidden' } },
    }),
    webhooks: await call('POST /webhooks', { url: receiver.url }),
    schedules: await call('POST /schedules', { name: 'Daily', cron: '@yearly', task: { prompt: 'Hello' } }),
    triggers: await call('POST /triggers', {
      name: 'Alerts',
      auth: 'bearer',
      paused: true,
      when: { a: 'b' },
      task: { prompt: 'Hello' },
    }),
    tokens: await call('POST /tokens', { name: 'CI' }),
    invitations: await call('POST /invitations'),
  };
  const steps = [
    { reason: 'So', plan: [{ step: 'Write', status: 'pending' }] },
    { write: { path: 'new', text: 'a' } },
    { run: 'cat new' },
  ];
  const { id } = await call('POST /tasks', {
    repo,
    prompt: script(steps),
    approvalPolicy: 'untrusted',
    budget: { minutes: 9 },
    attachments: [{ url: pngUrl }],
  });
  const task = `/tasks/${id}`;
  const { pendingRequests } = await berth.untilStatus(id, 'waiting');
  const queued = await call(`POST ${task}/messages`, { text: 'Later' });
  await callAll(`GET ${task}`, `GET ${task}/messages`, `DELETE ${task}/messages/${queued.id}`);
  await call(`POST ${task}/requests/${pendingRequests[0].id}`, { decision: 'accept' });
  await berth.untilStatus(id, 'waiting');
  await call(`POST ${task}/interrupt`);
  await call(`POST ${task}/skip-setup`);
  await berth.untilRest(id);
  await call('POST /preparations', {});
  await call(`POST ${task}/preparations`);
  await call(`POST ${task}/compact`);
  await berth.untilRest(id);
  await berth.client.sendMessage(id, { text: script([{ hold: 'stop' }]), approvalPolicy: 'never' });
  await berth.model.reached('stop');
  await berth.client.interrupt(id);
  await berth.untilRest(id);
  berth.model.release('stop');
  await callAll(`POST ${task}/retry`, `POST ${task}/reviews`);
  const proposal = script([{ say: '```bash setup.sh\nmake\n```' }]);
  const proposer = await berth.untilRest(
    (await call('POST /tasks', { repo, prompt: proposal, proposeSetup: true })).id,
  );
  await call(`GET /tasks/${proposer.id}/proposed-environment`);
  await berth.untilRest(id);
  const planned = [{ run: 'echo >/artifacts/a.html' }, { say: '<proposed_plan>\nWait\n</proposed_plan>' }];
  await call(`POST ${task}/messages`, { text: script(planned), plan: true });
  await berth.untilRest(id);
  await callAll(`GET ${task}/plan`, `POST ${task}/plan/approve`, `GET ${task}/artifacts`);
  await callAll(...['content', 'page'].map((part) => `GET ${task}/artifacts/${part}?path=a.html`));
  await berth.untilRest(id);
  await call(`POST ${task}/hosts`, { host: 'example.com' });
  await call(`PUT ${task}/files/content?path=upload`, 'text');
  await call(`PUT ${task}/files/content?path=dot.svg`, '<svg></svg>');
  await call(`GET ${task}/diff/image?blob=${hash('sha1', 'blob 11\0<svg></svg>')}`);
  await callAll(`GET ${task}/commits`, `GET ${task}/bundle`);
  const { baseCommit: base } = await call(`GET ${task}`);
  const emptyPack = Buffer.from('PACK\0\0\0\x02\0\0\0\0', 'latin1');
  const { id: upload } = await berth.client.call('POST /uploads', {
    body: new Blob([emptyPack, hash('sha1', emptyPack, 'buffer')]),
  });
  await call(`POST ${task}/local-changes`, { upload, since: base, head: base, work: base });
  await call(`POST ${task}/push`, { branch: 'berth/new' });
  await callAll(`POST ${task}/push-draft`, `POST ${task}/publish`);
  await callAll(...['pull-request', 'update', 'forks', 'wake'].map((path) => `POST ${task}/${path}`));
  await call(`POST ${task}/exec`, { command: 'true' });
  const { items } = await call(`GET ${task}/timeline`);
  const image = items[0].attachments[0].id;
  const reads = [
    'pull-request',
    'diff',
    'disk',
    'events',
    'export',
    'ports',
    'settings',
    'files',
    'files/content?path=new',
    `attachments/${image}`,
  ];
  await callAll(...reads.map((path) => `GET ${task}/${path}`), `GET /streams?follow=${id}`);
  await callAll(`PUT ${task}/following`, `DELETE ${task}/following`);
  const watch = await call('POST /watches', { repo, paused: true });
  await call(`POST /hooks/watches/${watch.id}`, {}, { 'x-gitlab-token': watch.secret });
  await call(`PATCH /watches/${watch.id}`, { reviews: true });
  await callAll('GET /watches', `GET /watches/${watch.id}/runs`, `POST /watches/${watch.id}/secret`);
  await call(`DELETE /watches/${watch.id}`);
  await call(`POST ${task}/rewind`, { turnId: items.find(({ type }) => type === 'turnEnd').turnId });
  await call(`PATCH ${task}`, { title: 'Renamed' });
  for (const event of await berth.readEvents(id)) expectFit(components.schemas.TaskEvent, event);

  const forge = await serveForgeWithAccounts('GitHub');
  const manifest = await call('POST /forge-apps/manifests', { url: forge.origin });
  const app = await call('POST /forge-apps/returns', await confirmManifest(manifest.link));
  await call('POST /forge-apps/returns', forge.approve((await call(`POST /forge-apps/${app.id}/authorizations`)).link));
  const signature = `sha256=${createHmac('sha256', webhookSecret).update('{}').digest('hex')}`;
  await call(`POST /hooks/apps/${app.id}`, {}, { 'x-hub-signature-256': signature });
  await call('POST /forge-apps', { kind: 'gitlab', url: origin, clientId: 'id', clientSecret: 'secret' });
  await callAll('GET /forge-apps', 'GET /forge-repositories', 'GET /git-credentials', `DELETE /forge-apps/${app.id}`);

  await call('POST /uploads', 'PACK');
  await call('POST /repositories/branches', { repo });
  await call('POST /mcp', { jsonrpc: '2.0', id: 1, method: 'ping' }, { accept: 'application/json, text/event-stream' });
  await call(`POST /hooks/${made.triggers.id}`, {}, { authorization: `Bearer ${made.triggers.secret}` });
  await call(`PATCH /users/${(await addMember(berth)).id}`, { monthlyTokens: 5 });
  await call('PATCH /me', { name: 'Tests' });
  const asMember = { authorization: `Bearer ${(await addMember(berth)).token}` };
  const passkey = makeAuthenticator(home).create(await call('POST /passkeys/options', {}, asMember));
  const { id: passkeyId } = await call('POST /passkeys', passkey, asMember);
  for (const route of ['GET /passkeys', 'GET /me/ways-in', `DELETE /passkeys/${passkeyId}`])
    await call(route, undefined, asMember);
  await call('PUT /me/codex', { files: { 'AGENTS.md': btoa('Be brief') } });
  const { subscription } = await startPushService();
  await call('PUT /push-subscription', subscription);
  await call('DELETE /push-subscription', subscription);
  await callAll('POST /setup/checks', 'POST /session', 'DELETE /session');
  const { handle } = await call('POST /me/chatgpt/code');
  for (chatGpt.typed of [false, true]) await call('PUT /me/chatgpt', { handle });
  const lists = [
    'tasks',
    'events',
    'users',
    'audit',
    'overview',
    'setup',
    'models',
    'repositories',
    'me',
    'me/codex',
    'me/chatgpt',
    'openapi.json',
    'environments/web',
  ];
  await callAll(
    ...[...lists, ...Object.keys(made), `webhooks/${made.webhooks.id}/deliveries`].map((path) => `GET /${path}`),
  );
  await eventually(() => receiver.calls.some(({ body }) => body.includes('request.resolved')));
  for (const { body } of receiver.calls)
    expectFit(webhooks.taskNews.post.requestBody.content['application/json'].schema, JSON.parse(body));
  const [webhook, schedule, trigger] = ['webhooks', 'schedules', 'triggers'].map((kind) => `/${kind}/${made[kind].id}`);
  const [[delivery], [run]] = [
    (await call(`GET ${webhook}/deliveries`)).items,
    (await call(`GET ${trigger}/runs`)).items,
  ];
  await callAll(`POST ${webhook}/deliveries/${delivery.id}/retry`, `POST ${trigger}/runs/${run.id}/retry`);
  await callAll(`POST ${schedule}/runs`, `GET ${schedule}/runs`, `POST ${webhook}/secret`, `POST ${trigger}/secret`);
  for (const kind of ['environments', 'webhooks', 'schedules', 'triggers'])
    await call(`PATCH /${kind}/${made[kind].id}`, {});
  await callAll('DELETE /me/codex', 'DELETE /me/chatgpt', 'DELETE /environments/web/cache', `DELETE ${task}`);
  await callAll(...Object.entries(made).map(([kind, each]) => `DELETE /${kind}/${each.id}`));
  expect((await call(`GET ${task}`)).code).toBe('task_not_found');
  expect([...unmet]).toEqual([]);
});

test.skipIf(!has('chromium'))('the reference page shows a route, and tries it with the cookie', async () => {
  const page = await openPage(shared.link);
  await page.goto(`${shared.url}/api/docs`);
  await page.getByText('Start a task').waitFor();
  if (process.env.BERTH_SCREENSHOTS)
    await page.screenshot({ path: join(process.env.BERTH_SCREENSHOTS, 'api-reference.png') });
  await page.getByText('Read the caller', { exact: true }).click();
  await page.getByRole('button', { name: 'Try it out' }).click();
  await page.getByRole('button', { name: 'Execute' }).click();
  await page.locator('.live-responses-table').getByText('"Admin"', { exact: true }).waitFor();
});
