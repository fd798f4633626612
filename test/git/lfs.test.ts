import { createHash, randomBytes } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import {
  addMember,
  ask,
  git,
  has,
  itemsOf,
  lfsPointer,
  lfsStore,
  makeRepo,
  outsideAddress,
  runTask,
  serveGit,
  sharedBerth,
  untilAsleep,
} from '../support/index.ts';

describe.skipIf(!has('bubblewrap'))('LFS files', () => {
  const berth = sharedBerth({ env: { BERTH_IDLE_SECONDS: '0', BERTH_PRIVATE_HOSTS: outsideAddress } });
  const credentials = 'x-access-token:secret';
  const attributes = { '.gitattributes': '*.bin filter=lfs diff=lfs merge=lfs -text\r\n' };

  async function start(lfs, files) {
    const remote = await serveGit({ host: outsideAddress, credentials, api: lfs.api });
    const [repo, member] = [await makeRepo({ ...attributes, ...files }), await addMember(berth)];
    await member.client.saveGitCredential({ host: remote.origin, token: 'secret' });
    const task = await runTask(member, [], { repo: remote.url(repo) });
    return { repo, member, task, log: JSON.stringify(await itemsOf(member, task.id, 'log')) };
  }

  test('have their real contents, and new ones outlive a sleep and are uploaded by a push', async () => {
    const [lfs, large] = [lfsStore(credentials), randomBytes(3_000_000)];
    const files = { 'art/a b.bin': lfs.add(large), 'small.bin': lfs.add('Small\n') };
    const { repo, member, task } = await start(lfs, files);
    expect(task).toMatchObject({ status: 'completed', changes: { files: 0 } });
    const hash = createHash('sha256').update(large).digest('hex');
    expect(await ask(member, task.id, 'sha256sum <art/a*; touch art/*; git status --short')).toBe(`${hash}  -\n`);

    await ask(member, task.id, 'echo More >>small.bin; echo New >new.bin; git add new.bin; git commit -qm New');
    await untilAsleep(berth, task.id);
    expect(await ask(member, task.id, 'cat small.bin new.bin; git status --short')).toBe(
      'Small\nMore\nNew\n M small.bin\n',
    );
    await member.client.push(task.id, { branch: 'art' });
    expect(await git(repo, 'diff', '--name-only', 'main..art')).toBe('new.bin\nsmall.bin');
    expect(await git(repo, 'show', 'art:new.bin')).toBe(lfsPointer('New\n').trim());
    expect([...lfs.objects.values()].slice(2).map(String).sort()).toEqual(['New\n', 'Small\nMore\n']);
  });

  test.each([
    ['lacks them', () => ({ 'a.bin': lfsPointer('Lost') }), 'the server lacks 1 of them'],
    [
      'sends other bytes',
      (lfs) => {
        const pointer = lfs.add('Right');
        lfs.objects.forEach((bytes) => void bytes.write('Wrong'));
        return { 'a.bin': pointer };
      },
      'is not what its pointer says',
    ],
    [
      'has a private address',
      (lfs) => ({ 'a.bin': lfs.add('Near'), '.lfsconfig': `[lfs]\nurl = ${berth.url}/lfs\n` }),
      'not a public address',
    ],
  ])('stay pointers, with the cause, when the server %s', async (_name, filesIn, cause) => {
    const lfs = lfsStore(credentials);
    const files = filesIn(lfs);
    const { member, task, log } = await start(lfs, files);
    expect([log, task.changes.files]).toEqual([expect.stringContaining(cause), 0]);
    expect(await ask(member, task.id, 'cat a.bin')).toBe(files['a.bin']);
  });
});
