import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { has, makeRepo, tempFolder } from '../support/index.ts';
import { driveTasks } from './driven-task.ts';

/** The git commands that a checkpoint runs in the sandbox. */
async function traceCheckpoint(task, command) {
  await task.ask(command);
  const trace = join(tempFolder('trace'), 'trace');
  task.env.GIT_TRACE = trace;
  await task.turn('true');
  task.env.GIT_TRACE = '0';
  return readFileSync(trace, 'utf8').match(/(?<=built-in: git ).*/g);
}

describe.skipIf(!has('postgres'))('a checkpoint', () => {
  const startTask = driveTasks();
  const stagings = (commands) => commands.filter((each) => each.startsWith('add --all --ignore-errors')).length;

  test('of a plain workspace stages its files once, and has what git would stage', async () => {
    const files = { '.gitignore': '*.log\n', dos: 'a\r\n', kept: 'a\n', gone: 'a\n' };
    const task = await startTask(await makeRepo({ ...files, '.gitattributes': '* text=auto\n' }));
    const expectGits = async (command, count) => {
      const commands = await traceCheckpoint(task, command);
      const staged = 'export GIT_INDEX_FILE=../copy; cp -p .git/index ../copy; git add -A 2>/dev/null; git write-tree';
      expect([command, task.manifest.snapshot.change]).toEqual([command, await task.ask(staged)]);
      expect([command, stagings(commands)]).toEqual([command, count]);
      return commands;
    };
    await expectGits('echo b >>kept; rm gone; mkdir gone; touch gone/new a.log b.log', 1);
    await expectGits('git add -f b.log', 2);
    expect((await expectGits('echo c >>kept', 1)).length).toBeLessThanOrEqual(20);
    await expectGits('git add -A; git commit -qm Work; ln -s kept link; touch née', 1);
    await expectGits('git rm -q --cached b.log', 2);
    await expectGits('touch soon; git add -N soon; git rm -q --cached kept', 1);
    await expectGits("printf 'b\\r\\n' >>dos", 3);
    await expectGits('git checkout dos; git config core.fileMode false; chmod +x kept', 3);
    await expectGits('git config core.fileMode true; echo link >.git/info/exclude', 3);
    await expectGits("rm link; printf 'a\\r\\n' >new", 3);
    await expectGits('rm .gitattributes', 3);
  });

  test('leaves out a clone that has taken the place of new files', async () => {
    const task = await startTask(await makeRepo());
    await task.turn('mkdir -p deep/clone; touch deep/clone/old deep/new');
    await task.turn(`rm -r deep/clone; git clone -q ${await makeRepo({ 'src/theirs': 'a\n' })} deep/clone`);
    expect(await task.paths()).toEqual(['deep/new']);
    task.sleep();
    expect(await task.ask('cat deep/clone/src/theirs')).toBe('a');
  });

  test("splits a large index of its own, never the agent's, and goes on after its objects are packed", async () => {
    const long = `${'d'.repeat(250)}/`.repeat(3);
    const files = Array.from({ length: 1400 }, (_, index) => [`${long}${index}`, '']);
    const task = await startTask(await makeRepo({ ...Object.fromEntries(files), a: 'a\n' }));
    const own = '../berth/state/own.git';
    await task.turn('echo b >>a; touch b');
    expect(await task.ask(`find ${own} .git -name 'sharedindex.*'`)).toMatch(/^[^\n]*own\.git[^\n]*$/);
    await task.packLooseObjects();
    expect(await task.ask(`find ${own}/objects -path '*/objects/??/*' -type f`)).toBe('');
    await task.turn('rm b; git init -q nested; touch nested/c');
    expect(await task.paths()).toEqual(['a', 'nested/c']);
    await task.turn('rm -rf .git; touch d');
    expect(await task.paths()).toEqual(['a', 'd', 'nested/c']);
  });

  test('reads a large file again only once it, or what converts it, has changed', async () => {
    const task = await startTask(await makeRepo());
    const log = join(tempFolder('reads'), 'log');
    const countReads = async (command) => {
      rmSync(log, { force: true });
      await task.turn(`touch ${log}; ${command}`);
      return readFileSync(log, 'utf8').length;
    };
    const filter = (bytes) => `git config filter.short.clean 'echo >>${log}; tail -c ${bytes}'`;
    const write = (text) => `truncate -s 17M ./-big; echo ${text} >>./-big; touch -d '1 minute ago' ./-big`;
    await countReads(`echo '/-big filter=short' >.git/info/attributes; ${filter(4)}; ${write('one')}`);
    expect(await countReads('echo more >>README.md; git commit -qam Elsewhere')).toBe(0);
    expect(String(await task.patch())).toContain('\n+one\n');
    expect(await countReads(write('three'))).toBeGreaterThan(0);
    expect(String(await task.patch())).toContain('\n+ree\n');
    await countReads(filter(6));
    expect(String(await task.patch())).toContain('\n+three\n');
  });
});
