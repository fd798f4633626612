import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { describeFeedback } from '../../services/contract/index.ts';
import { forgeNames, makeRepo, mockForge, runTask, serveGit, sharedBerth } from '../support/index.ts';

const berth = sharedBerth();

test.each(forgeNames)('on %s a pull request is opened once, updated, and gives its feedback', async (name) => {
  const { client } = berth;
  const { pulls, api } = mockForge(name, 'secret');
  const { origin } = await serveGit({ api });
  const repo = `${origin}/acme/${basename(await makeRepo())}.git`;
  const { id, title } = await runTask(berth, [{ run: 'echo text >new' }], { repo });
  await expect(client.openPullRequest(id)).rejects.toMatchObject({ code: 'not_pushed' });
  await client.push(id, { branch: 'berth/new' });
  await expect(client.openPullRequest(id)).rejects.toThrow('you have no token');
  await client.saveGitCredential({ host: origin, token: 'wrong' });
  await expect(client.openPullRequest(id)).rejects.toThrow('answered 401: Bad credentials');
  await client.saveGitCredential({ host: origin, token: 'secret' });
  await expect(client.openPullRequest(id, { base: 'gone' })).rejects.toThrow('answered 422: No such base');

  const opened = await client.openPullRequest(id, { body: 'Why' });
  expect(pulls).toEqual([{ title, body: 'Why', head: 'berth/new', base: 'main' }]);
  const retitle = (to) => client.openPullRequest(id, { title: to }, { idempotencyKey: id + to });
  for (const each of ['Good', 'Better', 'Good']) expect(await retitle(each)).toEqual(opened);
  expect(pulls).toMatchObject([{ title: 'Better', body: 'Why' }]);
  expect((await client.readTask(id)).pullRequest).toEqual({ ...opened, number: 7, url: 'https://example.com/pull/7' });

  const state = await client.readPullRequest(id);
  expect(state).toMatchObject({ title: 'Better', state: 'open', checks: [{ state: 'failed' }, { state: 'passed' }] });
  expect(describeFeedback(state).split('\n\n')).toEqual([
    'Address this feedback on pull request 7.',
    'The check lint failed.\n> Two errors',
    'reviewer, on new:1:\n> Rename <b>this</b>',
    'reviewer:\n> Add a test',
  ]);
});
