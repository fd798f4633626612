import type { Channel } from '../sandbox/channel.ts';
import { takeSnapshot } from './scripts.ts';

/** A workspace, as git objects. Each commit's parent is its counterpart in the snapshot before. */
export interface Snapshot {
  /** The working tree, without what git ignores. */
  work: string;
  /** The agent's index. */
  staged: string;
  /** The agent's `.git` folder without its objects: refs, reflogs and so stashes, config, a merge or rebase under way. */
  gitFiles: string;
  /** What those refs and reflogs name. */
  tips: string[];
}

export function snapshotObjects({ work, staged, gitFiles, tips }: Snapshot): string[] {
  return [work, staged, gitFiles, ...tips];
}

export async function snapshotWorkspace(
  channel: Channel,
  parents: Partial<Snapshot>,
  options: { withRepository: boolean; signal: AbortSignal },
): Promise<{ snapshot: Snapshot; warnings: string }> {
  const args = [
    parents.work ?? '',
    parents.staged ?? '',
    parents.gitFiles ?? '',
    options.withRepository ? 'yes' : 'no',
  ];
  const output = await channel.run(takeSnapshot, args, { signal: options.signal, maxBytes: 8 * 1024 * 1024 });
  const [objects = '', ...warnings] = output.split('\n\n');
  const ids = objects.split('\n');
  const [work, staged, gitFiles, ...tips] = ids;
  // These become arguments of the worker's own git.
  if (!work || !staged || !gitFiles || !ids.every((id) => /^[\da-f]{40}$/.test(id))) {
    throw new Error('the snapshot is not a list of git objects');
  }
  return { snapshot: { work, staged, gitFiles, tips: [...new Set(tips)].sort() }, warnings: warnings.join(' ').trim() };
}
