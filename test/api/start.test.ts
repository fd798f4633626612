import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import {
  createDatabase,
  freePort,
  has,
  listen,
  query,
  runBerth,
  runTask,
  startBerth,
  startModel,
  tempFolder,
} from '../support/index.ts';

const secretKey = 'k'.repeat(32);

async function expectRefusal(command, env, message) {
  const { code, stderr } = await runBerth([command], env);
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(message) });
  expect(stderr).not.toMatch(/^\s+at /m);
  return stderr;
}

test('every bad setting is named at once, with no secret shown', async () => {
  const env = {
    BERTH_PORT: '47OO',
    BERTH_SANDBOX: 'podman',
    BERTH_WORKER_SLOTS: '0',
    BERTH_SECRET_KEY: 'too-short',
    OPENAI_BASE_URL: 'api.example.com',
    BERTH_CODEX_BIN: '/no/codex',
  };
  const stderr = await expectRefusal('serve', env, /BERTH_PORT is "47OO", but must be a whole number from 0 to 65535/);
  for (const name of Object.keys(env)) expect(stderr).toContain(name);
  expect(stderr).not.toContain('too-short');
});

test('a port in use is named', async () => {
  const other = createServer();
  onTestFinished(() => void other.close());
  const port = await listen(other);
  await expectRefusal(
    'serve',
    { BERTH_PORT: String(port) },
    new RegExp(`Port ${port} on 127.0.0.1 is in use.*BERTH_PORT`),
  );
});

test('a data folder that cannot be made is named', async () => {
  await expectRefusal('serve', { BERTH_DATA_DIR: '/dev/null/data' }, /data folder cannot be used.*BERTH_DATA_DIR/);
});

test.each(['api', 'worker'])('%s needs a database that answers, and a secret key', async (command) => {
  const url = `postgres://berth:hunter2@127.0.0.1:${await freePort()}/berth`;
  await expectRefusal(command, { BERTH_SECRET_KEY: secretKey }, /DATABASE_URL is not set/);
  await expectRefusal(command, { DATABASE_URL: url }, /BERTH_SECRET_KEY is not set.*openssl/);
  const stderr = await expectRefusal(
    command,
    { DATABASE_URL: url, BERTH_SECRET_KEY: secretKey },
    /database at 127.0.0.1.*ECONNREFUSED.*Check DATABASE_URL/,
  );
  expect(stderr).not.toContain('hunter2');
});

test.skipIf(!has('postgres'))('an engine that does not answer, and a newer schema, are named', async () => {
  const { url, drop } = await createDatabase();
  onTestFinished(drop);
  await expectRefusal(
    'serve',
    { DATABASE_URL: url, BERTH_SANDBOX: 'docker' },
    /Docker engine at unix:.*does not answer.*DOCKER_HOST/,
  );
  await query(url, 'insert into migrations (version) select generate_series(100, 200)');
  await expectRefusal('serve', { DATABASE_URL: url }, /schema is version .*Upgrade Berth/);
});

test('a .env with a byte order mark, CRLF, export, quotes and a trailing slash works as a clean one', async () => {
  const [cwd, model] = [tempFolder('dotenv'), await startModel()];
  onTestFinished(model.stop);
  const lines = [
    `\ufeffexport OPENAI_API_KEY="${model.apiKey}"`,
    '',
    '# The model',
    `OPENAI_BASE_URL = '${model.url}/'  `,
    'BERTH_MODEL=gpt-5.5 # classic',
    'BERTH_PORT=not-used',
  ];
  writeFileSync(join(cwd, '.env'), lines.join('\r\n'));
  const berth = await startBerth({ cwd, model: false });
  expect((await runTask(berth, [])).status).toBe('completed');
  expect(model.requests).toMatchObject([{ path: '/v1/responses', body: { model: 'gpt-5.5' } }]);
});

test('serve keeps its token and its tasks in the data folder, and lets no second serve in', async () => {
  const dataDir = join(tempFolder('data'), 'a long name '.repeat(10).trim());
  const berth = await startBerth({
    database: 'embedded',
    env: { BERTH_TOKEN: undefined, BERTH_SECRET_KEY: undefined, BERTH_DATA_DIR: dataDir },
  });
  const task = await runTask(berth, [{ run: 'echo kept >file' }]);
  const events = await berth.readEvents(task.id);
  expect(task.status).toBe('completed');
  await expectRefusal('serve', { BERTH_DATA_DIR: dataDir }, /Another berth serve is using/);

  await berth.restart({ signal: 'SIGKILL' });
  expect(await berth.readEvents(task.id)).toEqual(events);
  expect(readFileSync(join(dataDir, 'token'), 'utf8').trim()).toBe(berth.token);
  expect(statSync(join(dataDir, 'token')).mode & 0o777).toBe(0o600);
  expect(await berth.api.stop('SIGINT')).toEqual({ code: 0, signal: null });
});
