import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startParams } from '../../../services/store/db/embedded/open-pglite.ts';
import { runTask, startBerth, tempFolder, untilSpares } from '../../support/index.ts';
import { checkout } from '../../support/paths.ts';
import { launchBerth } from '../../support/run-berth.ts';
import { startProcess, type TestProcess } from '../../support/start-process.ts';
import { sandbox, untilQuiet } from '../conditions.ts';
import { interleave } from '../interleave.ts';
import { compare } from '../report.ts';

const link = /(http:\/\/\S+)\/sign-in\?token=\S+\s/;

/** Opens the database with Berth's settings for Postgres, and reads from it. */
const bareScript = `
  import { PGlite } from '@electric-sql/pglite';
  const db = await PGlite.create({ dataDir: process.argv[1], startParams: ${JSON.stringify(startParams)} });
  console.log('tasks:', (await db.query('select from tasks')).rows.length);
  await db.close();`;

async function timeUntil(start: () => TestProcess, pattern: RegExp): Promise<[ms: number, TestProcess]> {
  await untilQuiet();
  const startedAt = performance.now();
  const started = start();
  await started.printed(pattern);
  return [performance.now() - startedAt, started];
}

test('a second `npm start`', async () => {
  const berth = await startBerth({ sandbox, database: 'embedded', env: { BERTH_WARM: '2' } });
  const { id } = await runTask(berth, []);
  await untilSpares(berth);
  await berth.api.stop();
  // This keeps npm from asking the registry for a newer npm, which it does once a week.
  const env = { ...berth.env, BERTH_PORT: new URL(berth.url).port, npm_config_update_notifier: 'false' };
  const inFolder = { cwd: berth.folder };
  const emptyPackage = tempFolder('package');
  writeFileSync(join(emptyPackage, 'package.json'), JSON.stringify({ scripts: { start: 'echo $((6 * 7))' } }));

  const timeServer = (start: () => TestProcess) => async (): Promise<number> => {
    const [ms, server] = await timeUntil(start, link);
    try {
      expect(server.stderr).not.toContain('Building');
      expect((await berth.client.readTask(id)).status).toBe('completed');
      await untilSpares(berth);
    } finally {
      await server.stop();
    }
    return ms;
  };
  const timeScript = (start: () => TestProcess, pattern: RegExp) => async (): Promise<number> => {
    const [ms, script] = await timeUntil(start, pattern);
    expect((await script.exited).code).toBe(0);
    return ms;
  };
  const npmStart = (folder: string) => (): TestProcess =>
    launchBerth(['start', '--prefix', folder], env, { ...inFolder, command: ['npm'] });
  const bareArgs = ['--input-type=module', '-e', bareScript, join(berth.dataDir, 'database')];
  const { node, bare, ...measures } = await interleave(
    {
      async node() {
        const startedAt = performance.now();
        expect(spawnSync(process.execPath, ['-e', '0'], { env: {} }).status).toBe(0);
        return performance.now() - startedAt;
      },
      bare: timeScript(() => startProcess(process.execPath, bareArgs, { cwd: checkout, env: {} }), /tasks: 1\n/),
      '`npm start`, to its link': timeServer(npmStart(checkout)),
      'Of that, npm itself, with a script that only prints': timeScript(npmStart(emptyPackage), /^42$/m),
      '`berth serve` with no npm and no check of the build': timeServer(() => launchBerth(['serve'], env, inFolder)),
    },
    { rounds: 7 },
  );
  compare({
    title: 'A second `npm start`',
    baseline: { '`node -e 0`': node, 'A bare script that opens the same database': bare },
    measures,
    most: 1.5,
  });
});
