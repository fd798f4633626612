import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { checkout, has, startBerth, tempFolder } from './support/index.ts';
import { copyOfTree, expectWorking, installAndServe, npm, npmEnv, shortLived } from './support/install.ts';
import { expectProgramWorks, serveProgram } from './surfaces/check-program.ts';

const canRunTasks = has('bubblewrap') || has('docker');
const slow = { timeout: 600_000, skip: !canRunTasks };

test('in a fresh clone, npm start prints a link that works', slow, async () => {
  const berth = await startBerth({
    // The shell drops the `serve` that the harness adds, so that the command is exactly a newcomer's.
    command: ['sh', '-c', 'exec npm start'],
    cwd: await copyOfTree(),
    database: 'embedded',
    env: { ...npmEnv, BERTH_TOKEN: undefined, BERTH_SECRET_KEY: undefined },
    startup: { deadlineMs: 400_000 },
  });
  await expectWorking(berth);
});

test('installed from npm pack, berth serve runs a task, and a program can use the SDK', slow, async () => {
  const copy = await copyOfTree();
  // Packing needs only the build tools, and the test above covers installing those.
  symlinkSync(join(checkout, 'node_modules'), join(copy, 'node_modules'));
  const tarball = (await npm(copy, 'pack', '--silent')).split('\n').at(-1) ?? '';
  const project = shortLived(tempFolder('install'));
  const site = await serveProgram(project);
  const berth = await installAndServe(join(copy, tarball), project, { BERTH_ALLOWED_ORIGINS: site });
  await expectWorking(berth);
  await expectProgramWorks(berth, project, site);
});
