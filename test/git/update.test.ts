import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  applyPatch,
  ask,
  commit,
  git,
  itemsOf,
  makeRepo,
  readPatch,
  runTask,
  script,
  sharedBerth,
} from '../support/index.ts';

const berth = sharedBerth();
const files = { a: 'a\n', b: 'b\n' };

test('new commits come in, the base moves, and the diff and the next push hold only the task', async () => {
  const repo = await makeRepo(files);
  const task = await runTask(berth, [{ run: 'echo mine >a' }], { repo });
  const { id } = task;
  const first = await berth.client.push(id, { branch: 'work' });
  expect((await berth.client.updateFromBase(id)).baseCommit).toBe(task.baseCommit);

  const theirs = await commit(repo, { b: 'theirs\n' });
  expect(await berth.client.updateFromBase(id)).toMatchObject({
    status: 'completed',
    baseCommit: theirs,
    changes: { files: 1 },
  });
  expect(await ask(berth, id, 'cat a b; git rev-parse HEAD; git status --short')).toBe(
    `mine\ntheirs\n${theirs}\n M a\n`,
  );
  const clone = await applyPatch(repo, theirs, await readPatch(berth, id));
  expect(readFileSync(join(clone, 'a'), 'utf8')).toBe('mine\n');
  await berth.client.push(id, { branch: 'work' });
  expect(await git(repo, 'log', '-1', '--format=%P', 'work')).toBe(`${first.commit} ${theirs}`);
  expect(await git(repo, 'diff', '--name-only', 'main...work')).toBe('a');

  const [{ turnId }] = await itemsOf(berth, id, 'turnEnd');
  expect((await berth.client.rewindTask(id, turnId)).baseCommit).toBe(task.baseCommit);
  expect(await ask(berth, id, 'cat a b')).toBe('mine\nb\n');
});

test("a conflict goes to the agent, whose own commits stay, also when the branch's history was rewritten", async () => {
  const repo = await makeRepo(files);
  const { id } = await runTask(berth, [{ run: 'echo mine >a; git commit -qam Mine' }], { repo });
  await git(repo, 'commit', '--quiet', '--amend', '--message', 'Rewritten');
  const theirs = await commit(repo, { a: 'theirs\n', b: null });
  berth.model.teach('Merge conflict in a', [{ run: "cat a; sed -i '/^[<=>]/d' a; git commit -qam Merged" }]);
  await berth.client.updateFromBase(id);
  expect(await berth.untilRest(id)).toMatchObject({ status: 'completed', baseCommit: theirs, changes: { files: 1 } });
  expect((await itemsOf(berth, id, 'commandExecution')).at(-1).aggregatedOutput).toBe(
    '<<<<<<< task\nmine\n=======\ntheirs\n>>>>>>> base\n',
  );
  expect(await ask(berth, id, 'ls; cat a; git log --first-parent --format=%s; git rev-parse HEAD^2')).toBe(
    `a\nmine\ntheirs\nMerged\nMine\nStart\n${theirs}\n`,
  );
});

test('a task that runs, or that started from no branch, is refused', async () => {
  const repo = await makeRepo(files);
  const running = await berth.client.createTask({ prompt: script([{ hold: 'update' }]), repo });
  await expect(berth.client.updateFromBase(running.id)).rejects.toMatchObject({ code: 'task_not_at_rest' });
  berth.model.release('update');
  const { id } = await runTask(berth, [], { repo, ref: await git(repo, 'rev-parse', 'HEAD') });
  await expect(berth.client.updateFromBase(id)).rejects.toMatchObject({ code: 'no_base_branch' });
});
