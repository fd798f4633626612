import { pathToFileURL } from 'node:url';
import { test } from 'vitest';
import { copyOfTree, expectWorking, installAndServe } from '../support/install.ts';

test('installed from a git URL, berth serve runs a task', async () => {
  await expectWorking(await installAndServe(`git+${pathToFileURL(await copyOfTree())}`));
});
