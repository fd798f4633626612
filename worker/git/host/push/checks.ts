// Why a push is refused. The checks come first: secrets, and unresolved conflicts.

import { CallRefusedError } from '../../../../services/bus/worker-calls.ts';
import { DiskFullError, namesFullDisk } from '../../../../services/store/db/data-disk.ts';
import { nameFiles } from '../change/notes.ts';
import { findSecrets, findSecretsInCommits } from '../change/secrets.ts';
import { labelledMarker, listUnresolved } from '../change/unmarked-conflicts.ts';
import type { PlannedCommit } from '../commits.ts';
import { emptyTree, git } from '../git.ts';
import { hasBlob, idOf, isLarge, type SizedDifference, searchBlobs, withSizes } from '../large/blobs.ts';
import { changeOf, type Manifest } from '../manifest.ts';
import type { SavedRepo } from '../saved-repos.ts';
import { compareTrees, editTree, readGrepPaths, unquotePath } from '../trees.ts';

/** Large files are searched for these plain strings, because `git grep` would hold each file in memory. */
const closingMarker = '\n>>>>>>> ';
const labelledClosingMarkers = ['base', 'branch', 'local'].map((label) => closingMarker + label);

function refusal(code: string, cause: string, paths: string[], cure: string, verb = 'pushed'): CallRefusedError {
  return new CallRefusedError(409, code, `Nothing was ${verb}, because ${cause}: ${nameFiles(paths)}. ${cure}`);
}

async function grep(gitDir: string, tree: string, options: string[]): Promise<string[]> {
  return readGrepPaths(await git(gitDir, ['grep', '-lz', ...options, tree], { mayFail: true }));
}

/**
 * A document or a test may hold markers on purpose. So they count only if they have the labels that an update gives them,
 * or if the agent's own index has the file as unmerged.
 */
async function findConflicts(
  gitDir: string,
  { changed, large }: { changed: string; large: SizedDifference[] },
  staged: string,
  signal: AbortSignal,
): Promise<string[]> {
  const ids = large.map(({ after }) => idOf(after));
  const markersIn = await searchBlobs(gitDir, ids, [closingMarker, ...labelledClosingMarkers], signal);
  const largeWith = (markers: string[]): string[] =>
    large.flatMap(({ path, after }) =>
      markersIn(idOf(after)).some((each) => markers.includes(each)) ? unquotePath(path) : [],
    );
  const marked = [...(await grep(gitDir, changed, ['-IE', '^(<{7,}|>{7,}) '])), ...largeWith([closingMarker])];
  if (marked.length === 0) return [];
  const labelled = [...(await grep(gitDir, changed, ['-IE', labelledMarker])), ...largeWith(labelledClosingMarkers)];
  const stages = (await git(gitDir, ['ls-tree', '-rz', '--name-only', staged, '--', '2', '3'])).split('\0');
  const unmerged = new Set(stages.map((path) => path.slice('2/'.length)));
  return marked.filter((path) => labelled.includes(path) || unmerged.has(path));
}

/** The content of a new LFS file is in the snapshot of the agent's `.git`, under the id that its pointer has. */
async function findInLfs(
  gitDir: string,
  { base, snapshot }: Manifest,
  trees: string[],
  secrets: string[],
  signal: AbortSignal,
): Promise<string[]> {
  if (secrets.length === 0 || !(await git(gitDir, ['ls-tree', snapshot.gitFiles, '--', 'lfs']))) return [];
  const comparisons = [{ from: null, to: `${snapshot.gitFiles}:lfs` }];
  const published = base.commit ? [base.commit] : [];
  const { files } = await findSecrets(gitDir, secrets, { comparisons, published }, signal);
  const pointers = files.flatMap((path) => ['-e', `oid sha256:${path.slice(path.lastIndexOf('/') + 1)}`]);
  if (files.length === 0) return [];
  const args = ['grep', '-lzIF', ...pointers, ...trees];
  return readGrepPaths(await git(gitDir, args, { mayFail: true, signal }));
}

interface CheckOptions {
  secrets: string[];
  withoutSubmodules: boolean;
}

/** Throws if the change holds a secret's value. `gitDir` has the checkpoint's objects. */
export async function checkSecrets(
  gitDir: string,
  manifest: Manifest,
  { secrets, withoutSubmodules }: CheckOptions,
  signal: AbortSignal,
  verb?: string,
): Promise<void> {
  const { base, snapshot, changes } = manifest;
  const leftBehind = (withoutSubmodules && changes.submodules) || [];
  const edits = withoutSubmodules ? undefined : snapshot.submoduleEdits;
  const change = changeOf(snapshot);
  const comparisons = [{ from: base.commit, to: change }, ...(edits ? [{ from: edits.before, to: edits.after }] : [])];
  const published = comparisons.flatMap(({ from }) => from ?? []);
  // The checkpoint lists the files with secrets that have since been changed. The search finds secrets added since.
  const leaking = [
    ...(changes.secrets ?? []).filter((path) => !leftBehind.some((folder) => path.startsWith(`${folder}/`))),
    ...(await findSecrets(gitDir, secrets, { comparisons, published }, signal)).files,
    ...(await findInLfs(gitDir, manifest, [change, ...(edits ? [edits.after] : [])], secrets, signal)),
  ];
  if (leaking.length === 0) return;
  const cure = 'Have the agent take the value out, or have git ignore the file.';
  throw refusal('secret_in_changes', "these files hold a secret's value", [...new Set(leaking)], cure, verb);
}

/** Throws if the change must not be pushed. */
export async function checkChange(
  gitDir: string,
  manifest: Manifest,
  options: CheckOptions,
  signal: AbortSignal,
): Promise<void> {
  await checkSecrets(gitDir, manifest, options, signal);
  const { base, snapshot } = manifest;
  const comparison = { from: base.commit, to: changeOf(snapshot) };
  const differences = await withSizes(gitDir, await compareTrees(gitDir, comparison), signal);
  const large = differences.filter((each) => isLarge(each) && hasBlob(each.after));
  const small = differences.filter((each) => !isLarge(each));
  const changed = await editTree(gitDir, emptyTree, small);
  const conflicted = await findConflicts(gitDir, { changed, large }, snapshot.staged, signal);
  if (conflicted.length > 0) {
    const cure = 'Have the agent resolve them.';
    throw refusal('unresolved_conflicts', 'these files have conflict markers', conflicted, cure);
  }

  const unresolved = await listUnresolved(gitDir, manifest.unmarkedConflicts ?? [], comparison.to);
  if (unresolved.length > 0) {
    const cure =
      'Have the agent change or delete each one, or keep it as it is with `git config --add berth.keep PATH`.';
    const cause = 'these files conflicted in an update, and have not changed since';
    throw refusal('unresolved_conflicts', cause, unresolved, cure);
  }
}

/** Throws if a commit holds a secret's value, in a file or in its message, even if a later commit removed it. */
export async function checkCommits(
  gitDir: string,
  { manifest, secrets }: SavedRepo,
  commits: PlannedCommit[],
  signal: AbortSignal,
  verb?: string,
): Promise<void> {
  if (secrets.length === 0 || commits.length === 0) return;
  const ids = commits.map(({ commit }) => commit);
  const leaking = (await findSecretsInCommits(gitDir, secrets, ids, manifest.base.commit, signal)).files;
  leaking.push(...(await findInLfs(gitDir, manifest, ids, secrets, signal)));
  if (leaking.length === 0) return;
  const cure = 'Push the commits squashed into one, or have the agent rewrite them without the value.';
  throw refusal('secret_in_commits', "the task's commits hold a secret's value", [...new Set(leaking)], cure, verb);
}

export function submoduleConflicts(path: string): CallRefusedError {
  return refusal(
    'unresolved_conflicts',
    "the edits in this submodule conflict with the base's newer commit of it",
    [path],
    'Have the agent resolve them.',
  );
}

export function submoduleUnknown(path: string): CallRefusedError {
  const cause = 'the base gives no address on a git host for this edited submodule';
  return refusal('submodule_changed', cause, [path], 'Push without those edits, and take them from the patch.');
}

// The messages for a push that the branch or its host does not allow.

/** `canUpdate` says whether an update would take the branch's commits in. */
export function branchMoved(branch: string, canUpdate: boolean): CallRefusedError {
  const detail = canUpdate
    ? `The branch ${branch} has commits that this task lacks, so nothing was pushed. Update the task to take them in, and push again.`
    : `The branch ${branch} has commits that this task did not start from or push, so nothing was pushed. Choose another name.`;
  return new CallRefusedError(409, 'branch_moved', detail);
}

export function submoduleBranchTaken(path: string, branch: string): CallRefusedError {
  const detail = `The branch ${branch} of the submodule ${path} has commits that this task did not push, so nothing was pushed. Choose another name.`;
  return new CallRefusedError(409, 'branch_moved', detail);
}

export function branchBehind(branch: string, baseBranch: string | null): CallRefusedError {
  const cure =
    branch === baseBranch ? 'Update the task, and push again.' : `Choose another name, or start a task from ${branch}.`;
  const detail = `The branch ${branch} is behind the commit that this task is based on, and would gain commits that the diff does not show, so nothing was pushed. ${cure}`;
  return new CallRefusedError(409, 'branch_behind', detail);
}

export function nothingToPush(): CallRefusedError {
  return new CallRefusedError(409, 'nothing_to_push', 'The task has changed no files, so there is nothing to push.');
}

/** `said` is git's error output, on one line. A hook's or a rule's own words follow `remote:` in it. */
export function pushRefused(repo: string, branch: string, said: string): CallRefusedError {
  const rejection = /(?:^| )To \S.* ! \[remote rejected\] \S+ -> \S+ \((.*)\) failed to push/.exec(said);
  if (!rejection) {
    if (namesFullDisk(said) && !said.includes('remote:'))
      return new CallRefusedError(503, 'disk_full', new DiskFullError().message);
    const cure = /RPC failed; curl /.test(said)
      ? 'The connection was lost, perhaps after the push was made. Push again: nothing is pushed twice.'
      : 'Check that the credential for its host, under Settings, may push that branch.';
    return new CallRefusedError(422, 'push_refused', `The push to ${repo} failed: ${said.replace(/\.$/, '')}. ${cure}`);
  }
  const words = said.slice(0, rejection.index).replace(/(^| )remote:( error:)?(?= |$)/g, '');
  const reason = [words.trim().replace(/\.$/, ''), words.trim() ? `(${rejection[1]})` : rejection[1]].join(' ').trim();
  const detail = `The repository refused the push to ${branch}: ${reason}. Put that right, or choose another branch.`;
  return new CallRefusedError(422, 'push_refused', detail);
}
