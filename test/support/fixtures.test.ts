import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { finished } from './hosts/stand-in-image.ts';
import {
  applyPatch,
  commit,
  dockerClient,
  git,
  has,
  makeRepo,
  query,
  serveGit,
  startPostgres,
  startRegistry,
} from './index.ts';

test('a repository served over HTTP can be cloned and patched', async () => {
  const repo = await makeRepo({ 'a.txt': 'one\n' }, { branch: 'trunk' });
  const base = await git(repo, 'rev-parse', 'trunk');
  await commit(repo, { 'a.txt': 'two\n' });
  const server = await serveGit();
  const clone = await applyPatch(server.url(repo), base, `${await git(repo, 'diff', base)}\n`);
  expect(await readFile(join(clone, 'a.txt'), 'utf8')).toBe('two\n');
  await expect(git(clone, 'ls-remote', `${server.origin}/missing.git`)).rejects.toThrow(/not found/);
});

test.skipIf(!has('postgres'))('a private Postgres comes back from a kill with its rows', async () => {
  const server = await startPostgres();
  onTestFinished(server.stop);
  await query(server.url, 'create table kept as select 1 as n');
  await server.kill();
  await expect(query(server.url, 'select 1')).rejects.toThrow();
  await server.restart();
  expect(await query(server.url, 'select n from kept')).toEqual([{ n: 1 }]);
});

test.skipIf(!has('docker'))('the engine pulls what the registry has, and nothing else', async () => {
  const [registry, docker] = [await startRegistry(), dockerClient()];
  const image = await registry.publish('tiny', { from: null });
  await finished(docker, await docker.pull(image));
  expect((await docker.getImage(image).inspect()).RepoTags).toEqual([image]);
  await expect(docker.pull(`${registry.address}/tiny:other`)).rejects.toThrow(/manifest unknown/);
});
