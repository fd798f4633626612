import { randomUUID } from 'node:crypto';
import { isIPv6 } from 'node:net';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { rereadMs } from '../../services/bus/bus.ts';
import { Condition } from '../../services/bus/condition.ts';
import { isAtRest } from '../../services/contract/index.ts';
import { packLog } from '../../services/log/pack.ts';
import { isUnavailable } from '../../services/store/db/database.ts';
import {
  claimTask,
  countQueued,
  endFrozenSessions,
  readCommandCounts,
  renewLeases,
} from '../../services/store/leases/leases.ts';
import { markWorkerAlive, markWorkerStopped, type WorkerInfo } from '../../services/store/leases/workers.ts';
import type { TaskRow } from '../../services/store/tasks/task-row.ts';
import { ensureSampleRepository } from '../git/host/sample-repository.ts';
import { collectLeftovers, collectRows, destroySurplusSandboxes } from '../jobs/collect.ts';
import { WebhookSender } from '../jobs/webhook-sender.ts';
import { Pool } from '../provision/spares/pool.ts';
import { Preparer } from '../provision/spares/prepare.ts';
import { type CallServer, startCallServer } from '../rpc/call-server.ts';
import { callHandlers } from '../rpc/handlers.ts';
import type { WorkerDeps } from '../task/context.ts';
import { type Activity, TaskRun } from '../task/task-run.ts';

const webhooksIntervalMs = 1000;
const leftoversIntervalMs = 30_000;
const rowsIntervalMs = 15 * 60_000;
const frozenSessionSeconds = 10;
/** Putting a task to sleep would slow the start that has taken its slot, so it waits this long. */
const borrowMs = 400;

/** Claims tasks up to its slots, and keeps their leases. */
export class Worker {
  readonly #deps: WorkerDeps;
  readonly #info: WorkerInfo;
  readonly #pool: Pool;
  readonly #runs = new Map<string, TaskRun>();
  readonly #stopClaiming = new AbortController();
  readonly #stopRenewing = new AbortController();
  readonly #mayClaim = new Condition();
  #claimAgain = false;
  /** When the slots were last full. Claims are then tried more often, as no wake-up says that a task has gone idle. */
  #fullAt = 0;
  /** When a task last started in the slot of an idle one, which has then to be put to sleep. */
  #borrowedAt = 0;
  #claiming: Promise<void> = Promise.resolve();
  #sampleRepository = '';
  #calls: CallServer | undefined;

  constructor(deps: WorkerDeps, model: WorkerInfo['model']) {
    const { driver, settings } = deps;
    this.#deps = deps;
    this.#info = {
      id: randomUUID(),
      version: settings.version,
      sandbox: driver.name,
      sandboxHost: driver.host,
      slots: settings.slots,
      model,
      address: '',
    };
    this.#pool = new Pool(deps, this.#info.id);
  }

  async start(): Promise<void> {
    const { sql, bus, driver, log, settings } = this.#deps;
    const { signal } = this.#stopClaiming;
    this.#sampleRepository = await ensureSampleRepository(settings.dataDir);
    await this.#listen();
    await this.#renew();
    bus.subscribe((wakeUp) => {
      if (wakeUp.kind === 'list') return;
      const run = wakeUp.kind === 'commands' ? this.#runs.get(wakeUp.taskId) : undefined;
      if (run) run.wake();
      else this.#hurryClaim();
    });
    driver.prepare().catch((error: Error) => log.warn(error.message));
    this.#pool.start();
    this.#claiming = this.#claimLoop(signal);
    void this.#every((settings.leaseSeconds * 1000) / 3, this.#stopRenewing.signal, () => this.#renew());
    void this.#every(
      () => rereadMs(bus),
      this.#stopRenewing.signal,
      () => this.#rereadCommands(),
    );
    const webhooks = new WebhookSender(this.#deps);
    void this.#every(webhooksIntervalMs, signal, () => webhooks.tick());
    // Every worker lists all of a cluster's sandboxes, so the longer a listing takes, the less often it is made.
    let listedInMs = 0;
    const onListed = (ms: number): void => {
      listedInMs = driver.name === 'kubernetes' ? ms : 0;
    };
    void this.#every(
      () => Math.min(Math.max(leftoversIntervalMs, 200 * listedInMs), rowsIntervalMs),
      signal,
      () => collectLeftovers(this.#deps, this.#pool, onListed),
    );
    void this.#every(rowsIntervalMs, signal, () => collectRows(this.#deps, signal));
    void this.#every(frozenSessionSeconds * 500, signal, () => endFrozenSessions(sql, frozenSessionSeconds));
  }

  /** Hands every task over, and returns those whose turns go on without it. */
  async stop(): Promise<TaskRow[]> {
    const { sql, settings } = this.#deps;
    this.#stopClaiming.abort();
    await this.#claiming;
    const runs = [...this.#runs.values()];
    await Promise.all([this.#pool.stop(), ...runs.map((run) => run.detach(settings.drainSeconds * 1000))]);
    this.#stopRenewing.abort();
    this.#calls?.close();
    await markWorkerStopped(sql, this.#info.id).catch(() => {});
    return runs.map((run) => run.row).filter(({ status }) => !isAtRest(status));
  }

  async #listen(): Promise<void> {
    const { log, settings, metrics } = this.#deps;
    const { host, port } = settings;
    const preparer = new Preparer(this.#deps, this.#pool, this.#stopClaiming.signal);
    const handlers = callHandlers(this.#deps, (taskId) => this.#runs.get(taskId), preparer);
    this.#calls = await startCallServer(handlers, {
      ...settings,
      workerId: this.#info.id,
      log,
      registry: metrics.registry,
    }).catch((error: Error) => {
      throw new Error(
        `The worker cannot listen on ${host} port ${port}: ${error.message}. Check BERTH_WORKER_HOST and BERTH_WORKER_PORT.`,
      );
    });
    const name = host === '0.0.0.0' || host === '::' ? hostname() : isIPv6(host) ? `[${host}]` : host;
    this.#info.address = `http://${name}:${this.#calls.port}`;
  }

  #hurryClaim(): void {
    this.#claimAgain = true;
    this.#mayClaim.notify();
  }

  /** Logs a job's failure, unless the database is away, which each task's run reports already. */
  async #attempt(job: () => Promise<void>): Promise<void> {
    await job().catch(
      (error: unknown) => isUnavailable(error) || this.#deps.log.error({ err: error }, 'A worker job failed'),
    );
  }

  async #every(intervalMs: number | (() => number), signal: AbortSignal, job: () => Promise<void>): Promise<void> {
    do await this.#attempt(job);
    while (
      await sleep(typeof intervalMs === 'number' ? intervalMs : intervalMs(), true, { signal }).catch(() => false)
    );
  }

  async #claimLoop(signal: AbortSignal): Promise<void> {
    const { bus, settings } = this.#deps;
    // No wake-up says that a lease has expired, so claims are tried several times in a lease's length.
    const longestMs = Math.max((settings.leaseSeconds * 1000) / 8, 500);
    while (!signal.aborted) {
      this.#claimAgain = false;
      await this.#attempt(() => this.#claim());
      if (!this.#claimAgain) await this.#mayClaim.wait(Math.min(rereadMs(bus, this.#fullAt), longestMs), signal);
    }
  }

  /** The runs that have been quiet longest come first. */
  #runsThatAre(activity: Activity): TaskRun[] {
    const runs = [...this.#runs.values()].filter((run) => run.activity === activity);
    return runs.sort((a, b) => a.row.updated_at.getTime() - b.row.updated_at.getTime());
  }

  async #claim(): Promise<void> {
    const { sql, driver, settings, metrics, log } = this.#deps;
    const idle = this.#runsThatAre('idle');
    // A turn that waits for quota keeps its sandbox, so past the number allowed it keeps its slot too.
    const held = Math.max(this.#runsThatAre('quota').length - settings.waitingSandboxes, 0);
    const free = settings.slots - held - idle.length - this.#runsThatAre('busy').length;
    if (free < 0 || (free === 0 && idle.length < settings.slots)) this.#fullAt = Date.now();
    const row = await claimTask(sql, {
      ...settings,
      workerId: this.#info.id,
      sandboxHost: driver.host,
      hasSlot: free > 0,
      mayBorrowSlot: free === 0 && idle.length > 0,
      held: [...this.#runs.keys()],
    });
    if (row) {
      if (free === 0 && !row.sandbox_id) this.#borrowedAt = Date.now();
      if (row.taken_over) metrics.leasesLost.inc();
      log.info({ taskId: row.id, epoch: row.lease_epoch, takenOver: row.taken_over }, 'Claimed a task');
      const run = new TaskRun({ ...this.#deps, pool: this.#pool }, row, row.demo ? this.#sampleRepository : row.repo);
      this.#runs.set(row.id, run);
      this.#claimAgain = true;
      void run.done.then(() => {
        this.#runs.delete(row.id);
        this.#hurryClaim();
        if (!run.row.sandbox_id) void this.#attempt(() => packLog(sql, row.id, this.#stopClaiming.signal));
        if (this.#stopClaiming.signal.aborted) return;
        // A run that ends with a sandbox may have lost it to a deletion or a rewind, and it must then be destroyed.
        if (run.row.sandbox_id) void collectLeftovers(this.#deps, this.#pool);
        // The task may have left a stopped sandbox, which could take this host past its limit.
        else void this.#attempt(() => destroySurplusSandboxes(this.#deps));
      });
      return;
    }
    const queued = free <= 0 && idle.length > 0 ? await countQueued(sql, idle.length) : 0;
    const mayWait = queued === 0 && Date.now() - this.#borrowedAt < borrowMs;
    const wanted = free <= 0 && !mayWait ? queued - free : 0;
    const waiting = this.#runsThatAre('waiting');
    const tooMany = Math.max(waiting.length - settings.waitingSandboxes, 0);
    for (const run of [...idle.slice(0, wanted), ...waiting.slice(0, tooMany)]) run.evict();
  }

  async #renew(): Promise<void> {
    const { sql, settings, log } = this.#deps;
    await markWorkerAlive(sql, this.#info, settings.leaseSeconds);
    const runs = [...this.#runs.values()];
    if (runs.length === 0) return;
    const held = await renewLeases(
      sql,
      runs.map((run) => run.lease),
      settings.leaseSeconds,
    );
    for (const run of runs.filter(({ lease }) => !held.has(lease.taskId))) {
      log.debug({ taskId: run.lease.taskId }, 'The lease is gone');
      void run.detach(0);
    }
  }

  /** Finds the commands whose wake-ups were lost. */
  async #rereadCommands(): Promise<void> {
    if (this.#runs.size === 0) return;
    const counts = await readCommandCounts(this.#deps.sql, this.#info.id);
    for (const [taskId, run] of this.#runs) if (counts.get(taskId) !== run.row.command_count) run.wake();
  }
}
