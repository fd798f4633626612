import type { LeftOut } from '../host/change/notes.ts';
import { asLines, emptyTree } from '../host/git.ts';
import type { Snapshot } from '../host/manifest.ts';
import checkoutScript from './checkout.sh';
import type { RepoChannel } from './repo-channel.ts';
import script from './snapshot.sh';

export interface TakenSnapshot extends LeftOut {
  snapshot: Snapshot;
  /** The agent's `HEAD`, and the commits that it is merging. */
  heads: string[];
  warnings: string;
}

/** What a sandbox was filled with. */
export interface Filled {
  baseCommit: string | null;
  /** The checkpoint that was restored. */
  saved: Snapshot | undefined;
  /** The commit that holds a new task's local changes. */
  localWork: string | undefined;
  ranScripts: boolean;
}

/** Notes what setup alone did, so that it stays out of the change. It is the last thing done to make a sandbox ready. */
export async function recordBaseline(channel: RepoChannel, filled: Filled, signal: AbortSignal): Promise<void> {
  const { baseCommit, saved, localWork, ranScripts } = filled;
  // A checkpoint of an earlier release has no change to compare with.
  const known = saved ? saved.change : (localWork ?? (ranScripts && (baseCommit ?? emptyTree)));
  if (!known) return;
  const { before, after } = saved?.submoduleEdits ?? { before: emptyTree, after: emptyTree };
  await channel.run(script, ['record_baseline', baseCommit ?? '', known, before, after], { signal });
}

export async function snapshotWorkspace(
  channel: RepoChannel,
  parents: Partial<Snapshot>,
  options: { baseCommit: string | null; withRepository: boolean; signal: AbortSignal },
): Promise<TakenSnapshot> {
  const { baseCommit, withRepository, signal } = options;
  const commits = [parents.work, parents.staged, parents.gitFiles, baseCommit].map((id) => id ?? '');
  const args = ['take_snapshot', ...commits, withRepository ? 'yes' : 'no'];
  const output = await channel.run(script, args, { signal, maxBytes: 8 * 1024 * 1024 });
  const [objects = '', notes = '', ...warnings] = output.split('\n\n');
  const ids = objects.split('\n');
  const [change, before, after, work, staged, gitFiles, ...tips] = ids;
  // The ids are checked because they become arguments of the worker's own git.
  if (!change || !before || !after || !work || !staged || !gitFiles || !ids.every((id) => /^[\da-f]{40}$/.test(id))) {
    throw new Error('the snapshot is not a list of git objects');
  }
  const edits = before === emptyTree && after === emptyTree ? {} : { submoduleEdits: { before, after } };
  const listed = (kind: string): string[] =>
    notes.split('\n').flatMap((line) => (line.startsWith(`${kind} `) ? line.slice(kind.length + 1) : []));
  const heads = listed('head').filter((id) => tips.includes(id));
  const [head] = heads;
  return {
    snapshot: { work, staged, gitFiles, tips: [...new Set(tips)].sort(), ...(head && { head }), change, ...edits },
    heads,
    repositories: listed('left-out'),
    outside: listed('outside'),
    warnings: warnings.join(' ').trim(),
  };
}

/** Each snapshot leaves several small files in Berth's repository, which every later layer and wake would pay for. */
export async function packLooseObjects(channel: RepoChannel, signal: AbortSignal): Promise<void> {
  // The disk must be saved whatever the agent has done to that repository.
  await channel.run(checkoutScript, ['pack_loose_objects'], { signal }).catch(() => {});
}

/** Streams a thin pack of all that `objects` lead to, except what the `known` objects lead to. */
export function streamPack(
  channel: RepoChannel,
  objects: string[],
  known: string[],
  options: { maxBytes: number; signal: AbortSignal },
): AsyncIterable<Buffer> {
  // Naming the known commits' trees keeps their files out of the pack, also where no new commit descends from them.
  const have = [...known, ...known.slice(0, 5).map((id) => `${id}^{tree}`)].map((name) => `${name} ^`);
  return channel.stream(checkoutScript, ['send_pack'], { input: asLines([...objects, ...have]), ...options });
}
