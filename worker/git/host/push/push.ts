import pRetry from 'p-retry';
import { CallRefusedError, type Questions } from '../../../../services/bus/worker-calls.ts';
import { adminId, type Push } from '../../../../services/contract/index.ts';
import { readUser } from '../../../../services/store/accounts/users.ts';
import { isUnavailable } from '../../../../services/store/db/database.ts';
import { readPushedCommits, rememberCommits } from '../../../../services/store/tasks/pushes.ts';
import { readTaskRow } from '../../../../services/store/tasks/read-tasks.ts';
import { localChangesOf, stateOf } from '../../../../services/store/tasks/task-row.ts';
import { GitError, git } from '../git.ts';
import { pushLfs } from '../lfs/transfer.ts';
import { doRemoteWork, loadSavedRepos, type RemoteWork, type RemoteWorkDeps, type SavedRepo } from '../saved-repos.ts';
import { branchMoved, checkChange, nothingToPush, pushRefused } from './checks.ts';
import { planRepoPush } from './plan-push.ts';
import type { BranchUpdate, Pushing } from './pushing.ts';

type Params = Questions['push']['params'];

const lostRace = /stale info|cannot lock ref|failed to update ref/;

/** The pusher's identity. Where the built-in admin has set no name or address, the worker's git settings supply them. */
async function identityOf({ sql }: RemoteWork, gitDir: string, userId: string): Promise<string[]> {
  const user = await readUser(sql, userId);
  const builtIn = user.id === adminId;
  const setting = async (name: string, fallback: string): Promise<string> =>
    builtIn ? await git(gitDir, ['config', '--default', fallback, name], { remote: true }) : fallback;
  const name = builtIn && user.name === 'Admin' ? await setting('user.name', 'Berth') : user.name;
  const email = user.commitEmail ?? user.email ?? (await setting('user.email', 'berth@localhost'));
  return [`user.name=${name}`, `user.email=${email}`];
}

/** Makes a failure name the repository that it concerns. */
function naming<T>({ name }: SavedRepo, repo: string, branch: string, job: Promise<T>): Promise<T> {
  return job.catch((error: Error) => {
    if (isUnavailable(error)) throw error;
    const refusal = error instanceof CallRefusedError ? error : pushRefused(repo, branch, error.message);
    if (name) refusal.message = `In /repos/${name}: ${refusal.message}`;
    throw Object.assign(refusal, { cause: error });
  });
}

async function send(work: RemoteWork, taskId: string, saved: SavedRepo, update: BranchUpdate): Promise<void> {
  const { branch, gitDir, tip, commit, commits, key } = update;
  if (commit === tip) return;
  const origin = { remotes: work.mirrors.remotes, source: branch.source, gitDir };
  const ids = commits.map((each) => each.commit);
  await pushLfs(origin, ids, saved.manifest.snapshot.gitFiles, work.signal);
  await rememberCommits(work.sql, taskId, { repo: key, branch: branch.name }, commits);
  await branch.push(gitDir, tip, commit);
}

async function pushAll(work: RemoteWork, params: Params, isAwaited: () => boolean): Promise<Push> {
  const { userId, taskId, branch, checkpointId, to, withoutSubmodules = false } = params;
  const task = await readTaskRow(work.sql, taskId);
  // The files are the owner's, and the credential and the name are the pusher's.
  const repos = await loadSavedRepos(work, task, checkpointId, userId);
  const ofParent = task.forked_from ? await readPushedCommits(work.sql, task.forked_from) : [];
  const inherited = [...ofParent.map(({ commit }) => commit), localChangesOf(task)?.head ?? ''];
  const checked: Omit<Pushing, 'pushes'>[] = [];
  for (const saved of repos) {
    const repo = (!saved.name && to) || (saved.mirror?.source.repo ?? '');
    const check = async (): Promise<void> => {
      const { gitDir } = await work.open(saved);
      await checkChange(gitDir, saved.manifest, { secrets: saved.secrets, withoutSubmodules }, work.signal);
      const identity = await identityOf(work, gitDir, userId);
      checked.push({ ...params, work, saved, gitDir, repo, identity, inherited, lastPush: stateOf(task).pushed });
    };
    await naming(saved, repo, branch, check());
  }

  const earlierTips = new Map<string, string | null>();
  /** Nothing is sent until every branch has been found fit. The first repository goes last. */
  async function attempt(): Promise<BranchUpdate[]> {
    const pushes = await readPushedCommits(work.sql, taskId);
    const planned: [SavedRepo, BranchUpdate][] = [];
    for (const each of checked.toReversed())
      for (const update of await naming(each.saved, each.repo, branch, planRepoPush({ ...each, pushes })))
        planned.push([each.saved, update]);
    if (planned.length === 0) throw nothingToPush();
    for (const [{ manifest }, { key, tip }] of planned) {
      const hasMoved = tip && earlierTips.has(key) && tip !== earlierTips.get(key);
      if (hasMoved && !pushes.some(({ commit }) => commit === tip))
        throw branchMoved(branch, branch === manifest.base.branch);
      earlierTips.set(key, tip);
    }
    // A worker that was frozen can wake after the caller has pushed again, and would put older files over that push.
    if (!isAwaited()) throw new CallRefusedError(503, 'worker_unreachable', 'The push was given up by its caller.');
    for (const [saved, update] of planned)
      await naming(saved, update.branch.source.repo, branch, send(work, taskId, saved, update));
    return planned.map(([, update]) => update);
  }
  // The same push can be under way twice. The one that loses the race then finds the other's commits on the branch.
  const shouldRetry = ({ error: { cause } }: { error: Error }): boolean =>
    cause instanceof GitError && lostRace.test(cause.message);
  // Each attempt heeds `signal` itself. Given it, `pRetry` would report a push that had just succeeded as aborted.
  const updates = await pRetry(attempt, { retries: 3, minTimeout: 250, factor: 1.7, shouldRetry });

  const { base, changes, allChanges = changes } = repos[0].manifest;
  const first = updates.find(({ key }) => key === '');
  const also = updates
    .filter((update) => update !== first)
    .map(({ branch: { source }, name, commit, submodule }) => ({ repo: source.repo, name, commit, submodule }));
  return {
    branch,
    commit: first?.commit ?? base.commit ?? '',
    checkpoint: allChanges.checkpoint ?? checkpointId,
    ...(first ? to && { to } : { unchanged: true }),
    ...(also.length > 0 && { also }),
  };
}

/**
 * Pushes a checkpoint's changes to one branch name, in each repository that has any. They come from the stored checkpoint
 * that the diff came from, and each push names the commit that it expects the branch to have.
 */
export function pushCheckpoint(deps: RemoteWorkDeps, params: Params, isAwaited = (): boolean => true): Promise<Push> {
  const refusal = ({ message }: Error): CallRefusedError => pushRefused('the repository', params.branch, message);
  return doRemoteWork(deps, (work) => pushAll(work, params, isAwaited), refusal);
}
