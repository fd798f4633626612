import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { berthCommand, runTask, signedIn, startBerth, tempFolder } from '../../support/index.ts';
import { sandbox, untilQuiet } from '../conditions.ts';
import { interleave } from '../interleave.ts';
import { compare } from '../report.ts';

test('the client commands', async () => {
  const berth = await startBerth({ sandbox });
  const { id } = await runTask(berth, [{ run: 'touch file' }]);
  const options = { cwd: tempFolder(), env: { PATH: process.env.PATH, ...signedIn(berth) } };
  const timed =
    ([program, ...args]: string[]) =>
    async (): Promise<number> => {
      const startedAt = performance.now();
      expect(spawnSync(program, args, options).status).toBe(0);
      return performance.now() - startedAt;
    };
  const commands = [['--help'], ['list'], ['show', id], ['diff', id], ['attach', id]];
  await untilQuiet();
  const { bare, ...samples } = await interleave(
    {
      bare: timed([process.execPath, '-e', '0']),
      ...Object.fromEntries(commands.map((args) => [args[0], timed([...berthCommand, ...args])])),
    },
    { warmUps: 3, rounds: 40 },
  );
  for (const [name, times] of Object.entries(samples))
    compare({
      title: `\`berth ${name}\`, from its start to its exit`,
      baseline: { '`node -e 0`': bare },
      measures: { [name]: times },
      most: 3,
    });
});
