import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { tempFolder } from './paths.ts';
import { run } from './run.ts';

/** By path: a file's contents, a symbolic link, an executable, or null to delete it. */
export type Files = Record<string, string | Uint8Array | { link: string } | { executable: string } | null>;

/** The contributor's own git settings, such as signing and line endings, stay out of the fixtures. */
export const gitEnv = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'Berth tests',
  GIT_AUTHOR_EMAIL: 'tests@berth.invalid',
  GIT_COMMITTER_NAME: 'Berth tests',
  GIT_COMMITTER_EMAIL: 'tests@berth.invalid',
};

export function git(repo: string, ...args: string[]): Promise<string> {
  return run('git', args, { cwd: repo, env: gitEnv });
}

/** Changes files and commits them. Gives the commit's id. */
export async function commit(repo: string, files: Files, message = 'Change files'): Promise<string> {
  for (const [name, file] of Object.entries(files)) {
    const path = join(repo, name);
    rmSync(path, { force: true, recursive: true });
    if (file === null) continue;
    mkdirSync(dirname(path), { recursive: true });
    if (typeof file === 'string' || file instanceof Uint8Array) writeFileSync(path, file);
    else if ('link' in file) symlinkSync(file.link, path);
    else writeFileSync(path, file.executable, { mode: 0o755 });
  }
  await git(repo, 'add', '--all');
  await git(repo, 'commit', '--quiet', '--allow-empty', '--message', message);
  return git(repo, 'rev-parse', 'HEAD');
}

/** Makes a repository and gives its path. With `{}` for files it has no commits. */
export async function makeRepo(
  files: Files = { 'README.md': '# Sample\n' },
  { branch = 'main' } = {},
): Promise<string> {
  const repo = tempFolder('repo');
  await git(repo, 'init', '--quiet', `--initial-branch=${branch}`);
  if (Object.keys(files).length > 0) await commit(repo, files, 'Start');
  return repo;
}

/** Applies a patch to a clean clone at `baseCommit`, or to an empty repository for null. Gives the clone's path. */
export async function applyPatch(
  repo: string | null,
  baseCommit: string | null,
  patch: Uint8Array | ArrayBuffer | Response | string,
): Promise<string> {
  const clone = tempFolder('clone');
  if (repo && baseCommit) {
    await git(clone, 'clone', '--quiet', '--no-checkout', '--', repo, '.');
    await git(clone, 'checkout', '--quiet', '--detach', baseCommit);
  } else {
    await git(clone, 'init', '--quiet');
  }
  const bytes = patch instanceof Response ? await patch.arrayBuffer() : patch;
  await run('git', ['apply'], {
    cwd: clone,
    env: gitEnv,
    input: bytes instanceof ArrayBuffer ? new Uint8Array(bytes) : bytes,
  });
  return clone;
}

/** Commits submodules, each at its repository's newest commit. By path: its address, and the repository. */
export async function addSubmodules(repo: string, submodules: Record<string, [string, string]>): Promise<void> {
  for (const [path, [url, source]] of Object.entries(submodules)) {
    mkdirSync(join(repo, path), { recursive: true });
    for (const [key, value] of Object.entries({ path, url }))
      await git(repo, 'config', '--file', '.gitmodules', `submodule.${path}.${key}`, value);
    await git(repo, 'update-index', '--add', '--cacheinfo', '160000', await git(source, 'rev-parse', 'HEAD'), path);
  }
  await commit(repo, {}, 'Set submodules');
}
