import { randomUUID } from 'node:crypto';
import type { TurnArtifacts } from '../../services/contract/index.ts';
import { isChunkGone } from '../../services/store/blobs/chunks.ts';
import { namesFullDisk } from '../../services/store/db/data-disk.ts';
import { isUnavailable } from '../../services/store/db/database.ts';
import { LeaseLostError } from '../../services/store/db/errors.ts';
import { localChangesOf, stateOf } from '../../services/store/tasks/task-row.ts';
import { recordStrayChanges } from '../codex/plan-mode.ts';
import { isSameTurn } from '../codex/run-state.ts';
import type { Step } from '../codex/step.ts';
import { doubtTranscript } from '../codex/transcript.ts';
import { saveArtifacts, withArtifacts } from '../disk/artifacts/save-artifacts.ts';
import { recordLayer, saveLayer, type TaskLayer } from '../disk/save-layer.ts';
import type { TaskManifest } from '../disk/saved-task.ts';
import { environmentValues, withFormerSecrets } from '../git/host/change/secrets.ts';
import { type SavedTaskFiles, saveRepos } from '../git/other-repos.ts';
import type { SavedWorkspace, SaveRequest } from '../git/workspace.ts';
import { ChannelClosedError } from '../sandbox/channel.ts';
import type { RunContext } from './context.ts';
import { withParentFiles } from './keep-files.ts';
import type { RelayConnection } from './relay-connection.ts';
import { writeTranscript } from './write-transcript.ts';

/** Runs in the step that commits a checkpoint, and gets the reason if there is none. */
export type AfterSaving = (step: Step, failure: string | null) => void;

export interface SaveOptions {
  /** This is meant as the last checkpoint of the turn, if there is one. If the turn goes on, it is saved as mid-turn. */
  last: boolean;
  /** The disk's layer commits with the checkpoint. Otherwise the layer becomes due, and is saved in the background. */
  withDisk: boolean;
}

interface Saved extends SavedTaskFiles {
  manifest: TaskManifest;
  artifacts?: TurnArtifacts;
  /** The sandbox has changes that a turn in plan mode made, and that this checkpoint leaves out. */
  hasStrayed: boolean;
}

/** Rolls back a step that would have recorded a turn's last checkpoint, and left the turn open. */
class TurnGoesOnError extends Error {}

const notSaved = "The task's files could not be saved";

/** Returns the result of a save, or the cause if it failed. It throws only if the connection or the lease is lost. */
export function trySaving<T extends object>(
  { writer, log }: RunContext,
  connection: RelayConnection,
  save: () => Promise<T>,
): Promise<T | string> {
  return writer.retryWhileUnavailable(save).catch((error: Error) => {
    connection.ended.throwIfAborted();
    if (error instanceof ChannelClosedError || error instanceof LeaseLostError || isUnavailable(error)) throw error;
    log.warn({ err: error }, 'A checkpoint or a layer could not be saved');
    return error.message.replace(/\.$/, '');
  });
}

/** The artifacts are listed while git works, so a turn that has none waits no longer for them. */
async function save(context: RunContext, connection: RelayConnection, from: SaveRequest): Promise<Saved> {
  const { sql, writer } = context;
  const { channel, ended: signal } = connection;
  const { parentId, moment, environment } = from;
  const { turn, hasPlanned } = writer.state.session ?? {};
  const linked = moment === 'turnEnd' ? (turn?.links ?? []) : undefined;
  const listing = saveArtifacts({ sql, channel, signal, parentId, environment, linked });
  listing.catch(() => {});
  let hasStrayed = false;
  const keepPlanOut = async (taken: SavedWorkspace, parent: string | null): Promise<SavedWorkspace> => {
    const kept = turn?.plan && parent ? await withParentFiles(sql, taken, parent) : null;
    hasStrayed ||= kept !== null;
    return kept ?? taken;
  };
  const files = await saveRepos(
    context,
    channel,
    { ...from, otherBases: writer.state.otherBases ?? {} },
    signal,
    keepPlanOut,
  );
  const artifacts = await listing;
  const saved = withArtifacts(files, artifacts, environment.secretKey);
  return {
    ...saved,
    manifest: { ...saved.manifest, hasPlanned },
    artifacts: artifacts.ofTurn,
    hasStrayed,
  };
}

function record(
  step: Step,
  { id, manifest, blobs, warnings, newNotes, turnChanges, artifacts, others }: Saved,
  turnId: string | null,
  midTurn: boolean,
): void {
  const changes = manifest.allChanges ?? manifest.changes;
  const storedTurnId = turnId?.replace(/[^!-~]/g, '') ?? null;
  step.checkpoint = { id, turnId: storedTurnId, midTurn, changes, manifest: JSON.stringify(manifest), blobs, others };
  for (const warning of warnings) step.log('warn', warning);
  for (const note of newNotes) step.log('info', note);
  step.emit({ method: 'task/checkpoint', params: { id, turnId, midTurn, changes, turnChanges, artifacts } });
}

/** Saves the sandbox's files and conversation. The last good checkpoint stays whatever happens. */
export async function checkpoint(
  context: RunContext,
  connection: RelayConnection,
  options: SaveOptions,
  then: AfterSaving,
): Promise<void> {
  const { writer } = context;
  const { last, withDisk } = options;
  const unwritten = await writeTranscript(writer, connection.ended);
  const { base, session, models } = writer.state;
  if (!base || !session?.workspace) return await writer.write((step) => then(step, null));
  const { turn, threadId, requests } = session;
  const moment = turn ? (last ? 'turnEnd' : 'midTurn') : 'rest';
  const start = localChangesOf(writer.row)?.work;
  const present = environmentValues(context.taskEnvironment.recipe, context.settings.secretKey);
  // The sandbox still has the values that it was given, whatever the environment has now.
  const environment = { ...present, secrets: withFormerSecrets(present, session.sealedSecrets) };
  const setupFailed = Boolean(session.failedSetupRevision || stateOf(writer.row).setupFailure);
  const from = {
    base,
    threadId,
    models,
    moment,
    isOvertaken: () => writer.state.session?.sentCount !== session.sentCount,
    start,
    environment,
    setupFailed,
    diskMb: context.taskEnvironment.recipe.limits.diskMb ?? context.settings.diskMb,
    parentId: writer.row.checkpoint_id,
  } as const;
  const saved = unwritten ?? (await trySaving(context, connection, () => save(context, connection, from)));
  const hasStrayed = typeof saved !== 'string' && saved.hasStrayed;
  // Each turn's end gets a checkpoint even if no file changed, so that a fork can start there.
  const isNew = typeof saved !== 'string' && (saved.changed || (turn !== null && last));
  const checkpointId = isNew ? saved.id : from.parentId;
  // The next sandbox lays the checkpoint's files over a layer that is not exact, which undoes what a plan has changed.
  const due = checkpointId
    ? { id: randomUUID(), checkpointId, isExact: moment !== 'midTurn' && !hasStrayed }
    : undefined;
  const { disk } = session;
  let layer: TaskLayer | string | undefined;
  if (withDisk && disk && due && typeof saved !== 'string')
    layer = await trySaving(context, connection, () => saveLayer(context, connection, disk, due));
  const layerFailure = typeof layer === 'string' ? `${notSaved}: ${layer}.` : null;
  const commit = (step: Step): void => {
    // A task at rest whose last turn was saved has nothing to lose, unless a visitor has changed its files.
    step.session.unsaved =
      typeof saved === 'string' && (turn !== null || session.unsaved || context.visits.hasUnsavedEdits);
    // Codex tells of its own failed writes only as a turn ends.
    if (typeof saved === 'string' && namesFullDisk(saved)) doubtTranscript(step);
    if (typeof saved === 'string') return then(step, `${notSaved}: ${saved}. The diff is that of the last checkpoint.`);
    // A checkpoint of nothing but a failed setup's remains is not worth keeping.
    if (
      step.session.failedSetupRevision &&
      !from.parentId &&
      (saved.manifest.allChanges ?? saved.manifest.changes).files === 0
    )
      return then(step, null);
    if (hasStrayed) recordStrayChanges(step);
    if (isNew) record(step, saved, turn?.id ?? null, turn !== null && !last);
    if (step.session.turn && step.session.turn.id === turn?.id && turn.unseen.length === 0)
      step.session.turn.saved = true;
    for (const [id, request] of Object.entries(step.session.requests)) request.saved = id in requests;
    // A line that was sent during the save may have changed the disk since, unless no App Server was left to read it.
    const isExact = due?.isExact === true && (session.broken !== null || step.session.sentCount === session.sentCount);
    if (step.session.disk) step.session.disk.due = layer || !due ? undefined : { ...due, isExact };
    if (typeof layer === 'object') recordLayer(step, { ...layer, isExact });
    then(step, layerFailure);
    // A sleep is called off, for one, by an answer that comes during its save.
    if (moment === 'turnEnd' && isSameTurn(step.state.session?.turn, turn)) throw new TurnGoesOnError();
  };
  await writer.write(commit).catch((error: unknown) => {
    if (error instanceof TurnGoesOnError)
      return checkpoint(context, connection, { last: false, withDisk }, (step, failure) =>
        then(step, failure ?? layerFailure),
      );
    // The collector can delete a chunk that this save reused. Saving again writes it anew.
    if (!isChunkGone(error)) throw error;
    return checkpoint(context, connection, options, then);
  });
}
