// Saving or restoring a layer takes a fraction of a second, so a fault at a random moment seldom meets one.
import { on } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { TaskEvent } from '../../../services/contract/index.ts';
import { eventually } from '../../support/index.ts';
import { eventsOf } from '../check/read-log.ts';
import type { Crowd } from '../load/crowd.ts';
import type { Stack } from '../stack/start-stack.ts';

export type LayerWork = 'save' | 'apply';

export interface Hit {
  taskId: string;
  from: number;
}

export interface Aim {
  stack: Stack;
  crowd: Crowd;
  /** Aborts when the fault has waited too long for something to hit. */
  signal: AbortSignal;
}

/** Readies a blow at a task's sandbox, since finding the target takes too long once the work has begun. */
export type Strike = (taskId: string, sandboxId: string) => Promise<() => Promise<unknown>>;

const lookMs = 800;
const lookEveryMs = 10;

function announces(event: TaskEvent, work: LayerWork): boolean {
  if (work === 'save') return event.method === 'task/checkpoint';
  return eventsOf([event], 'task/log').some(({ params }) => params.step === 'restore' && params.state === 'running');
}

/** Strikes the next sandbox in which the disk program is seen at this work. A blow that throws has hit nothing. */
export async function duringLayer({ stack, crowd, signal }: Aim, work: LayerWork, strike: Strike): Promise<Hit> {
  const attempt = async (taskId: string): Promise<Hit | undefined> => {
    const sandbox = (await stack.sandboxes.list()).find((each) => each.taskId === taskId);
    if (!sandbox) return;
    const blow = await strike(taskId, sandbox.id);
    for (const endAt = Date.now() + lookMs; Date.now() < endAt; await sleep(lookEveryMs)) {
      const lines = await stack.sandboxes.commandLines(sandbox.id);
      if (!lines.some((line) => line.includes(`disk.mjs {"name":"${work}"`))) continue;
      const from = Date.now();
      return await blow().then(() => ({ taskId, from }));
    }
  };
  let staleUntil = 0;
  for await (const [taskId, event] of on(crowd, 'event', { signal })) {
    if (!announces(event, work) || Date.parse(event.at) < staleUntil) continue;
    const hit = await attempt(taskId).catch(() => {});
    if (hit) return hit;
    staleUntil = Date.now() - lookMs / 4;
  }
  throw new Error('The users have gone');
}

/** Removes the sandbox of a task that is asleep and about to be woken, which then has only its layers. */
export async function removeStoppedSandbox({ stack, crowd, signal }: Aim): Promise<Hit> {
  const { sql, sandboxes } = stack;
  const attempt = async (taskId: string): Promise<Hit> => {
    await eventually(
      async () => (await sql`select from leases where id = ${taskId} and lease_owner is null`).count > 0,
      { deadlineMs: 10_000 },
    );
    const [stopped] = await sql`select id from stopped_sandboxes where task_id = ${taskId} and disk is not null`;
    if (!stopped) throw new Error('The task has no stopped sandbox');
    const from = Date.now();
    await sandboxes.removeStopped({ id: stopped.id, taskId });
    return { taskId, from };
  };
  for (;;) {
    signal.throwIfAborted();
    const hit = await crowd.betweenTurns(attempt).catch(() => {});
    if (hit) return hit;
  }
}
