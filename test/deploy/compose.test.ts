import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { type BerthApi, berthApi } from '../support/berth-api.ts';
import { type Engine, startEngine } from '../support/hosts/docker.ts';
import {
  applyPatch,
  dockerClient,
  type Env,
  eventually,
  itemsOf,
  lastOutput,
  type Model,
  makeRepo,
  run,
  script,
  serveGit,
  startModel,
  tempFolder,
} from '../support/index.ts';
import { compose } from './compose.ts';
import { loadStandIns, offlineBaseImage } from './stand-ins.ts';
import { offerToContainers, reachPublishedPort } from './tunnels.ts';

test('a domain and the tls profile give the file a public address, and secrets of your own are kept', async () => {
  const read = async (env, ...flags) => JSON.parse(await compose(env, ...flags, 'config', '--format', 'json')).services;
  const { api, tls } = await read({ BERTH_DOMAIN: 'berth.example.com', BERTH_TOKEN: 'mine' }, '--profile', 'tls');
  expect(api.environment).toMatchObject({ BERTH_PUBLIC_URL: 'https://berth.example.com', BERTH_TOKEN: 'mine' });
  expect(tls.environment.BERTH_SITE).toBe('berth.example.com');
  const plain = await read({});
  expect([plain.tls, plain.api.environment.BERTH_PUBLIC_URL]).toEqual([undefined, '']);
});

test("the file's script makes each secret once, and keeps one that it is given", async () => {
  const [, ...args] = JSON.parse(await compose({}, 'config', '--format', 'json')).services.secrets.entrypoint;
  const cwd = tempFolder();
  const make = () => run(process.execPath, args, { cwd }).then(() => run('cat', ['token', 'secret-key'], { cwd }));
  const first = await make();
  expect([first.trim(), await make()]).toEqual([expect.stringMatching(/^(\w{64})\n(?!\1)\w{64}$/), first]);
  await run(process.execPath, args, { cwd, env: { BERTH_SECRET_KEY: 'mine' } });
  expect((await make()).trim()).toBe(`${first.split('\n')[0]}\nmine`);
});

describe('docker-compose.yml, brought up', () => {
  let engine: Engine;
  let model: Model;
  let env: Env;
  let berth: BerthApi;

  const up = (...flags): Promise<string> => compose(env, 'up', '--wait', '--wait-timeout', '180', ...flags);
  const containers = (label: string) => dockerClient(engine.host).listContainers({ filters: { label: [label] } });

  beforeAll(async () => {
    [engine, model] = await Promise.all([startEngine({ networks: true }), startModel()]);
    const { services } = JSON.parse(await compose({}, 'config', '--format', 'json'));
    await loadStandIns(dockerClient(engine.host), {
      postgres: services.postgres.image,
      redis: services.redis.image,
      proxy: services.proxy.image,
    });
    const envFile = join(tempFolder(), '.env');
    await writeFile(envFile, 'BERTH_WORKER_SLOTS=3\nBERTH_WARM=0\nBERTH_HOST=127.0.0.1\nBERTH_SANDBOX=bubblewrap\n');
    env = {
      BERTH_ENV_FILE: envFile,
      DOCKER_HOST: engine.host,
      BERTH_DOCKER_SOCKET: new URL(engine.host).pathname,
      BERTH_BASE_IMAGE: offlineBaseImage,
      OPENAI_API_KEY: model.apiKey,
      OPENAI_BASE_URL: await offerToContainers(engine, model.url),
    };
    await up().catch(async (error) => {
      throw new Error(`${error.message}\n${await compose(env, 'logs', '--tail', '40')}`);
    });
    const token = await compose(env, 'exec', '-T', 'api', 'cat', '/run/berth/token');
    berth = berthApi(await reachPublishedPort(engine, 4700), token.trim());
  });

  afterEach(async ({ task }) => {
    if (task.result?.state === 'fail') console.error(await compose(env, 'logs', '--tail', '40'));
  });

  // The janitor stops the engine, and everything in it goes too.
  afterAll(() => model?.stop());

  test('the worker takes its settings from .env, but for those that only suit the host', async () => {
    expect((await berth.client.readSetup()).workers).toEqual([{ sandbox: 'docker', slots: 3 }]);
  });

  test('a task runs in a container of its own, and its patch applies', async () => {
    const repo = await makeRepo({ 'count.txt': '1\n' });
    const url = await offerToContainers(engine, (await serveGit()).url(repo));
    const { id } = await berth.client.createTask({ repo: url, prompt: script([{ run: 'echo 2 >> count.txt' }]) });

    const task = await berth.untilRest(id, { deadlineMs: 180_000 });
    expect(task).toMatchObject({ status: 'completed', error: null });
    expect(await containers(`berth.task=${id}`)).toHaveLength(1);
    const clone = await applyPatch(repo, task.baseCommit, await berth.client.readDiff(id));
    expect(await readFile(join(clone, 'count.txt'), 'utf8')).toBe('1\n2\n');
  });

  test('the sign-in link leads to the web app', async () => {
    const reply = await fetch(berth.link);
    expect([reply.status, reply.headers.get('content-type')]).toEqual([200, expect.stringContaining('text/html')]);
  });

  test('only the worker holds the engine socket, and only the proxy is published, on loopback', async () => {
    const running = await containers('com.docker.compose.service');
    const exposure = running.map(({ Labels, Mounts, Ports }) => [
      Labels['com.docker.compose.service'],
      {
        socket: Mounts.some(({ Source }) => Source === env.BERTH_DOCKER_SOCKET),
        published: (Ports ?? []).filter((port) => port.PublicPort).map((port) => `${port.IP}:${port.PublicPort}`),
      },
    ]);
    expect(Object.fromEntries(exposure)).toEqual({
      api: { socket: false, published: [] },
      proxy: { socket: false, published: ['127.0.0.1:4700'] },
      worker: { socket: true, published: [] },
      postgres: { socket: false, published: [] },
      redis: { socket: false, published: [] },
    });
  });

  test('a task outlives down and up, and goes on with its files', async () => {
    const { id } = await berth.client.createTask({ prompt: script([{ run: 'echo kept > note' }]) });
    await berth.untilRest(id, { deadlineMs: 180_000 });
    const before = await berth.readEvents(id);

    await compose(env, 'down');
    await up();

    await eventually(async () => expect(await berth.readEvents(id, { until: before.length })).toEqual(before));
    await berth.client.sendMessage(id, { text: script([{ run: 'cp note copy' }]) });
    expect(await berth.untilRest(id, { deadlineMs: 180_000 })).toMatchObject({ status: 'completed' });
    const clone = await applyPatch(null, null, await berth.client.readDiff(id));
    expect(await readFile(join(clone, 'copy'), 'utf8')).toBe('kept\n');
  });

  test('two API processes and two workers are all replaced in mid-turn, and nothing is lost', async () => {
    const scale = ['--scale', 'api=2', '--scale', 'worker=2'];
    await up(...scale);
    await eventually(async () => (await berth.client.readSetup()).workers.length === 2);
    const steps = [{ run: 'echo once >>count; until [ -f go ]; do sleep 0.2; done; cat count' }];
    const { id } = await berth.client.createTask({ prompt: script(steps) });
    await eventually(async () => (await itemsOf(berth, id, 'commandExecution')).length > 0, { deadlineMs: 180_000 });
    const before = await berth.readEvents(id);

    await up(...scale, '--force-recreate', '--no-deps', 'api', 'worker');
    const [{ Id }] = await containers(`berth.task=${id}`);
    await (
      await dockerClient(engine.host)
        .getContainer(Id)
        .exec({ Cmd: ['touch', 'go'] })
    ).start({ Detach: true });

    expect(await berth.untilRest(id, { deadlineMs: 180_000 })).toMatchObject({ status: 'completed' });
    expect([await lastOutput(berth, id), await berth.readEvents(id, { until: before.length })]).toEqual([
      'once\n',
      before,
    ]);
  });
});
