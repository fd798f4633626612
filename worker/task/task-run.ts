import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { adminId, isAtRest } from '../../services/contract/index.ts';
import { tryObjects } from '../../services/store/blobs/objects.ts';
import { isUnavailable } from '../../services/store/db/database.ts';
import { LeaseLostError } from '../../services/store/db/errors.ts';
import { type ClaimedTask, clearWake, type Lease, releaseLease } from '../../services/store/leases/leases.ts';
import type { TaskRow } from '../../services/store/tasks/task-row.ts';
import { otherReposOf } from '../../services/store/tasks/task-row.ts';
import type { Mirror } from '../git/host/mirror.ts';
import { Workspace } from '../git/workspace.ts';
import { TaskEnvironment } from '../provision/environment/task-environment.ts';
import { provision } from '../provision/provision.ts';
import { originOf, StartOverError } from '../provision/provisioning.ts';
import { StartClock } from '../provision/start-clock.ts';
import { type Channel, ChannelClosedError, RelayRefusedError } from '../sandbox/channel.ts';
import { SandboxGoneError } from '../sandbox/driver.ts';
import { applyAction } from './apply-action.ts';
import type { RunContext, WorkerDeps } from './context.ts';
import { loadModel } from './model-rules.ts';
import { type Action, nextAction, reconnectDelayMs } from './next-action.ts';
import { Owner } from './owner.ts';
import { putAway } from './put-away.ts';
import { RelayConnection } from './relay-connection.ts';
import {
  type Activity,
  activityOf,
  admitsVisitors,
  advance,
  type Memory,
  observe,
  type RunEvent,
  type State,
} from './state.ts';
import { StepWriter } from './step-writer.ts';
import { Supervisor } from './supervisor.ts';
import { type Visit, Visits } from './visits.ts';

export type { Activity };

const sleepDeadlineMs = 120_000;

/** Runs a task under one lease: it asks `nextAction` what to do, does it, and records how that went. */
export class TaskRun {
  /** Resolves once the run has let go of the task. It never rejects. */
  readonly done: Promise<void>;
  readonly #context: RunContext;
  readonly #supervisor: Supervisor;
  readonly #detached = new AbortController();
  #memory: Memory;
  #connection: RelayConnection | undefined;
  #provisioning: AbortController | undefined;

  constructor(deps: WorkerDeps & Pick<RunContext, 'pool'>, row: ClaimedTask, repo: string | null) {
    const { signal } = this.#detached;
    const log = deps.log.child({ taskId: row.id });
    const open = (mirror: Mirror | null, address: string | null, suffix = ''): Workspace =>
      new Workspace({
        sql: deps.sql,
        checkpointRepoDir: join(deps.settings.dataDir, 'vaults', `${row.id}.${row.lease_epoch}${suffix}`),
        mirror,
        origin: originOf(address),
      });
    const workspace = open(
      repo ? deps.mirrors.of({ repo, userId: row.demo ? adminId : row.owner_id }) : null,
      row.repo,
    );
    const otherRepos = otherReposOf(row).map((other) => {
      const mirror = deps.mirrors.of({ repo: other.repo, userId: row.owner_id });
      return { ...other, mirror, workspace: open(mirror, other.repo, `.${other.name}`) };
    });
    const taskEnvironment = new TaskEnvironment(deps.sql, deps.settings, row);
    const agentHasNetwork = (): boolean => taskEnvironment.agentHasNetwork;
    const writer = new StepWriter({ ...deps, log, signal, masker: taskEnvironment.masker, agentHasNetwork }, row);
    const owner = new Owner(deps.sql, row);
    const clock = new StartClock(writer, row.queued_ms, (timing) => deps.metrics.noteStart(timing));
    const visits = new Visits(deps.settings.checkpointSeconds * 1000, writer.changed);
    this.#context = { ...deps, log, signal, clock, owner, workspace, otherRepos, writer, taskEnvironment, visits };
    this.#supervisor = new Supervisor(this.#context, (event) => this.#record(event));
    this.#memory = { stage: 'claimed', isWakeAsked: row.wake_asked };
    signal.addEventListener('abort', () => this.#provisioning?.abort());
    this.done = this.#run();
  }

  get lease(): Lease {
    return this.#context.writer.lease;
  }

  get row(): TaskRow {
    return this.#context.writer.row;
  }

  get activity(): Activity {
    return activityOf(this.#state);
  }

  get isPlanning(): boolean {
    return Boolean(this.#context.writer.state.session?.turn?.plan);
  }

  get hasUnsavedEdits(): boolean {
    return this.#context.visits.hasUnsavedEdits;
  }

  /** Applies the task's new commands. A stop also calls off a sandbox that is being made. */
  wake(): void {
    const { writer, taskEnvironment } = this.#context;
    // A command can start a turn, and Codex must be told whether that turn has a network.
    writer
      .retryWhileUnavailable(() => taskEnvironment.refreshPolicies())
      .then(() => writer.write())
      .then(
        () => isAtRest(writer.task.status) && !this.#memory.isWakeAsked && this.#provisioning?.abort(),
        (error: unknown) => this.#detached.abort(error),
      );
  }

  /** Lets someone into the sandbox, if it is ready. */
  visit(): Visit | undefined {
    const connection = this.#connection;
    const isReady = connection && !connection.ended.aborted && admitsVisitors(this.#state);
    return isReady ? this.#context.visits.begin(connection) : undefined;
  }

  /** Asks the run to put its task to sleep, if the task has nothing to do. */
  evict(): void {
    this.#record({ kind: 'evicted' });
    this.#context.writer.changed.notify();
  }

  /** If a task at rest has processes or services, this shuts them down, saves what they wrote, and returns true. */
  async sleepIfBusy(): Promise<boolean> {
    const { writer } = this.#context;
    if (!writer.state.session?.disk?.isBusy || !isAtRest(writer.task.status)) return false;
    this.#record({ kind: 'mustSleep', until: Date.now() + sleepDeadlineMs });
    writer.changed.notify();
    await Promise.race([this.done, sleep(sleepDeadlineMs, undefined, { ref: false })]);
    return true;
  }

  /** Shutdown and a lost lease share this path: stop reading, stop writing, let go. The sandbox keeps running. */
  async detach(drainMs: number): Promise<void> {
    if (drainMs > 0) {
      await this.#connection?.drain(drainMs);
      // The tokens of the model requests that have just finished are still to be committed.
      await Promise.race([this.#context.writer.settled(), sleep(1000, undefined, { ref: false })]);
    }
    this.#detached.abort();
    await this.done;
  }

  get #state(): State {
    const { writer, driver, settings, signal, visits } = this.#context;
    const { sandbox_id: id, sandbox_host: host, claims_without_progress: claimsWithoutProgress } = writer.row;
    return {
      memory: this.#memory,
      task: writer.task,
      session: writer.state.session,
      sandbox: id ? { id, isReachable: host === driver.host } : null,
      claimsWithoutProgress,
      heardAt: this.#connection?.heardAt ?? null,
      visits: { inUse: visits.inUse, leftAt: visits.leftAt, isSaveDue: visits.isSaveDue },
      isStoring: this.#supervisor.isStoring,
      isDetached: signal.aborted,
      settings,
    };
  }

  #record(event: RunEvent): void {
    this.#memory = advance(this.#memory, event, Date.now());
  }

  async #run(): Promise<void> {
    const { sql, bus, log, writer, workspace, otherRepos } = this.#context;
    try {
      for (let action = this.#next(); action.kind !== 'letGo'; action = this.#next())
        this.#record((await this.#perform(action).catch((error: Error) => this.#recover(action, error))) ?? action);
    } catch (error) {
      // The lease is left to expire, so that this claim counts as one that made no progress.
      return log.error({ err: error }, 'A task could not be failed');
    } finally {
      this.#detached.abort();
      await writer.settled();
      await Promise.all([workspace, ...otherRepos.map((other) => other.workspace)].map((each) => each.close())).catch(
        (error: unknown) => log.warn({ err: error }, 'A checkpoint repo could not be removed'),
      );
    }
    log.info({ status: writer.task.status, hasSandbox: writer.row.sandbox_id !== null }, 'Let go of a task');
    // A lease that cannot be released expires.
    await releaseLease(sql, writer.lease).catch(() => {});
    bus.publish({ kind: 'commands', taskId: writer.lease.taskId });
  }

  #next(): Action {
    if (this.#connection) this.#supervisor.layers.startIfDue(this.#connection);
    const now = Date.now();
    this.#memory = observe(this.#state, now);
    return nextAction(this.#state, now);
  }

  /** Resolves with an event only if the action went wrong in a way that is expected. */
  async #perform(action: Action): Promise<RunEvent | undefined> {
    const { sql, writer, taskEnvironment, owner, log, signal } = this.#context;
    switch (action.kind) {
      case 'load':
        await writer.retryWhileUnavailable(() =>
          Promise.all([taskEnvironment.load(), writer.row.sandbox_id && owner.load()]),
        );
        if (this.#memory.isWakeAsked) await writer.retryWhileUnavailable(() => clearWake(sql, writer.lease));
        return;
      case 'adopt':
      case 'retire':
        if (action.setback?.why === 'lost')
          log.warn({ sandboxId: this.row.sandbox_id }, taskEnvironment.masker.mask(action.setback.error));
        return void (await writer.write((step) => applyAction(step, action)));
      case 'provision':
        return await this.#provision();
      case 'tryBucket':
        if (!sql.objects || !(await tryObjects(sql.objects).catch(isUnavailable))) return;
        if (this.#memory.bucketOutage?.triedAt === null)
          await writer.write((step) =>
            step.log('warn', "The bucket with this task's files is away. Berth waits for it."),
          );
        return { kind: 'bucketAway' };
      case 'connect':
        return void (await this.#connect(action.id));
      case 'pause':
        return await sleep(action.ms, undefined, { signal });
      case 'putAway':
        this.#disconnect();
        return void (await putAway(this.#context, action.id, action.disk));
      case 'letGo':
        return;
      default:
        if (this.#connection) await this.#supervisor.perform(action, this.#connection);
    }
  }

  /** Closes the connection after an action has thrown, and says what the error means for the run. */
  #recover(action: Action, error: Error): RunEvent {
    const { log, signal } = this.#context;
    const connection = this.#connection;
    const cause: Error = connection?.ended.aborted ? connection.ended.reason : error;
    this.#disconnect();
    if (cause instanceof LeaseLostError || error instanceof LeaseLostError) this.#detached.abort();
    if (signal.aborted) return { kind: 'letGo' };
    if (this.#memory.stage === 'faulted') throw error;
    if (cause instanceof SandboxGoneError) return { kind: 'lost', error: `The sandbox ${cause.message}.` };
    // A refusal nearly always means that another worker has the task. The step that retires the sandbox then fails too.
    if (cause instanceof RelayRefusedError) return { kind: 'lost', error: "The sandbox's relay refused its worker." };
    if (action.kind === 'connect' || (connection && cause instanceof ChannelClosedError))
      return { kind: 'disconnected', error: cause.message };
    log.error({ err: cause }, 'A task failed on a fault of the worker');
    return { kind: 'fault', error: `The worker hit a fault: ${cause.message}. Its log has the details.` };
  }

  async #connect(sandboxId: string, channel?: Channel): Promise<Channel> {
    this.#connection = await RelayConnection.open(this.#context, sandboxId, channel);
    return this.#connection.channel;
  }

  #disconnect(): void {
    this.#connection?.close();
    this.#connection = undefined;
  }

  async #provision(): Promise<RunEvent | undefined> {
    const { metrics, taskEnvironment, log, signal } = this.#context;
    this.#provisioning = new AbortController();
    try {
      await provision(this.#context, {
        cancel: this.#provisioning,
        earlier: this.#memory.startOver,
        expectsMessage: this.#memory.isWakeAsked && this.row.expects_message,
        loadModel: () => loadModel(this.#context),
        connect: (sandboxId, channel) => this.#connect(sandboxId, channel),
      });
    } catch (error) {
      this.#disconnect();
      if (signal.aborted || error instanceof LeaseLostError || !(error instanceof Error)) throw error;
      if (error instanceof StartOverError) return { kind: 'startOver', skipsCache: error.skipsCache };
      if (error.name === 'AbortError') return { kind: 'calledOff' };
      if (isUnavailable(error)) return { kind: 'storeAway' };
      metrics.failedStarts.inc();
      if (error instanceof ChannelClosedError || error instanceof SandboxGoneError)
        return { kind: 'lost', error: `The sandbox ${await this.#whyGone()}.` };
      log.info(`A task could not start: ${taskEnvironment.masker.mask(error.message)}`);
      return { kind: 'startFailed', error: error.message };
    } finally {
      this.#provisioning = undefined;
    }
  }

  async #whyGone(): Promise<string> {
    const { driver, signal } = this.#context;
    // An engine takes a moment to notice that a container has died.
    await sleep(reconnectDelayMs, undefined, { signal });
    return await driver.connect(this.row.sandbox_id ?? '').then(
      (duplex) => duplex.destroy() && 'closed its channel while it was starting',
      (error: Error) => (error instanceof SandboxGoneError ? error.message : `cannot be reached: ${error.message}`),
    );
  }
}
