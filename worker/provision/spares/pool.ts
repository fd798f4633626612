import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Condition } from '../../../services/bus/condition.ts';
import { unlessAborted } from '../../../services/bus/unless-aborted.ts';
import { addSpare, markSpareReady, retireSpare, retireStraySpares } from '../../../services/store/leases/spares.ts';
import type { Ground } from '../environment/setup-keys.ts';
import type { ProvisionDeps } from '../provisioning.ts';
import {
  advanceSpare,
  blank,
  lagsBehind,
  makeSpare,
  type Progress,
  planSpares,
  type Shape,
  type Spare,
  type Wish,
} from './spare.ts';

export interface Need extends Pick<Shape, 'limits'> {
  /** Null for a task that has no use for a checkout. */
  audience: string | null;
  /** Undefined while only the repository can say. */
  image: string | null | undefined;
}

type ReadySpare = Spare & { madeAt: number };

/** The spare that is being made or moved to another commit. */
interface Job {
  wish: Wish;
  isRunning: boolean;
  /** Aborted by the one task that waits for it. */
  hurry: AbortController;
  done: Promise<void>;
}

/** A refill waits this long, since it would take the processor from the task that has just started. */
const refillDelayMs = 1000;
/** It then waits for other sandboxes that are starting, but only this long, since a start may be pulling an image. */
const longestYieldMs = 10_000;
const retryMs = 30_000;
/** A spare is replaced at this age, since its image's name may by then mean a newer image. */
const lifeMs = 3_600_000;

/** One worker's spare sandboxes. */
export class Pool {
  readonly #deps: ProvisionDeps;
  readonly #workerId: string;
  readonly #changed = new Condition();
  readonly #stopping = new AbortController();
  /** The ids of the spares that are being made, are ready, or are being handed to a task. */
  readonly #kept = new Set<string>();
  #ready: ReadySpare[] = [];
  /** What tasks have lately started with, the newest first. */
  #recent: Wish[] = [];
  #job: Job | undefined;
  /** What the spares of each image have turned out to run on. */
  readonly #grounds = new Map<string | null, Ground>();
  #notBefore = 0;
  /** How many sandboxes are starting for tasks. */
  #starts = 0;
  #yieldUntil = 0;
  #filling: Promise<void> = Promise.resolve();

  constructor(deps: ProvisionDeps, workerId: string) {
    this.#deps = deps;
    this.#workerId = workerId;
  }

  start(): void {
    if (this.#deps.settings.spares > 0) this.#filling = this.#keepFull(this.#stopping.signal);
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#filling;
    await Promise.all(this.#ready.splice(0).map((spare) => this.discard(spare)));
  }

  /**
   * The taker then calls `handedOver` or `discard`. If the task's own spare is nearly ready, this waits for it, since
   * the task would otherwise do the same work again.
   */
  async take({ audience, image, limits }: Need, signal: AbortSignal): Promise<Spare | undefined> {
    const fits = (shape: Shape): boolean =>
      !this.#deps.driver.takesImages ||
      ((image === undefined || shape.image === image) && isDeepStrictEqual(shape.limits, limits));
    const find = (whose: string | null): Spare | undefined =>
      this.#ready.find((each) => each.audience === whose && !each.channel.closed.aborted && fits(each));
    this.#pause(refillDelayMs);
    const job = this.#job;
    const isOwn = audience !== null && job?.wish.audience === audience && fits(job.wish);
    if (isOwn && job.isRunning && !job.hurry.signal.aborted && !find(audience)) {
      job.hurry.abort();
      await unlessAborted(job.done, signal);
    }
    const spare = find(audience) ?? find(null);
    this.#ready = this.#ready.filter((each) => each !== spare);
    this.#pause(refillDelayMs);
    return spare;
  }

  /** Holds refills back while a task's own sandbox starts, so that a burst of tasks has the processor. */
  async yieldTo<T>(start: Promise<T>): Promise<T> {
    if (this.#starts++ === 0) this.#yieldUntil = Date.now() + longestYieldMs;
    try {
      return await start;
    } finally {
      this.#starts--;
      this.#changed.notify();
    }
  }

  groundOf(image: string | null): Ground | undefined {
    return this.#grounds.get(this.#deps.driver.takesImages ? image : null);
  }

  handedOver({ id }: Spare): void {
    this.#kept.delete(id);
  }

  /** What this fails to remove is left for the collector. */
  async discard({ id, channel }: Pick<Spare, 'id'> & Partial<Spare>): Promise<void> {
    const { sql, driver } = this.#deps;
    this.#kept.delete(id);
    channel?.close();
    await retireSpare(sql, id)
      .then((retired) => (retired ? driver.destroy(id) : undefined))
      .catch(() => {});
  }

  /** Notes what a task has just started with, as the likeliest thing for the next to want. */
  remember(wish: Wish): void {
    const { driver, settings } = this.#deps;
    const useful =
      wish.contents || (driver.takesImages && (wish.image || !isDeepStrictEqual(wish.limits, blank.limits)));
    const others = this.#recent.filter(({ audience }) => audience !== wish.audience);
    this.#recent = [...(useful ? [wish] : []), ...others].slice(0, settings.spares);
    this.#pause(refillDelayMs);
  }

  /** The same for a task that is still being typed. Nothing else needs the processor, so its spare is made at once. */
  expect(wish: Wish): void {
    this.remember(wish);
    this.#notBefore = 0;
    this.#yieldUntil = 0;
  }

  retireStrays(): Promise<void> {
    return retireStraySpares(this.#deps.sql, this.#workerId, [...this.#kept]);
  }

  #pause(ms: number): void {
    // A delay is not extended, or a steady run of starts would keep the pool empty.
    if (this.#notBefore < Date.now() || ms > refillDelayMs) this.#notBefore = Date.now() + ms;
    this.#changed.notify();
  }

  async #keepFull(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const yieldMs = this.#starts > 0 ? this.#yieldUntil - Date.now() : 0;
      const waitMs = Math.max(this.#notBefore - Date.now(), yieldMs);
      if (waitMs > 0) {
        await this.#changed.wait(waitMs, signal);
        continue;
      }
      const usable = this.#ready.filter(
        ({ channel, madeAt }) => !channel.closed.aborted && Date.now() - madeAt < lifeMs,
      );
      const { make, drop } = planSpares(this.#deps.settings.spares, this.#recent, usable);
      const unwanted = this.#ready.filter((spare) => !usable.includes(spare) || drop.includes(spare));
      this.#ready = this.#ready.filter((spare) => !unwanted.includes(spare));
      const [newest] = this.#recent;
      const lagging = this.#ready.find((spare) => newest && lagsBehind(spare, newest));
      if (unwanted.length > 0) await Promise.all(unwanted.map((spare) => this.discard(spare)));
      else if (newest && lagging) await this.#add(newest, signal, lagging);
      else if (make[0]) await this.#add(make[0], signal);
      else await this.#changed.wait(lifeMs / 10, signal);
    }
  }

  /** Makes a spare for a wish, or brings an `older` one up to it. */
  async #add(wish: Wish, signal: AbortSignal, older?: ReadySpare): Promise<void> {
    const job: Job = { wish, isRunning: false, hurry: new AbortController(), done: Promise.resolve() };
    const progress = { hurry: job.hurry.signal, onRunning: () => void Object.assign(job, { isRunning: true }) };
    const id = older?.id ?? randomUUID();
    this.#kept.add(id);
    this.#ready = this.#ready.filter((spare) => spare !== older);
    const making = older ? this.#advance(older, wish, progress, signal) : this.#make(id, wish, progress, signal);
    job.done = making.then(
      (spare) => void this.#ready.push({ madeAt: Date.now(), ...spare }),
      async (error: unknown) => {
        if (!signal.aborted) this.#deps.log.info(`A spare sandbox could not be made: ${String(error)}`);
        await this.discard(older ?? { id });
        // The wish is dropped. A task that needs it will hit the same error, and show it to its owner.
        this.#recent = this.#recent.filter((each) => each !== wish);
        this.#pause(wish === blank ? retryMs : refillDelayMs);
      },
    );
    this.#job = job;
    await job.done;
    this.#job = undefined;
    // The task that waits must take the spare before the next round can give it up.
    if (job.hurry.signal.aborted) this.#pause(refillDelayMs);
  }

  async #advance(older: Spare, wish: Wish, progress: Progress, signal: AbortSignal): Promise<Spare> {
    await markSpareReady(this.#deps.sql, older.id, false);
    const spare = await advanceSpare(older, wish, progress, signal);
    await markSpareReady(this.#deps.sql, older.id);
    return spare;
  }

  async #make(id: string, wish: Wish, progress: Progress, signal: AbortSignal): Promise<Spare> {
    const { sql, driver } = this.#deps;
    await addSpare(sql, id, this.#workerId);
    const spare = await makeSpare(this.#deps, id, wish, progress, signal);
    const { channel, platform } = spare;
    await markSpareReady(sql, id).catch((error: unknown) => {
      channel.close();
      throw error;
    });
    this.#grounds.set(driver.takesImages ? wish.image : null, { platform, system: channel.system });
    channel.closed.addEventListener('abort', () => this.#kept.has(id) && this.#pause(refillDelayMs));
    return spare;
  }
}
