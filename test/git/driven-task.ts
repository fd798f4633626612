// A task whose workspace modules and scripts are driven directly. Its sandbox is a folder, and its agent is a shell.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { afterAll, beforeAll } from 'vitest';
import { adminId } from '../../services/contract/index.ts';
import { readChunks } from '../../services/store/blobs/chunks.ts';
import { addCheckpoint, diffBlob, turnDiffBlob } from '../../services/store/checkpoints/checkpoints.ts';
import { readPatch } from '../../services/store/checkpoints/patches.ts';
import { rotateKey } from '../../services/store/db/seal.ts';
import { createTask } from '../../services/store/tasks/create-task.ts';
import { recordPush } from '../../services/store/tasks/pushes.ts';
import { readTaskRow } from '../../services/store/tasks/read-tasks.ts';
import { anywhere } from '../../worker/gateway/address-rules.ts';
import { fetchExtras } from '../../worker/git/host/extras.ts';
import { loadManifest } from '../../worker/git/host/manifest.ts';
import { Mirrors } from '../../worker/git/host/mirror.ts';
import { pushCheckpoint } from '../../worker/git/host/push/push.ts';
import { listTaskCommits, storeCommitPatch } from '../../worker/git/host/read-commits.ts';
import { updateCheckpoint } from '../../worker/git/host/update.ts';
import { makeCheckout, planCheckout } from '../../worker/git/sandbox/check-out.ts';
import { packLooseObjects, recordBaseline } from '../../worker/git/sandbox/snapshot.ts';
import { Workspace } from '../../worker/git/workspace.ts';
import { openStore } from '../store/databases.ts';
import { run, tempFolder } from '../support/index.ts';

const { signal } = new AbortController();

/** Runs the worker's scripts as the relay does, with the sandbox's folders under `root`. */
function channelTo(root, env) {
  async function* stream(script, args, { input = '' } = {}) {
    const moved = script.replace(/\/workspace\b|\/berth\/state\b/g, (path) => root + path);
    const child = spawn('/bin/sh', ['-c', moved, 'script', ...args], { cwd: '/', env });
    const [errors, closed] = [text(child.stderr), once(child, 'close')];
    Readable.from(input, { objectMode: false })
      .pipe(child.stdin)
      .on('error', () => {});
    yield* child.stdout;
    if ((await closed)[0] !== 0) throw new Error(await errors);
  }
  return { stream, run: (script, args = [], options = {}) => text(stream(script, args, options)) };
}

export class DrivenTask {
  #deps;
  #workspace = null;
  #root = tempFolder('sandbox');
  folder = join(this.#root, 'workspace');
  env = { PATH: process.env.PATH, HOME: join(this.#root, 'home'), GIT_CONFIG_NOSYSTEM: '1' };
  #channel = channelTo(this.#root, this.env);
  variables = [];
  checkpointId = null;
  /** That of the checkpoint which the task stands on. */
  manifest = null;

  constructor(deps, { id, repo, base, setup = '', resume = '', secrets = [] }) {
    this.#deps = deps;
    Object.assign(this, { id, repo, base, setup, resume, secrets });
  }

  #shell(command) {
    return run('sh', ['-ec', command], { cwd: this.folder, env: this.env });
  }

  async #wake() {
    if (this.#workspace) return;
    const { sql, mirrors } = this.#deps;
    const { base, repo, manifest } = this;
    rmSync(this.#root, { recursive: true });
    for (const folder of ['workspace', 'berth/state', 'home']) mkdirSync(join(this.#root, folder), { recursive: true });
    const mirror = mirrors.of({ repo, userId: adminId });
    const workspace = new Workspace({
      sql,
      checkpointRepoDir: join(this.#root, 'checkpointRepo'),
      mirror,
      origin: repo,
    });
    if (base.commit) workspace.extras = await fetchExtras(mirrors, mirror, base.commit, signal);
    if (manifest) {
      await workspace.restore(this.#channel, this.checkpointId, manifest, signal);
    } else {
      await makeCheckout(this.#channel, await planCheckout(mirror, base, repo), workspace.extras, signal);
      await this.#shell(this.setup);
    }
    await this.#shell(this.resume);
    const ranScripts = Boolean(this.setup || this.resume);
    await recordBaseline(this.#channel, { baseCommit: base.commit, saved: manifest?.snapshot, ranScripts }, signal);
    this.#workspace = workspace;
  }

  async #commit({ id, changes, manifest, blobs }) {
    this.blobs = new Map(blobs);
    await this.#deps.sql.begin(async (tx) => {
      const checkpoint = { id, turnId: null, midTurn: false, changes, manifest, blobs: new Map(blobs) };
      await addCheckpoint(tx, await readTaskRow(tx, this.id), checkpoint);
    });
    await this.#standOn(id);
  }

  async #standOn(id) {
    await this.#deps.sql`update tasks set checkpoint_id = ${id} where id = ${this.id}`;
    this.checkpointId = id;
    this.manifest = await loadManifest(this.#deps.sql, id);
    this.base = this.manifest.base;
  }

  /** Runs a command of the agent's, and saves nothing. */
  async ask(command) {
    await this.#wake();
    return await this.#shell(command);
  }

  /** Runs a command as a turn, and gives the checkpoint's `changes`. */
  async turn(command) {
    await this.ask(command);
    const { base, secrets, checkpointId: parentId } = this;
    const environment = { secrets, variables: this.variables, secretKey: this.#deps.settings.secretKey };
    const request = { base, environment, parentId, threadId: null, models: [], moment: 'turnEnd', diskMb: 1024 };
    const { id, manifest, blobs, warnings } = await this.#workspace.save(this.#channel, request, signal);
    this.warnings = warnings;
    await this.#commit({ id, blobs, changes: manifest.changes, manifest: JSON.stringify(manifest) });
    return manifest.changes;
  }

  packLooseObjects() {
    return packLooseObjects(this.#channel, signal);
  }

  async rotateKey() {
    const { sql, settings } = this.#deps;
    const previous = settings.secretKey;
    settings.secretKey = randomUUID();
    await rotateKey(sql, previous, settings.secretKey);
  }

  sleep() {
    this.#workspace = null;
  }

  async rewind(checkpointId) {
    this.sleep();
    await this.#standOn(checkpointId);
  }

  commits() {
    return listTaskCommits(this.#deps, { taskId: this.id, checkpointId: this.checkpointId });
  }

  async patch({ ofTurn = false, isBrief = false, commit = '' } = {}) {
    const { sql } = this.#deps;
    const ofCommit = { taskId: this.id, checkpointId: this.checkpointId, commit };
    if (commit) return await buffer(readChunks(sql, await storeCommitPatch(this.#deps, ofCommit)));
    return await buffer(readPatch(sql, this.checkpointId, ofTurn ? turnDiffBlob : diffBlob, isBrief));
  }

  async paths(scope) {
    const headers = String(await this.patch(scope)).matchAll(/^diff --git .* b\/(.*)$/gm);
    return [...headers].map(([, path]) => path);
  }

  async push(branch, { isAwaited, ...options } = {}) {
    const params = { userId: adminId, taskId: this.id, checkpointId: this.checkpointId, message: randomUUID() };
    const pushed = await pushCheckpoint(this.#deps, { ...params, branch, ...options }, isAwaited);
    await this.#deps.sql.begin((tx) => recordPush(tx, this.id, pushed));
    return pushed.commit;
  }

  /** Gives the conflicts, or null if there was nothing to take in. */
  async update(pushedBranch) {
    const merge = await updateCheckpoint(this.#deps, { userId: adminId, taskId: this.id, pushedBranch });
    if (!merge) return null;
    this.sleep();
    await this.#commit(merge.checkpoint);
    return merge.conflicts;
  }
}

/** Opens one store for a test file. The result starts a task on a repository. */
export function driveTasks() {
  let store;
  let deps;
  beforeAll(async () => {
    store = await openStore('postgres');
    const settings = { dataDir: tempFolder('data'), secretKey: 'k'.repeat(32), privateHosts: anywhere };
    deps = { sql: store.sql, settings, mirrors: new Mirrors(store.sql, settings) };
  });
  afterAll(() => store?.close());
  return async (repo, options = {}) => {
    const id = await deps.sql.begin((tx) => createTask(tx, { prompt: 'A task', repo }));
    const base = await deps.mirrors.of({ repo, userId: adminId }).pin(options.ref ?? null, signal);
    return new DrivenTask(deps, { id, repo, base, ...options });
  };
}
