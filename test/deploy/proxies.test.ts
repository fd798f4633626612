import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Agent, fetch } from 'undici';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { Berth } from '../../services/sdk/index.ts';
import { needProgram } from '../support/hosts/packages.ts';
import { checkout, cli, eventually, freePort, makeRepo, script, startBerth } from '../support/index.ts';
import { launchBerth } from '../support/run-berth.ts';
import { launch, startNginx } from './servers.ts';

const trusting = (ca) => {
  const dispatcher = new Agent({ connect: { ca } });
  return (url, init) => fetch(url, { ...init, dispatcher });
};

/** Runs a task whose first words must arrive while the rest is held back. `meanwhile` runs at that point. */
async function streamThrough(berth, url, send, meanwhile) {
  const [states, seqs] = [[], []];
  let heard = '';
  const running = new Berth({ url, token: berth.token, fetch: send }).run(
    { prompt: script([{ deltas: ['Live', { hold: 'rest' }, ' and whole'] }]) },
    {
      onConnection: (state) => states.push(state),
      onEvent: ({ seq, method, params }) => {
        seqs.push(seq);
        if (method === 'item/agentMessage/delta') heard += params.delta;
      },
    },
  );
  await eventually(() => heard === 'Live', { deadlineMs: 8000 });
  await meanwhile(states);
  berth.model.release('rest');
  expect([(await running).text, heard]).toEqual(['Live and whole', 'Live and whole']);
  expect(seqs).toEqual(seqs.map((_seq, index) => index + 1));
}

async function behindNginx(location) {
  const port = await freePort();
  const url = `https://localhost:${port}`;
  const BERTH_PORT = String(await freePort());
  const berth = await startBerth({ form: 'split', env: { BERTH_PORT } });
  await berth.api.stop();
  const startApi = async () => {
    const api = launchBerth(['api'], { ...berth.env, BERTH_PUBLIC_URL: url, BERTH_TRUSTED_PROXIES: 'loopback' });
    onTestFinished(() => api.stop('SIGKILL'));
    await api.printed(/API ready/);
    return api;
  };
  const nginx = await startNginx(port, location.replace(':4700', `:${BERTH_PORT}`));
  return { berth, url, nginx, startApi, api: await startApi(), send: trusting(nginx.cert) };
}

test("with nginx's defaults a stream is live, outlasts its timeout, and recovers from a 502", async () => {
  const { berth, url, nginx, startApi, api, send } = await behindNginx(
    'location / { proxy_pass http://127.0.0.1:4700; }',
  );
  await streamThrough(berth, url, send, async (states) => {
    // nginx gives up on a silent answer after 60 seconds.
    await sleep(65_000);
    expect(states).toEqual(['live']);
    await api.stop('SIGKILL');
    await eventually(() => /events\S* HTTP\S+ 502/.test(readFileSync(nginx.accessLog, 'utf8')));
    await startApi();
  });
});

test("with the manual's nginx settings, cookies, links, addresses and sockets are right behind TLS", async () => {
  const [, location] = /```nginx\n([^`]+)```/.exec(readFileSync(join(checkout, 'docs/hosting.md'), 'utf8'));
  const { berth, url, nginx, send } = await behindNginx(location);
  const signIn = await send(`${url}/sign-in?token=${berth.token}`, { redirect: 'manual' });
  expect([signIn.headers.get('location'), signIn.headers.get('set-cookie')]).toEqual([
    '/',
    expect.stringContaining('; Secure'),
  ]);
  const cookie = signIn.headers.get('set-cookie').split(';')[0];
  const from = new Agent({ connect: { ca: nginx.cert }, localAddress: '127.0.0.5' });
  const invite = (origin) =>
    fetch(`${url}/api/v1/invitations`, { method: 'POST', headers: { cookie, origin }, dispatcher: from });
  expect((await invite('https://example.com')).status).toBe(403);
  expect((await (await invite(url)).json()).url).toContain(`${url}/join#`);
  expect((await berth.client.team.readAuditLog()).items[0].address).toBe('127.0.0.5');
  const scrape = async (headers) => (await send(`${url}/metrics`, { headers })).status;
  expect([await scrape({}), await scrape({ cookie })]).toEqual([401, 200]);

  const socket = new WebSocket(url.replace('http', 'ws'), {
    ca: nginx.cert,
    headers: { authorization: `Bearer ${berth.token}` },
  });
  await once(socket, 'open');
  socket.terminate();
  // The upload is over nginx's default limit.
  const cwd = await makeRepo({ large: randomBytes(2_000_000).toString('hex') });
  const env = { NODE_EXTRA_CA_CERTS: nginx.certFile };
  expect(await cli({ url, token: berth.token }, ['run', 'Hello'], { cwd, env })).toMatchObject({
    code: 0,
    stdout: 'Done.\n',
  });
});

test("Compose's Caddyfile streams over TLS, and holds a request while the API is replaced", async () => {
  const berth = await startBerth({ form: 'split' });
  const [port, BERTH_API_PORT] = [await freePort(), new URL(berth.url).port];
  // These keep Caddy off this machine's port 80, and out of its list of authorities.
  const own = 'admin off\n\tskip_install_trust\n\tauto_https disable_redirects\n\tdefault_bind 127.0.0.1';
  const Caddyfile = readFileSync(join(checkout, 'infra/Caddyfile'), 'utf8').replace('admin off', own);
  const env = { BERTH_SITE: `localhost:${port}`, BERTH_API_HOST: '127.0.0.1', BERTH_API_PORT };
  const caddy = launch(await needProgram('caddy', 'caddy'), ['run'], { Caddyfile }, env);
  await caddy.printed(/certificate obtained successfully/, { on: 'stderr' });
  const [url, send] = [
    `https://localhost:${port}`,
    trusting(readFileSync(join(caddy.cwd, '.local/share/caddy/pki/authorities/local/root.crt'))),
  ];
  await eventually(() => send(`${url}/healthz`));
  await streamThrough(berth, url, send, async () => {
    await berth.api.stop('SIGKILL');
    const held = send(`${url}/readyz`);
    await berth.startApi({ BERTH_PORT: BERTH_API_PORT });
    expect((await held).status).toBe(200);
  });
  await berth.stop();
  expect((await send(`${url}/sign-in?token=hush`, { headers: { 'x-gitlab-token': 'hush' } })).status).toBe(502);
  await caddy.printed(/"status":502/, { on: 'stderr' });
  expect(caddy.stderr).not.toContain('hush');
});
