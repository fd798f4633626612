import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import {
  checkout,
  commit,
  ended,
  eventually,
  freePort,
  git,
  has,
  itemsOf,
  lastOutput,
  makeRepo,
  need,
  serveGit,
  sharedBerth,
  signedIn,
  taskIdIn,
  tempFolder,
} from '../support/index.ts';
import { startProcess } from '../support/start-process.ts';

const berth = sharedBerth();
const runExample = (path, args, cwd = tempFolder()) =>
  ended(startProcess(process.execPath, [join(checkout, 'examples', path), ...args], { cwd, env: signedIn(berth) }));

test('the reviewer gives findings on a pull request, and an exit code', async () => {
  const repo = await makeRepo({ 'sum.js': 'a + b\n' });
  await git(repo, 'switch', '--quiet', '--create', 'change');
  await commit(repo, { 'sum.js': 'a - b\n' });
  await git(repo, 'switch', '--quiet', '--detach', 'main');
  await git(repo, 'merge', '--quiet', '--no-ff', '--no-edit', 'change');
  await git(repo, 'update-ref', 'refs/pull/7/merge', 'HEAD');
  await git(repo, 'switch', '--quiet', 'main');
  const [cwd, url] = [tempFolder(), (await serveGit()).url(repo)];
  const review = (answer) => {
    berth.model.teach('Review this pull request', [
      { run: 'git diff HEAD^1 HEAD | tail -n 2' },
      { say: JSON.stringify(answer) },
    ]);
    return runExample('pr-reviewer/review.js', [url, 'refs/pull/7/merge'], cwd);
  };
  const finding = { severity: 'error', path: 'sum.js', line: 1, message: '100% wrong\n::stop-commands::x' };
  const { code, stdout, stderr } = await review({ summary: 'It subtracts', findings: [finding] });
  expect({ code, stdout }).toEqual({
    code: 1,
    stdout: '::error file=sum.js,line=1::100%25 wrong%0A::stop-commands::x\n',
  });
  expect(await lastOutput(berth, taskIdIn(stderr))).toBe('-a + b\n+a - b\n');
  expect(JSON.parse(readFileSync(join(cwd, 'findings.json'), 'utf8')).findings).toEqual([finding]);
  expect((await review({ summary: 'Fine', findings: [{ ...finding, severity: 'warning' }] })).code).toBe(0);
  expect(await review({ summary: 'Forgot' })).toMatchObject({ code: 2, stderr: expect.stringContaining('findings') });
});

test.skipIf(!has('alertmanager'))(
  'a real Alertmanager starts the on-call agent, and tells it when the alert ends',
  async () => {
    const folder = tempFolder('alertmanager');
    const { stdout } = await runExample('on-call/set-up.js', [await makeRepo({ 'pool.conf': 'size = 0\n' })]);
    writeFileSync(
      join(folder, 'settings.yml'),
      stdout.replace('route:\n', '$&  group_wait: 0s\n  group_interval: 1s\n'),
    );
    const address = `127.0.0.1:${await freePort()}`;
    const flags = [
      '--config.file=settings.yml',
      '--storage.path=.',
      `--web.listen-address=${address}`,
      '--cluster.listen-address=',
    ];
    const alertmanager = startProcess(need('alertmanager').path, flags, { cwd: folder, env: {} });
    onTestFinished(() => alertmanager.stop('SIGKILL'));
    const alert = {
      labels: { alertname: 'PoolEmpty', job: 'web' },
      annotations: { summary: 'No connections' },
      startsAt: new Date(),
    };
    const raise = (more) =>
      eventually(async () => {
        const init = {
          method: 'POST',
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify([{ ...alert, ...more }]),
        };
        return (await fetch(`http://${address}/api/v2/alerts`, init)).ok;
      });
    berth.model.teach('PoolEmpty is firing', [{ run: 'sed -i s/0/10/ pool.conf' }, { say: 'The pool had no room.' }]);
    await raise();
    const { id } = await eventually(async () => (await berth.client.listTasks({ q: 'PoolEmpty' })).items[0] ?? false);
    expect(await berth.untilRest(id)).toMatchObject({
      title: 'On call: PoolEmpty is firing',
      sharing: 'drive',
      changes: { files: 1 },
    });
    await raise({ endsAt: new Date() });
    await eventually(async () =>
      expect(await itemsOf(berth, id, 'userMessage')).toMatchObject([
        { text: expect.stringContaining('"summary":"No connections"') },
        { text: expect.stringContaining('PoolEmpty is resolved'), status: 'completed' },
      ]),
    );
  },
);
