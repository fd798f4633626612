import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { git } from '../support/index.ts';
import type { BranchMove } from './record.ts';

/** Gives a function that lists each move of a branch of this repository, oldest first, from git's own reflog. */
export async function readRemote(repo: string): Promise<(branch: string) => Promise<BranchMove[]>> {
  const commits = new Map<string, BranchMove>();
  for (const line of (await git(repo, 'log', '--all', '--reflog', '--format=%H %T %P')).split('\n')) {
    const [commit = '', tree = '', ...parents] = line.trim().split(' ');
    commits.set(commit, { commit, tree, parents });
  }
  return async (branch) => {
    const reflog = await readFile(join(repo, '.git/logs/refs/heads', branch), 'utf8').catch(() => '');
    return [...reflog.matchAll(/^\w+ (\w+) /gm)].flatMap(([, commit = '']) => commits.get(commit) ?? []);
  };
}
