import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { git, has } from '../support/index.ts';
import { driveTasks } from './driven-task.ts';
import { makeRemote } from './remote.ts';

describe.skipIf(!has('postgres'))('a push', () => {
  const startTask = driveTasks();

  async function start(command = 'echo mine >a') {
    const remote = await makeRemote({ a: 'a\n', b: 'b\n' });
    const task = await startTask(remote.repo);
    await task.turn(command);
    return { remote, task, firstTurn: task.checkpointId };
  }

  test('that its caller has given up does not put older files over a later one', async () => {
    const { remote, task, firstTurn } = await start();
    await task.turn('touch second');
    const later = await task.push('feat');
    const stale = task.push('feat', { checkpointId: firstTurn, isAwaited: () => false });
    await expect(stale).rejects.toThrow('given up');
    expect(await remote.tip('feat')).toBe(later);
  });

  test("keeps the base's and a colleague's commits after a rewind, and can undo all of the task's own work", async () => {
    const { remote, task, firstTurn } = await start();
    await task.push('feat');
    await remote.commitTo('main', { fix: '' });
    const theirs = await remote.commitTo('feat', { review: '' });
    await expect(task.push('feat')).rejects.toMatchObject({
      code: 'branch_moved',
      message: expect.stringContaining('Update the task'),
    });
    expect([await task.update(), await task.update()]).toEqual([[], null]);
    await task.turn('git reset -q --hard; touch second');
    await task.push('feat');
    expect(await git(remote.repo, 'rev-parse', 'feat^^@')).toBe(`${theirs}\n${await remote.tip('main')}`);

    await task.rewind(firstTurn);
    await task.push('feat');
    expect(await remote.list('feat')).toEqual(['a', 'b', 'fix', 'review']);
    expect(await task.turn('git checkout -q a')).toMatchObject({ files: 0 });
    await task.push('feat');
    expect(await git(remote.repo, 'diff', '--name-only', 'main', 'feat')).toBe('review');
  });

  test("keeps a colleague's commit that the agent dropped by a reset, and sends a deletion that it made on purpose", async () => {
    const { remote, task } = await start();
    await task.push('feat');
    await remote.commitTo('feat', { one: '', two: '' });
    await task.update();
    await task.turn('git reset -q --hard origin/main');
    await expect(task.push('feat')).rejects.toMatchObject({ code: 'branch_moved' });
    await task.update();
    await task.turn('rm two');
    await task.push('feat');
    expect(await git(remote.repo, 'diff', '--name-only', 'main', 'feat')).toBe('one');
  });

  test('never brings the commits of the base to a branch that is behind it, even one that has merged the task', async () => {
    const { remote, task } = await start();
    await git(remote.repo, 'branch', 'release');
    const pushed = await task.push('feat');
    for (const branch of ['main', 'merged']) await git(remote.repo, 'update-ref', `refs/heads/${branch}`, pushed);
    await remote.commitTo('main', { unreleased: '' });
    await task.update();
    await task.turn('touch more');
    for (const branch of ['release', 'merged'])
      await expect(task.push(branch)).rejects.toMatchObject({ status: 409, code: 'branch_behind' });
    await expect(task.update('release')).rejects.toMatchObject({ code: 'not_pushed' });
    await task.push('feat');
    expect(await git(remote.repo, 'diff', '--name-only', 'main', 'feat')).toBe('more');
  });

  test('lands on a branch that a colleague has rewritten, and on one that was not the last to be pushed', async () => {
    const { remote, task } = await start();
    await task.push('first');
    await task.push('second');
    await remote.commitTo('first', { theirs: '' });
    const rewritten = await remote.on('first', async (clone) => {
      await git(clone, 'reset', '--soft', 'origin/main');
      await git(clone, 'commit', '--message', 'Squashed');
      return await git(clone, 'rev-parse', 'HEAD');
    });
    await expect(task.push('first')).rejects.toThrow('Update the task');
    await task.update('first');
    await task.turn('touch more');
    await task.push('first');
    expect([await git(remote.repo, 'rev-parse', 'first^'), await remote.list('first')]).toEqual([
      rewritten,
      ['a', 'b', 'more', 'theirs'],
    ]);
  });

  test('is refused while conflicts are unresolved, but not for a document about markers', async () => {
    const { remote, task } = await start("echo mine >a; printf '<<<<<<< HEAD\\n=======\\n>>>>>>> x\\n' >guide");
    const refusal = (files) => ({
      code: 'unresolved_conflicts',
      message: expect.stringContaining(`markers: ${files}.`),
    });
    await remote.commitTo('main', { a: 'theirs\n' });
    expect(await task.update()).toEqual([expect.stringContaining('Merge conflict in a')]);
    await expect(task.push('feat')).rejects.toMatchObject(refusal('a'));
    await task.turn("sed -i '/^[<=]/d' a; mv a moved");
    await expect(task.push('feat')).rejects.toMatchObject(refusal('moved'));
    await task.turn(
      'rm moved; echo one >b; git stash -q -- b; echo two >b; git commit -qm Two b; git stash pop || true',
    );
    await expect(task.push('feat')).rejects.toMatchObject(refusal('b'));
    await task.turn('echo both >b');
    await task.push('feat');
  });

  test('is refused for a conflict with no markers, until the file changes or the agent chooses to keep it', async () => {
    const { remote, task } = await start("echo mine >a; printf 'mine\\0' >'bïn ary'");
    const refuses = (files) =>
      expect(task.push('feat')).rejects.toMatchObject({
        code: 'unresolved_conflicts',
        message: expect.stringContaining(`since: ${files}. `),
      });
    await remote.commitTo('main', { a: null, 'bïn ary': 'theirs\0' });
    await task.update();
    await refuses('a, bïn ary');
    await task.turn('git add -A; git commit -qm All');
    await refuses('a, bïn ary');
    await task.turn("git config --add berth.keep './bïn ary'");
    await refuses('a');
    await task.turn('rm a');
    await task.push('feat');

    await remote.commitTo('main', { 'bïn ary': 'again\0' });
    await task.update();
    await task.turn('true');
    await refuses('bïn ary');
  });

  test("that is made three times at once gives one commit, and one that a hook refuses gives the hook's reason", async () => {
    const { remote, task } = await start();
    const commits = await Promise.all([task.push('feat'), task.push('feat'), task.push('feat')]);
    expect(new Set([...commits, await remote.tip('feat')]).size).toBe(1);

    const hook = '#!/bin/sh\necho "Name a ticket" >&2; echo "in the message." >&2; exit 1';
    writeFileSync(join(remote.repo, 'hooks/pre-receive'), hook, { mode: 0o755 });
    await expect(task.push('other')).rejects.toThrow(
      'The repository refused the push to other: Name a ticket in the message (pre-receive hook declined). Put that right',
    );
  });
});
