import type { Task } from '../../services/contract/index.ts';

/** `owner/name` for a URL, and the folder's name for a path. */
export function repositoryName({ repo, demo }: Pick<Task, 'repo' | 'demo'>): string {
  if (demo) return 'Sample repository';
  if (!repo) return 'Empty workspace';
  const parts = repo
    .replace(/\/?\.git\/?$/, '')
    .split(/[/:]/)
    .filter((part) => part && !part.includes('@'));
  return parts.slice(/^(file:|[/.~])/.test(repo) ? -1 : -2).join('/') || repo;
}
