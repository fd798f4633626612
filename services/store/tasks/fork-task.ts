import { randomUUID } from 'node:crypto';
import { type BerthEvent, isOwnProvider, type NewFork, planProvider } from '../../contract/index.ts';
import { shareLog } from '../../log/share.ts';
import { shareImages } from '../blobs/images.ts';
import type { Database, Transaction } from '../db/database.ts';
import { RefusedError } from '../db/errors.ts';
import { runStage } from '../db/stages.ts';
import { appendEvents } from './append-events.ts';
import { initialState } from './create-task.ts';
import { findTurnEnd } from './find-turn.ts';
import { type Draft, findSharedSeq, inheritHistory, lockDraft, planDraft, StaleDraftError } from './fork-history.ts';
import { addDraft, adoptDraft, discardDraft } from './loose-histories.ts';
import { readTaskRow } from './read-tasks.ts';
import { indexTitle } from './search.ts';
import { sendMessage } from './send-message.ts';
import { addTaskRows, type LockedTask, lockTask, stateOf, turnSettingsOf } from './task-row.ts';
import { titleOf } from './title.ts';
import { updateTask } from './update-task.ts';

/** A fork would get the environment's secrets, and all that it is given later. */
async function refuseOthersEnvironment(tx: Transaction, parent: LockedTask, ownerId: string): Promise<void> {
  const { count } = await tx`select from environments where id = ${parent.environment_id} and owner_id <> ${ownerId}`;
  if (count > 0)
    throw new RefusedError(
      'conflict',
      'personal_environment',
      "This task has its owner's personal environment, so only they can fork it.",
    );
}

/** A conversation stays with its provider. Someone else's fork of one on a plan runs on their own plan, or the team's key. */
function providerOfFork(parent: LockedTask, ownerId: string): string | undefined {
  const { provider } = stateOf(parent);
  if (ownerId === parent.owner_id) return provider;
  if (provider && isOwnProvider(provider)) {
    const detail = "This task runs at its owner's personal provider, so only they can fork it.";
    throw new RefusedError('conflict', 'personal_provider', detail);
  }
  return provider === planProvider ? undefined : provider;
}

/** Refuses at once what the last transaction would refuse only after all the copying. */
async function beginDraft(tx: Transaction, parentId: string, { turnId }: NewFork, ownerId: string): Promise<Draft> {
  const parent = await lockTask(tx, parentId);
  await refuseOthersEnvironment(tx, parent, ownerId);
  providerOfFork(parent, ownerId);
  const draft = await planDraft(tx, parent, randomUUID(), await findTurnEnd(tx, parent, turnId));
  await addDraft(tx, draft.id);
  return draft;
}

/** Makes the task of a draft whose log ends at `seq`. Returns its id. */
async function finishDraft(
  tx: Transaction,
  draft: Draft,
  seq: number,
  { prompt }: NewFork,
  ownerId: string,
): Promise<string> {
  const { id, parentId, end, sharedSeq } = draft;
  const parent = await lockDraft(tx, draft);
  // Meanwhile a retry may have sent a shared message again, or a rewind let go of an inherited checkpoint.
  const { count } = await tx`select from checkpoints where id = ${end.checkpointId} for key share`;
  if (count === 0 || (await findSharedSeq(tx, parentId, sharedSeq)) !== sharedSeq) throw new StaleDraftError();
  await refuseOthersEnvironment(tx, parent, ownerId);
  const provider = providerOfFork(parent, ownerId);
  const { turnId, checkpointId, changes, outcome, baseCommit } = end;
  const { branch, budget, autoSetup, proposeSetup, untrusted } = stateOf(parent);
  const title = titleOf(prompt ?? `Fork of ${parent.title}`);
  await tx`
    insert into tasks (
      id, title, owner_id, repo, ref, other_repos, environment_id, model, effort, approval_policy, demo, forked_from, state,
      checkpoint_id, items_seq
    )
    select ${id}, ${title}, ${ownerId}, repo, ref, other_repos, environment_id, model, effort, approval_policy, demo, id,
      ${JSON.stringify(initialState)}, ${checkpointId}, ${seq}
    from tasks where id = ${parentId}`;
  await addTaskRows(tx, id);
  // A task with no repository has only its upload for setup to run on.
  if (parent.upload_id && !parent.repo)
    await tx`update tasks set upload_id = ${parent.upload_id}, local_changes = ${parent.local_changes} where id = ${id}`;
  await shareImages(tx, parentId, id);
  await indexTitle(tx, id, title);
  await shareLog(tx, parentId, id, sharedSeq, seq);
  await adoptDraft(tx, id);
  const events: BerthEvent[] = [
    { method: 'task/forked', params: { taskId: parentId, turnId, changes, sharedSeq } },
    { method: 'task/base', params: { baseCommit, branch } },
    { method: 'task/settings', params: turnSettingsOf(parent) },
  ];
  if (autoSetup === false) events.push({ method: 'task/autoSetup', params: { autoSetup, proposeSetup, untrusted } });
  if (provider) events.push({ method: 'task/provider', params: { provider } });
  if (budget) events.push({ method: 'task/budget', params: { budget } });
  await appendEvents(
    tx,
    await lockTask(tx, id),
    prompt ? events : [...events, { method: 'task/status', params: outcome }],
  );
  if (prompt) await sendMessage(tx, id, { text: prompt }, { first: true });
  // The owner has seen this result already, in the parent.
  else await updateTask(tx, id, { unread: false });
  return id;
}

/**
 * The fork shares its log, large items and checkpoints with the parent by reference. The rest is copied into a draft,
 * which nobody sees. `commit` runs the one transaction that makes the task, and its result is returned.
 */
export async function forkTask<T>(
  sql: Database,
  parentId: string,
  fork: NewFork,
  ownerId: string,
  commit: (addTask: (tx: Transaction) => Promise<string>) => Promise<T>,
): Promise<T> {
  for (;;) {
    const draft = await runStage(sql, (tx) => beginDraft(tx, parentId, fork, ownerId));
    try {
      const seq = await inheritHistory(sql, draft);
      return await commit((tx) => finishDraft(tx, draft, seq, fork, ownerId));
    } catch (error) {
      // If the parent has been deleted, this says so, whatever failed first.
      await readTaskRow(sql, parentId);
      if (!(error instanceof StaleDraftError)) throw error;
    } finally {
      // What cannot be erased now is left to the collector.
      await discardDraft(sql, draft.id).catch(() => {});
    }
  }
}
