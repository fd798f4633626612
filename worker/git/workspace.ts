import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { type Changes, limits } from '../../services/contract/index.ts';
import { cutPieces, writeChunks } from '../../services/store/blobs/chunks.ts';
import { type Blobs, readChain } from '../../services/store/checkpoints/checkpoints.ts';
import { type Database, isUnavailable } from '../../services/store/db/database.ts';
import { ChannelClosedError } from '../sandbox/channel.ts';
import { describeLeftOut } from './host/change/notes.ts';
import {
  type EnvironmentValues,
  findSecretsInCommits,
  sealFound,
  secretsSpelledAs,
  withFormerSecrets,
} from './host/change/secrets.ts';
import { type Shown, storeTurnDiff, storeWholeDiff } from './host/change/store-diff.ts';
import { withoutKept } from './host/change/unmarked-conflicts.ts';
import { CheckpointRepo, packBlob } from './host/checkpoint-repo.ts';
import { countCommits, listCommits } from './host/commits.ts';
import { type Extras, noExtras } from './host/extras.ts';
import { readShallow } from './host/git.ts';
import { storeFile } from './host/large/stored-files.ts';
import { changeObjects, changeOf, loadManifest, type Manifest, snapshotObjects } from './host/manifest.ts';
import type { Mirror } from './host/mirror.ts';
import { type Base, baseTips } from './host/resolve-ref.ts';
import { stillHeld } from './host/take-in.ts';
import { placeSubmodules, sendObjects } from './sandbox/check-out.ts';
import checkoutScript from './sandbox/checkout.sh';
import type { RepoChannel } from './sandbox/repo-channel.ts';
import { followBase } from './sandbox/restore.ts';
import { measureRollouts, restoreRollouts, saveRollouts } from './sandbox/rollouts.ts';
import { snapshotWorkspace, streamPack, type TakenSnapshot } from './sandbox/snapshot.ts';

/** A checkpoint whose chunks are stored. It takes effect only when a step commits it. */
export interface SavedWorkspace {
  id: string;
  manifest: Manifest;
  blobs: Blobs;
  /** Whether it differs from the checkpoint before. */
  changed: boolean;
  warnings: string[];
  /** The entries of `changes.notes` that the previous checkpoint did not have. */
  newNotes: string[];
  turnChanges?: Changes;
  /** What the checkpoint before said of all the task's repositories. */
  parentChanges?: Changes;
}

export interface SaveRequest extends Pick<Manifest, 'base' | 'threadId' | 'models' | 'setupFailed'> {
  parentId: string | null;
  /** The working tree that the task began with, where that is not its base's. */
  start?: string;
  moment: 'midTurn' | 'turnEnd' | 'rest';
  /** Its secrets are kept out of the stored patches. */
  environment: EnvironmentValues;
  /** Whether a turn has begun since the save did. What it has written so far then belongs in its own diff. */
  isOvertaken: () => boolean;
  /** The sandbox's disk limit. A pack of its files that is larger than this is refused. */
  diskMb: number;
}

export interface WorkspaceDeps {
  sql: Database;
  checkpointRepoDir: string;
  /** Null for a task with no repository. */
  mirror: Mirror | null;
  /** What the agent's repository names as its remote. */
  origin: string;
}

/** By this time after a wake began, the model has usually been asked, and the worker has nothing else to do for it. */
const loadDelayMs = 2000;

/** Moves one task's files between the mirror, the sandbox and the store. */
export class Workspace {
  readonly mirror: Mirror | null;
  readonly origin: string;
  readonly #deps: WorkspaceDeps;
  /** The base's submodules and LFS objects, which are sent into the sandbox with it. */
  extras: Extras = noExtras;
  #loading: Promise<CheckpointRepo> | undefined;
  readonly #closing = new AbortController();

  constructor(deps: WorkspaceDeps) {
    this.mirror = deps.mirror;
    this.origin = deps.origin;
    this.#deps = deps;
  }

  /** Gives the checkpoint repo, which the first call fills. */
  async load(base: Base, checkpointId: string | null, signal: AbortSignal): Promise<CheckpointRepo> {
    const { sql, mirror, checkpointRepoDir: gitDir } = this.#deps;
    while (this.#loading) {
      // A load that fails forgets itself. It may only have been called off, so this caller tries for itself.
      const loaded = await this.#loading.catch(() => null);
      if (loaded) return loaded;
    }
    this.#loading = CheckpointRepo.load({ sql, gitDir, mirror }, base, checkpointId, signal).catch((error: unknown) => {
      this.#loading = undefined;
      throw error;
    });
    return await this.#loading;
  }

  /**
   * Makes sure that the mirror has a waking task's base. A task that gets its disk back needs the checkpoint repo only
   * for its next checkpoint, so that is filled later, in the background.
   */
  async prepare(base: Base, checkpointId: string | null, signal: AbortSignal): Promise<void> {
    await this.mirror?.ensure(base, signal);
    const { signal: closing } = this.#closing;
    if (!checkpointId) return;
    sleep(loadDelayMs, undefined, { signal: closing })
      .then(() => this.load(base, checkpointId, closing))
      // Whoever needs it will try again, and report the failure.
      .catch(() => {});
  }

  /** Writes the checkpoint's files and the agent's repository over whatever the workspace holds. */
  async restore(channel: RepoChannel, checkpointId: string, manifest: Manifest, signal: AbortSignal): Promise<void> {
    const { base, snapshot, takenIn = [] } = manifest;
    const checkpointRepo = await this.load(base, checkpointId, signal);
    // Earlier snapshots are not sent, because their total size grows with the square of the number of turns.
    const commits = [snapshot.work, snapshot.staged, snapshot.gitFiles];
    const trees = [...commits.map((id) => `${id}^{tree}`), ...changeObjects(snapshot)];
    const pack = checkpointRepo.pack([...baseTips(base), ...takenIn, ...snapshot.tips, ...trees], signal);
    await this.#sendObjects(channel, pack, signal);
    const input = checkpointRepo.packOnly(commits, signal);
    await channel.run(checkoutScript, ['check_out_snapshot', ...commits], { input, signal });
    if (manifest.baseMoved) await followBase(channel, manifest, signal);
    await placeSubmodules(channel, this.extras, signal);
  }

  /**
   * Applies updates to a sandbox that has the disk of the checkpoint `from`. Only updates may have followed that one.
   */
  async takeUpdate(
    channel: RepoChannel,
    from: Manifest,
    saved: { id: string; manifest: Manifest },
    signal: AbortSignal,
  ): Promise<void> {
    const { base, snapshot, takenIn = [] } = saved.manifest;
    const checkpointRepo = await this.load(base, saved.id, signal);
    const had = [...baseTips(from.base), ...(from.takenIn ?? []), `${from.snapshot.work}^{tree}`].map((id) => `^${id}`);
    const head = saved.manifest.headMoved && snapshot.head ? [snapshot.head] : [];
    const wanted = [...baseTips(base), ...takenIn, ...head, `${snapshot.work}^{tree}`, ...changeObjects(snapshot)];
    const pack = checkpointRepo.pack([...wanted, ...had], signal);
    await this.#sendObjects(channel, pack, signal);
    const input = checkpointRepo.packOnly([snapshot.work], signal);
    await channel.run(checkoutScript, ['check_out_files', snapshot.work], { input, signal });
    await followBase(channel, saved.manifest, signal);
    await placeSubmodules(channel, this.extras, signal);
  }

  async #sendObjects(channel: RepoChannel, pack: AsyncIterable<Buffer>, signal: AbortSignal): Promise<void> {
    const shallow = await readShallow(this.#deps.checkpointRepoDir);
    await sendObjects(channel, { shallow, pack, extras: this.extras }, signal);
  }

  async restoreConversation(channel: RepoChannel, checkpointId: string, signal: AbortSignal): Promise<void> {
    const { sql } = this.#deps;
    await restoreRollouts(sql, channel, await readChain(sql, checkpointId), signal);
  }

  /** The conversation is measured before the files are saved, so that it never mentions files that the checkpoint lacks. */
  async save(
    channel: RepoChannel,
    { base, threadId, models, parentId, start, moment, isOvertaken, environment, setupFailed, diskMb }: SaveRequest,
    signal: AbortSignal,
  ): Promise<SavedWorkspace> {
    const { sql } = this.#deps;
    const [parent, checkpointRepo, measured] = await Promise.all([
      parentId ? loadManifest(sql, parentId) : null,
      this.load(base, parentId, signal),
      channel.repoName ? {} : measureRollouts(channel, signal),
    ]);
    const savingRollouts = saveRollouts(sql, channel, { saved: parent?.rollouts ?? {}, measured }, signal);
    savingRollouts.catch(() => {});
    const blobs: Blobs = new Map();
    const warnings: string[] = [];
    const saveFiles = async (withRepository: boolean): Promise<TakenSnapshot> => {
      const parents = parent?.snapshot ?? { work: start ?? base.commit ?? undefined };
      const taken = await snapshotWorkspace(channel, parents, { baseCommit: base.commit, withRepository, signal });
      if (!isDeepStrictEqual(taken.snapshot, parent?.snapshot)) {
        // With no mirror, the first checkpoint brings the base too.
        const known = [
          ...(this.mirror || parent ? baseTips(base) : []),
          ...(parent ? [...snapshotObjects(parent.snapshot), ...(parent.takenIn ?? [])] : []),
        ];
        const objects = snapshotObjects(taken.snapshot);
        const pack = streamPack(channel, objects, known, { maxBytes: diskMb * 2 ** 20, signal });
        const received = await checkpointRepo.receive(pack, objects, signal);
        blobs.set(packBlob, await writeChunks(sql, cutPieces(received.pack)));
        for (const id of received.largeFiles)
          await storeFile({ sql, gitDir: checkpointRepo.gitDir, signal }, id, blobs);
      }
      if (taken.warnings) warnings.push(`Some files could not be saved: ${taken.warnings}`);
      return taken;
    };
    // An agent that has broken its own repository has still changed files that are worth having.
    const taken = await saveFiles(true).catch(async (error: Error) => {
      if (signal.aborted || error instanceof ChannelClosedError || isUnavailable(error)) throw error;
      // A running command can cause a failure that passes, so try once more before saving the files alone.
      return await saveFiles(true).catch(async () => {
        const filesOnly = await saveFiles(false);
        warnings.push(`The files were saved, but the agent's git repository was not: ${error.message}`);
        return filesOnly;
      });
    });
    const { snapshot } = taken;
    const { sizes: rollouts, blobs: conversation } = await savingRollouts;
    for (const [name, hashes] of conversation) blobs.set(name, hashes);
    const isInTurn = moment === 'midTurn' || (moment === 'rest' && isOvertaken());
    const changed = blobs.size > 0;
    const id = randomUUID();
    const secrets = withFormerSecrets(environment, parent?.sealedSecrets);
    const { gitDir, searched } = checkpointRepo;
    const checkpoint = { id, parentId, blobs };
    const diffing = { sql, gitDir, checkpoint, baseCommit: base.commit, secrets, searched, signal };
    const now: Shown = { tree: changeOf(snapshot), edits: snapshot.submoduleEdits };
    const whole = await storeWholeDiff(diffing, now, parentId && parent ? { id: parentId, manifest: parent } : null);
    const notes = describeLeftOut(taken, secrets);
    const takenIn = parent?.takenIn && (await stillHeld(gitDir, parent.takenIn, base, taken.heads));
    const commits = await countCommits(gitDir, { base, snapshot, takenIn });
    const changes: Changes = { checkpoint: id, ...whole.changes, commits, ...(notes.length > 0 && { notes }) };
    // A push of `changes.checkpoint` sends that checkpoint's commits, so new commits of the same files count as a change.
    if ((commits || parent?.changes.commits) && snapshot.head !== parent?.snapshot.head) changes.checkpoint = id;
    // A value that is only in a commit must also be remembered, in case its secret is changed before the push.
    const searchedHeads = [base.commit, parent?.snapshot.head ?? null];
    const fresh =
      secrets.length > 0 && commits && snapshot.head ? await listCommits(gitDir, [snapshot.head], searchedHeads) : [];
    const ids = fresh.slice(-limits.pushedCommits).map(([commit = '']) => commit);
    const { forms } = await findSecretsInCommits(gitDir, secrets, ids, base.commit, signal, searched);
    const foundSecrets = [...new Set([...whole.foundSecrets, ...secretsSpelledAs(secrets, forms)])];
    const turnStart = { tree: parent?.turnStart ?? start ?? base.commit, edits: parent?.turnStartEdits };
    const turnChanges = moment === 'turnEnd' ? await storeTurnDiff(diffing, turnStart, now, whole) : undefined;
    const nextStart = isInTurn ? turnStart : now;
    // A thread has no file before its first turn, and then there is nothing to resume.
    const resumable = Object.keys(rollouts).some((path) => threadId && path.includes(threadId));
    const manifest = {
      base,
      snapshot,
      rollouts,
      threadId: resumable ? threadId : (parent?.threadId ?? null),
      models,
      changes,
      sealedSecrets: sealFound(environment.secretKey, foundSecrets, parent?.sealedSecrets),
      ...(setupFailed && { setupFailed }),
      turnStart: nextStart.tree,
      turnStartEdits: nextStart.edits,
      unmarkedConflicts: parent?.unmarkedConflicts?.length
        ? await withoutKept(checkpointRepo.gitDir, parent.unmarkedConflicts, snapshot.gitFiles)
        : undefined,
      takenIn,
    };
    const newNotes = notes.filter((note) => !parent?.changes.notes?.includes(note));
    return { id, manifest, blobs, changed, warnings, newNotes, turnChanges, parentChanges: parent?.allChanges };
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#loading?.catch(() => {});
    await rm(this.#deps.checkpointRepoDir, { recursive: true, force: true });
  }
}
