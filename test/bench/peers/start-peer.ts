import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { type Env, type TestProcess, tempFolder } from '../../support/index.ts';
import { startProcess } from '../../support/start-process.ts';

/** A peer has a process of its own, as Berth's API does. */
export async function startPeer(
  name: 'broadcaster' | 'durable-streams',
  args: string[] = [],
  env: Env = {},
): Promise<{ url: string; process: TestProcess }> {
  const options = { name, cwd: tempFolder(name), env: { PATH: process.env.PATH, ...env } };
  const started = startProcess(process.execPath, [join(import.meta.dirname, `${name}.js`), ...args], options);
  onTestFinished(async () => void (await started.stop('SIGKILL')));
  const [url] = await started.printed(/http:\/\/[\d.]+:\d+(?=\s)/);
  return { url, process: started };
}
