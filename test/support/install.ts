import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { removeFolder } from './hosts/leftovers.js';
import { applyPatch, type Berth, checkout, commit, makeRepo, run, script, startBerth, tempFolder } from './index.ts';

/** The contributor's own npm settings and cache, less what `npm test` and vitest add about this checkout. */
export const npmEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_|VITEST|BERTH_|OPENAI_|NODE_ENV$|.*_URL$|DOCKER_)/.test(name),
    ),
  ),
  PATH: process.env.PATH?.replace(/[^:]*node_modules[^:]*:/g, ''),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
};

export function npm(cwd: string, ...args: string[]): Promise<string> {
  return run('npm', args, { cwd, env: npmEnv });
}

/** An installation is most of a gigabyte, so it goes as soon as its test ends. */
export function shortLived(folder: string): string {
  onTestFinished(() => removeFolder(folder));
  return folder;
}

/** What a fresh clone would hold, with uncommitted work too. Builds happen here, since other tests run `dist`. */
export async function copyOfTree(): Promise<string> {
  const copy = shortLived(await makeRepo({}));
  const names = await run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: checkout });
  for (const name of names.split('\0')) {
    if (name && existsSync(join(checkout, name))) cpSync(join(checkout, name), join(copy, name));
  }
  await commit(copy, {});
  return copy;
}

export async function installAndServe(
  specifier: string,
  project = shortLived(tempFolder('install')),
  env = {},
): Promise<Berth> {
  writeFileSync(join(project, 'package.json'), '{"type": "module"}');
  await npm(project, 'install', specifier);
  return startBerth({ command: [join(project, 'node_modules/.bin/berth')], database: 'embedded', env });
}

export async function expectWorking(berth: Berth): Promise<void> {
  const signIn = await fetch(berth.link, { redirect: 'manual' });
  const headers = { cookie: signIn.headers.get('set-cookie')?.split(';')[0] ?? '' };
  expect((await fetch(`${berth.url}/api/v1/tasks`, { headers })).status).toBe(200);
  const page = await (await fetch(berth.url, { headers })).text();
  const app = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)?.[1] ?? '', berth.url), { headers });
  expect(app.headers.get('content-type')).toContain('javascript');

  const repo = await makeRepo({ 'count.txt': '1\n' });
  const { id } = await berth.client.createTask({ repo, prompt: script([{ run: 'echo 2 >> count.txt' }]) });
  const task = await berth.untilRest(id);
  expect(task).toMatchObject({ status: 'completed', error: null });
  const clone = await applyPatch(repo, task.baseCommit, await berth.client.readDiff(id));
  expect(readFileSync(join(clone, 'count.txt'), 'utf8')).toBe('1\n2\n');
}
