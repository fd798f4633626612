import { randomBytes } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  allItems,
  ask,
  commit,
  eventually,
  git,
  has,
  itemsOf,
  lastConversation,
  lastOutput,
  letGo,
  makeRepo,
  query,
  readPatch,
  runningSandboxes,
  runTask,
  runTurn,
  sandboxFolders,
  script,
  serveGit,
  sharedBerth,
  signalInside,
  startBerth,
  untilAsleep,
} from '../support/index.ts';

describe.skipIf(!has('postgres', 'redis', 'bubblewrap'))('a task', () => {
  test("sleeps, and wakes on another worker with all its git state, though the remote and the first worker's disk are gone", async () => {
    const berth = await startBerth({ form: 'split', env: { BERTH_IDLE_SECONDS: '1' } });
    const repo = await makeRepo({ '.gitignore': 'ignored\n', shared: 'base\n', 'ü file': 'base\n', gone: 'x\n' });
    // Its history is stored by an earlier task, and only what is new by this one.
    await untilAsleep(berth, (await runTask(berth, [], { repo })).id);
    await commit(repo, { later: 'x\n' });
    const work = `echo theirs >shared; git commit -qam theirs; git tag -am Tag v1; git switch -qc work HEAD~; echo ours >shared; git commit -qam ours
      for n in 1 2; do echo stash$n >'ü file'; git stash -q; done; git merge main >/dev/null
      echo staged >'ü file'; git add 'ü file'; echo unstaged >>'ü file'; rm gone; echo new >untracked; chmod +x untracked; ln -s shared link
      git init -q nested; echo inner >nested/file; echo x >ignored; git config alias.st status`;
    const look = `git status --porcelain=v2 --branch -uno; git for-each-ref; git reflog; git stash list -p; git diff; git diff --cached
      cat .git/MERGE_HEAD untracked nested/file; readlink link; stat -c %a untracked; git config alias.st; git fsck --no-dangling`;
    const { id } = await runTask(berth, [], { repo, prompt: script([{ run: work }, { run: look }], 'first') });
    const [before, patch, items] = [await lastOutput(berth, id), await readPatch(berth, id), await allItems(berth, id)];
    expect(before).toMatch(
      /branch.head work.*\nu UU .*refs\/tags\/v1.*stash@\{1\}.*\+unstaged.*\+staged.*inner\nshared\n755\nstatus\n$/s,
    );

    await untilAsleep(berth, id);
    await berth.worker.stop();
    for (const folder of [repo, berth.dataDir]) rmSync(folder, { recursive: true });
    expect([await readPatch(berth, id), await allItems(berth, id)]).toEqual([patch, items]);
    await berth.startWorker({ BERTH_DATA_DIR: join(berth.folder, 'elsewhere') });

    expect(await ask(berth, id, `${look}; cat ignored`)).toBe(`${before}x\n`);
    expect(lastConversation(berth.model)).toEqual(['first', 'Follow the script']);
    expect(await readPatch(berth, id)).toBe(patch);
    expect(await query(berth.databaseUrl, 'select from base_packs')).toHaveLength(2);
  });

  test.each(['force-pushed', 'deleted'])('wakes on a worker with no disk after its branch was %s', async (fate) => {
    const berth = await startBerth({ env: { BERTH_IDLE_SECONDS: '0' } });
    const repo = await makeRepo();
    await git(repo, 'switch', '--quiet', '--create', 'work');
    await commit(repo, { only: 'on the branch\n' });
    const { id, baseCommit } = await runTask(berth, [{ run: 'echo mine >>only' }], {
      repo: (await serveGit()).url(repo),
      ref: 'work',
    });
    await untilAsleep(berth, id);
    await git(repo, 'switch', '--quiet', 'main');
    await git(repo, 'branch', ...(fate === 'deleted' ? ['-D', 'work'] : ['--force', 'work', 'main']));
    await git(repo, 'reflog', 'expire', '--expire=now', '--all');
    await git(repo, 'gc', '--quiet', '--prune=now');
    await berth.api.stop();
    rmSync(berth.dataDir, { recursive: true });
    await berth.restart();
    expect(await ask(berth, id, 'git rev-parse HEAD; cat only')).toBe(`${baseCommit}\non the branch\nmine\n`);
  });

  test('wakes from turns that bring back earlier contents, with a large one among the small', async () => {
    const berth = await startBerth();
    const turns = [
      'seq 900 >a',
      'seq 901 >a',
      'seq 900 >a',
      'seq 902 >a',
      'head -c 3000000 /dev/urandom >b',
      'seq 900 >a',
    ];
    const { id } = await runTask(berth, [], { repo: await makeRepo() });
    for (const run of turns) await runTurn(berth, id, [{ run }]);
    const fork = await berth.client.forkTask(id);
    expect(await ask(berth, fork.id, 'md5sum *')).toBe(await ask(berth, id, 'md5sum *'));

    await runTurn(berth, fork.id, [{ run: 'seq 901 >a; git add a; git commit -qm Again; git gc -q; seq 902 >a' }]);
    const look = 'git fsck --no-dangling; git log --format=%s -1; git status --short; wc -l <a';
    expect(await ask(berth, (await berth.client.forkTask(fork.id)).id, look)).toBe('Again\n M a\n?? b\n902\n');
  });

  test('is saved again before it sleeps, and gives up its slot as soon as another is queued', async () => {
    const berth = await startBerth({ env: { BERTH_WORKER_SLOTS: '1', BERTH_IDLE_SECONDS: '3600' } });
    const late =
      'setsid sh -c "until [ -e /tmp/go ]; do sleep 0.1; done; echo late >late" >/dev/null 2>&1 </dev/null & sleep 0.2';
    const { id } = await runTask(berth, [{ run: late }]);
    await letGo(berth, id);
    await eventually(() => existsSync(join(sandboxFolders(berth.dataDir, id)[0], 'workspace/late')));

    expect((await runTask(berth, [])).status).toBe('completed');
    await eventually(() => runningSandboxes(berth.dataDir, id).length === 0);
    expect(await readPatch(berth, id)).toContain('+late');
  });

  test('stores what changed, not its repository, its patch or its conversation again', async () => {
    const berth = await startBerth({ env: { BERTH_IDLE_SECONDS: '0' } });
    const stored = async () => Number((await query(berth.databaseUrl, 'select sum(length(bytes)) from chunks'))[0].sum);
    const repo = await makeRepo({ big: randomBytes(2e6) });
    const filler = randomBytes(150_000).toString('base64');
    const { id } = await runTask(berth, [], {
      repo,
      prompt: script([{ run: 'head -c 2000000 /dev/urandom >made' }], filler),
    });
    await untilAsleep(berth, id);
    const first = await stored();
    for (const run of ['echo 1 >a; git add .; git commit -qm all', 'echo 2 >>a; git stash -q', 'echo 3 >z']) {
      expect((await runTurn(berth, id, [{ run }])).status).toBe('completed');
      await untilAsleep(berth, id);
    }
    expect(first).toBeGreaterThan(6e6);
    expect((await stored()) - first).toBeLessThan(100_000);
  });
});

describe.skipIf(!has('postgres', 'redis', 'bubblewrap'))('an approval', () => {
  const once = { run: 'echo once >>runs' };
  const sleepy = sharedBerth({ env: { BERTH_WAITING_SANDBOXES: '0' } });

  async function startWaiting(berth, steps) {
    const { id } = await berth.client.createTask({ prompt: script(steps), approvalPolicy: 'untrusted' });
    const [request] = (await berth.untilStatus(id, 'waiting')).pendingRequests;
    await berth.readEvents(id, { until: 'task/checkpoint' });
    return { id, request };
  }

  async function expectDoneOnce(berth, id) {
    expect(await berth.untilRest(id)).toMatchObject({ status: 'completed', pendingRequests: [] });
    expect(await itemsOf(berth, id, 'request')).toMatchObject([{ decision: 'accept' }]);
    expect((await readPatch(berth, id)).match(/^\+once$/gm)).toHaveLength(1);
  }

  test('holds no slot, waits through a restart, and reaches the very command that asked', async () => {
    const berth = await startBerth({
      env: { BERTH_WORKER_SLOTS: '1', BERTH_IDLE_SECONDS: '1', BERTH_LEASE_SECONDS: '2' },
    });
    const { id, request } = await startWaiting(berth, [once]);
    await untilAsleep(berth, (await runTask(berth, [])).id);
    await berth.restart({ signal: 'SIGKILL' });

    expect((await berth.client.readTask(id)).pendingRequests).toEqual([request]);
    await berth.client.answerRequest(id, request.id, { decision: 'accept' });
    await expectDoneOnce(berth, id);
    expect(await itemsOf(berth, id, 'turnEnd')).toHaveLength(1);
  });

  // The scripted model counts the call that was cut off as made, so its script has the call twice.
  test.each([
    ['command', once],
    ['patch', { write: { path: 'runs', text: 'once' } }],
  ])('for a %s outlives its sandbox, and its answer starts a turn that does not ask again', async (_, step) => {
    const berth = sleepy;
    const { id, request } = await startWaiting(berth, [step, step]);
    await untilAsleep(berth, id);
    expect(await berth.client.readTask(id)).toMatchObject({ status: 'waiting', pendingRequests: [request] });

    await berth.client.answerRequest(id, request.id, { decision: 'accept' });
    await expectDoneOnce(berth, id);
    expect(lastConversation(berth.model).at(-1)).toMatch(/^You asked to .* I allow it/);
  });

  test('that is answered after a reboot, before any worker has noticed, is not lost', async () => {
    const berth = await startBerth({ form: 'split' });
    const { id, request } = await startWaiting(berth, [once, once]);
    await berth.worker.stop();
    signalInside(berth, id, 'berth-relay');
    await berth.client.answerRequest(id, request.id, { decision: 'accept' });
    await berth.startWorker();
    await expectDoneOnce(berth, id);
  });

  test('can be stopped while the task sleeps', async () => {
    const berth = sleepy;
    const { id } = await startWaiting(berth, [once]);
    await untilAsleep(berth, id);
    expect(await berth.client.interrupt(id)).toMatchObject({ status: 'interrupted', pendingRequests: [] });
    expect(await ask(berth, id, 'ls; echo end')).toBe('end\n');
  });
});
