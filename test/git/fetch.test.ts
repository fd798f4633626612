import { randomBytes } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { rmSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { adminId } from '../../services/contract/index.ts';
import { anywhere } from '../../worker/gateway/address-rules.ts';
import { git as hostGit, streamGit } from '../../worker/git/host/git.ts';
import { Mirrors } from '../../worker/git/host/mirror.ts';
import { openStore } from '../store/databases.ts';
import { commit, git, has, makeRepo, serveGit, tempFolder } from '../support/index.ts';

const { signal } = new AbortController();
setMaxListeners(0, signal);

describe("the worker's git", () => {
  test('passes any bytes in and out, whatever ran before', async () => {
    const gitDir = `${await makeRepo()}/.git`;
    const everyByte = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
    const inputs = ['', "-n %s \\0 '$(exit)' é\n\n", everyByte, randomBytes(32 * 1024), randomBytes(300_000)];
    await Promise.all(
      inputs.map(async (input) => {
        const id = await hostGit(gitDir, ['hash-object', '-w', '--stdin'], { input });
        for await (const _ of streamGit(gitDir, ['cat-file', 'blob', id])) break;
        await expect(hostGit(gitDir, ['cat-file', 'blob', "no'$such\nname"])).rejects.toThrow(
          /^Not a.*no'\$such name$/,
        );
        expect(await hostGit(gitDir, ['config', 'no.such'], { mayFail: true })).toBe('');
        expect((await buffer(streamGit(gitDir, ['cat-file', 'blob', id]))).equals(Buffer.from(input))).toBe(true);
      }),
    );
  });

  test("keeps one command's variables from the next, and says when git is missing", async () => {
    const gitDir = `${await makeRepo()}/.git`;
    const editor = (variables) => hostGit(gitDir, ['var', 'GIT_EDITOR'], { variables, settings: ['core.editor=set'] });
    expect(await editor({ GIT_EDITOR: "it's given" })).toBe("it's given");
    expect(await editor({})).toBe('set');
    await expect(editor({ PATH: tempFolder('empty') })).rejects.toThrow('Install git');
  });
});

describe.skipIf(!has('postgres'))('a mirror of an HTTP remote', () => {
  let store;
  beforeAll(async () => {
    store = await openStore('postgres');
  });
  afterAll(() => store?.close());

  /** `calls` gets the name of each git command that the mirror runs against the remote. */
  async function mirrorOf(repo) {
    const settings = { dataDir: tempFolder('data'), secretKey: 'k'.repeat(32), privateHosts: anywhere };
    const mirrors = new Mirrors(store.sql, settings);
    const server = await serveGit();
    const { remotes } = mirrors;
    const calls = [];
    const call = remotes.git.bind(remotes);
    remotes.git = (source, gitDir, args, options) => calls.push(args[0]) && call(source, gitDir, args, options);
    const mirror = mirrors.of({ repo: server.url(repo), userId: adminId });
    await mirror.pin(null, signal);
    return { mirror, calls, server, remotes };
  }

  test('follows every kind of change, and runs `git fetch` only for the unusual ones', async () => {
    const repo = await makeRepo();
    const { mirror, calls } = await mirrorOf(repo);
    const refsOf = (folder) => git(folder, 'for-each-ref', 'refs/heads', 'refs/tags');
    const expectPin = async (isQuick, ref = null) => {
      calls.length = 0;
      const base = await mirror.pin(ref, signal);
      expect(base.commit).toBe(await git(repo, 'rev-parse', `${ref ?? 'HEAD'}^{commit}`));
      expect(await refsOf(mirror.gitDir)).toBe(await refsOf(repo));
      await git(mirror.gitDir, 'fsck', '--connectivity-only');
      expect(calls.length === 0).toBe(isQuick);
      return base;
    };
    await expectPin(true);
    await commit(repo, { small: 'one' });
    await expectPin(true);
    await commit(repo, { large: randomBytes(300_000) });
    await git(repo, 'branch', 'née');
    expect(await expectPin(true)).toMatchObject({ branch: 'main' });
    await git(repo, 'checkout', '--quiet', 'née');
    expect(await expectPin(true)).toMatchObject({ branch: 'née' });
    await git(repo, 'commit', '--quiet', '--amend', '--message', 'Forced');
    await git(repo, 'branch', '--delete', '--force', 'main');
    await expectPin(true);
    await git(repo, 'tag', '--annotate', '--message', 'One', 'v1', 'HEAD~');
    await expectPin(false, 'v1');
    const { commit: tagged } = await expectPin(true, 'v1');
    expect(await mirror.tagsIn(tagged)).toEqual([`${await git(repo, 'rev-parse', 'v1')} refs/tags/v1`]);
    await git(repo, 'tag', '--delete', 'v1');
    await expectPin(false);
    expect(await mirror.tagsIn(tagged)).toEqual([]);
    await git(repo, 'branch', '--move', 'née/deeper');
    await expectPin(false);
    rmSync(mirror.gitDir, { recursive: true });
    await expectPin(false);
    await expectPin(true);
    await git(repo, 'checkout', '--quiet', '--detach');
    await commit(repo, { detached: 'yes' });
    await expectPin(false);
  });

  test('gives a tag that was made again on the same commit', async () => {
    const repo = await makeRepo();
    const { mirror } = await mirrorOf(repo);
    for (const message of ['First', 'Second']) {
      await git(repo, 'tag', '--force', '--annotate', '--message', message, 'v1');
      // The second of these finds nothing new, as the task does after its draft.
      await mirror.pin(null, signal);
      const { commit: head } = await mirror.pin(null, signal);
      expect(await mirror.tagsIn(head)).toEqual([`${await git(repo, 'rev-parse', 'v1')} refs/tags/v1`]);
    }
  });

  test('signs in again once the access has changed, and fails when the remote has gone', async () => {
    const { mirror, server, remotes } = await mirrorOf(await makeRepo());
    await mirror.pin(null, signal);
    let signIns = 0;
    const withAccess = remotes.withAccess.bind(remotes);
    remotes.withAccess = (source, job) => ++signIns && withAccess(source, job);
    await mirror.pin(null, signal);
    expect(signIns).toBe(0);
    remotes.accessKey = async () => 'another credential';
    await mirror.pin(null, signal);
    expect(signIns).toBe(1);
    await server.stop();
    await expect(mirror.pin(null, signal)).rejects.toThrow('could not be fetched');
  });
});
