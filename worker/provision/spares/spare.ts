import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { ResourceLimits } from '../../../services/contract/index.ts';
import type { Database } from '../../../services/store/db/database.ts';
import { encodeMessage, initializeRequest } from '../../codex/protocol.ts';
import { parseLine } from '../../codex/read-line.ts';
import { SandboxDisk } from '../../disk/sandbox-disk.ts';
import { noExtras } from '../../git/host/extras.ts';
import { advanceCheckout, type Checkout, makeCheckout, settleIndex } from '../../git/sandbox/check-out.ts';
import { lineKinds } from '../../relay/protocol.ts';
import { Channel } from '../../sandbox/channel.ts';
import { orphanSeconds } from '../../sandbox/driver.ts';
import type { Recipe } from '../environment/recipe.ts';
import type { ProvisionDeps } from '../provisioning.ts';

/** What cannot be changed once a sandbox exists. */
export interface Shape {
  image: string | null;
  limits: Partial<ResourceLimits>;
}

export interface Contents {
  checkout: Checkout;
  /** As the commit's survey gives it. */
  attributes: string;
  /** The layer of the cached setup. */
  layerId: string | null;
}

/** A kind of spare to keep. */
export interface Wish extends Shape {
  /** The user, the repository and the environment whose tasks alone may have it. Null means any task. */
  audience: string | null;
  contents: Contents | null;
}

export interface Spare extends Wish {
  id: string;
  channel: Channel;
  platform: string;
}

export function audienceOf(task: {
  userId: string;
  demo: boolean;
  repo: string | null;
  environmentId: string | null;
}): string {
  return JSON.stringify([task.userId, task.demo, task.repo, task.environmentId]);
}

export function limitsOf({ limits: { memoryMb, cpus } }: Recipe): Shape['limits'] {
  return { ...(memoryMb && { memoryMb }), ...(cpus && { cpus }) };
}

const initializeTimeoutMs = 60_000;
/** Git rereads each file that was written in the same second as its index, so the index is refreshed after that. */
const indexSettlesMs = 1000;

/**
 * Sends `initialize`, and leaves the answer in the relay's spool. The task that gets the spare sends the same line, which
 * the relay drops, and reads that answer. No thread is started, since Codex would then miss the task's own skills.
 */
async function initialize(channel: Channel, version: string): Promise<void> {
  const overdue = setTimeout(() => channel.close(), initializeTimeoutMs);
  try {
    await channel.send(1, encodeMessage(initializeRequest(version)), false);
    for await (const batch of channel.lines(0)) {
      const lines = batch.map(parseLine);
      if (lines.some(({ kind }) => kind === lineKinds.notice)) throw new Error('Codex ended as it started');
      if (lines.some(({ message }) => message.id === 'initialize')) return;
    }
  } finally {
    clearTimeout(overdue);
  }
}

/** How a spare that is being worked on and the task that may be waiting for it keep each other informed. */
export interface Progress {
  /** Aborts when a task waits for the spare, which then leaves out what can be left out. */
  hurry: AbortSignal;
  onRunning: () => void;
}

async function settle(channel: Channel, { hurry }: Progress, signal: AbortSignal): Promise<void> {
  const isLeftAlone = await sleep(indexSettlesMs, true, { signal: AbortSignal.any([signal, hurry]) }).catch(
    () => false,
  );
  signal.throwIfAborted();
  if (isLeftAlone) await settleIndex(channel, signal);
}

async function fill(sql: Database, channel: Channel, contents: Contents | null, signal: AbortSignal): Promise<void> {
  const disk = new SandboxDisk(sql, channel, signal);
  await disk.begin();
  if (!contents) return;
  const { checkout, layerId } = contents;
  if (layerId) await disk.apply([layerId], { listAs: layerId });
  await makeCheckout(channel, checkout, noExtras, signal);
}

/** A spare runs no setup script, and has no secret, no credential and no way out. */
export async function makeSpare(
  deps: ProvisionDeps,
  id: string,
  wish: Wish,
  progress: Progress,
  signal: AbortSignal,
): Promise<Spare> {
  const { driver, settings } = deps;
  const { image, limits, contents } = wish;
  const relay = { codexConfig: settings.codexConfig, orphanSeconds };
  const platform = await driver.create({ id, taskId: null, image, limits, relay }, () => {}, signal);
  const channel = await Channel.open(await driver.connect(id), id, 0);
  const close = (): void => channel.close();
  signal.addEventListener('abort', close);
  try {
    signal.throwIfAborted();
    await initialize(channel, settings.version);
    progress.onRunning();
    await fill(deps.sql, channel, contents, signal);
    if (contents) await settle(channel, progress, signal);
    return { ...wish, id, channel, platform };
  } catch (error) {
    close();
    throw error;
  } finally {
    signal.removeEventListener('abort', close);
  }
}

/** Moves a spare's checkout to that of a wish which it grants. */
export async function advanceSpare(spare: Spare, wish: Wish, progress: Progress, signal: AbortSignal): Promise<Spare> {
  progress.onRunning();
  if (spare.contents && wish.contents)
    await advanceCheckout(spare.channel, spare.contents.checkout, wish.contents.checkout, signal);
  await settle(spare.channel, progress, signal);
  return { ...spare, contents: wish.contents };
}

export const blank: Wish = { audience: null, image: null, limits: {}, contents: null };

/** Whether moving a spare that `has` these contents to the `wanted` commit gives the same files as a fresh start. */
export function leadsTo(has: Contents | null, wanted: Contents | null): boolean {
  return (
    has?.layerId === wanted?.layerId &&
    has?.attributes === wanted?.attributes &&
    has?.checkout.shallow === wanted?.checkout.shallow
  );
}

function grants(spare: Wish, { audience, image, limits, contents }: Wish): boolean {
  return (
    spare.audience === audience &&
    spare.image === image &&
    isDeepStrictEqual(spare.limits, limits) &&
    leadsTo(spare.contents, contents)
  );
}

/** Whether a spare would do for this wish, but holds another commit. */
export function lagsBehind(spare: Wish, wish: Wish): boolean {
  return grants(spare, wish) && spare.contents?.checkout.base.commit !== wish.contents?.checkout.base.commit;
}

/**
 * Which spares to make, the most wanted first, and which to give up. The first place is for what was used last, the
 * second for a blank one that suits anybody, and the rest for what was used before. Any further places repeat that.
 */
export function planSpares<T extends Wish>(size: number, recent: Wish[], ready: T[]): { make: Wish[]; drop: T[] } {
  const order = [...recent.slice(0, 1), blank, ...recent.slice(1)];
  const drop = [...ready];
  const make = Array.from({ length: size }, (_, place) => order[place % order.length] ?? blank).filter((wish) => {
    const index = drop.findIndex((spare) => grants(spare, wish));
    if (index >= 0) drop.splice(index, 1);
    return index < 0;
  });
  return { make, drop };
}
