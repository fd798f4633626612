import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  addMember,
  git,
  has,
  makeRepo,
  outsideAddress,
  runTask,
  serveGit,
  serveOutside,
  sharedBerth,
  startBerth,
} from '../support/index.ts';
import { makeSshKey, serveSsh } from '../support/serve-ssh.ts';

describe("a member's repositories", () => {
  const berth = sharedBerth({ env: { BERTH_PRIVATE_HOSTS: outsideAddress } });

  test("one user's credential opens nothing to another, and a push carries its user's name", async () => {
    const [repo, remote] = [await makeRepo(), await serveGit({ host: outsideAddress, credentials: 'me:secret' })];
    const [first, second] = [await addMember(berth, 'First member'), await addMember(berth)];
    await first.client.saveGitCredential({ host: remote.origin, username: 'me', token: 'secret' });
    await first.client.account.update({ commitEmail: 'first@example.com' });
    const task = await runTask(first, [{ run: 'touch new' }], { repo: remote.url(repo), sharing: 'drive' });
    await first.client.push(task.id, { branch: 'mine' });
    expect(await git(repo, 'log', '-1', '--format=%an %ae, %cn', 'mine')).toBe(
      'First member first@example.com, First member',
    );

    for (const ref of [undefined, task.baseCommit]) {
      const { error } = await runTask(second, [], { repo: remote.url(repo), ref });
      expect(error).toContain('save a credential for its host');
    }
    await expect(second.client.listBranches(remote.url(repo))).rejects.toMatchObject({ status: 422 });
    await expect(second.client.push(task.id, { branch: 'theirs' })).rejects.toMatchObject({ code: 'push_refused' });
  });

  test("the worker's disk and unlisted private addresses are refused, also behind a redirect", async () => {
    const member = await addMember(berth);
    const [repo, remote] = [await makeRepo(), await serveGit()];
    for (const path of [repo, `FILE://${repo}`])
      await expect(member.client.createTask({ prompt: 'Hi', repo: path })).rejects.toMatchObject({ status: 403 });
    const redirecting = await serveOutside(({ url }, response) =>
      response.writeHead(302, { location: remote.origin + url }).end(),
    );
    const addresses = ['127.0.0.1', 'localhost'].map((host) => remote.url(repo).replace('127.0.0.1', host));
    for (const address of [...addresses, remote.url(repo).replace(remote.origin, redirecting.url)]) {
      expect((await runTask(member, [], { repo: address })).error).toContain('is not a public address');
      expect((await berth.client.listBranches(address)).items).toEqual(['main']);
    }
  });
});

test.skipIf(!has('ssh'))("a member's SSH key works once an admin has listed its private host", async () => {
  const [berth, repo, key] = [await startBerth(), await makeRepo(), await makeSshKey()];
  const { origin } = await serveSsh(key);
  const { client } = await addMember(berth);
  await expect(client.listBranches(origin + repo)).rejects.toThrow('no SSH key');
  await client.saveGitCredential({ host: origin, privateKey: readFileSync(key, 'utf8') });
  await expect(client.listBranches(origin + repo)).rejects.toThrow('BERTH_PRIVATE_HOSTS');
  await berth.restart({ env: { BERTH_PRIVATE_HOSTS: '127.0.0.1' } });
  for (const _time of ['pins the key', 'checks it'])
    expect((await client.listBranches(origin + repo)).items).toEqual(['main']);
});
