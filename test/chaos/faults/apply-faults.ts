import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import pLimit, { type LimitFunction } from 'p-limit';
import { eventually, within } from '../../support/index.ts';
import type { Crowd } from '../load/crowd.ts';
import type { ChaosModel, ModelFault } from '../load/model.ts';
import type { OutsideRecord } from '../record.ts';
import type { Member } from '../stack/member.ts';
import type { Remote, RemoteFault } from '../stack/remote.ts';
import { leaseSeconds, type Stack } from '../stack/start-stack.ts';
import { duringLayer, type Hit, type LayerWork, removeStoppedSandbox } from './aim-at-layers.ts';
import type { PlannedFault } from './schedule.ts';

interface Scene {
  stack: Stack;
  model: ChaosModel;
  remote: Remote;
  crowd: Crowd;
  record: OutsideRecord;
}

interface Action {
  /** Faults with one target take turns. All others overlap. */
  target: unknown;
  /** Ends once the fault has hit and its target is back. Gives the task, if it hit just one. */
  apply(signal: AbortSignal): Promise<Partial<Hit> | unknown>;
}

/** Gives the queue of the faults that have this target. */
type TurnsAt = (target: unknown) => LimitFunction;

const deadline = { deadlineMs: 120_000 };
/** The run has failed with the first, and each further miss would cost another deadline. */
const mostMisses = 3;

function choose<T>(among: T[], pick: number): T {
  const chosen = among[pick % among.length];
  if (chosen === undefined) throw new Error('There is nothing to choose from');
  return chosen;
}

async function flushRedis(url: string): Promise<void> {
  const redis = new Redis(url);
  try {
    await redis.flushall();
    // Berth keeps no keys there, so what a flush can really take from it is its subscriptions.
    await redis.call('client', 'kill', 'type', 'pubsub');
  } finally {
    redis.disconnect();
  }
}

function actionFor({ kind, holdMs, pick }: PlannedFault, scene: Scene, turnsAt: TurnsAt): Action {
  const { stack, model, remote, crowd, record } = scene;
  const { postgres, redis, sandboxes } = stack;
  const [worker, api] = [choose(stack.workers, pick), choose(stack.apis, pick)];
  const outage = (target: Pick<Member, 'restart'>, takeAway: () => Promise<unknown>, awayMs = holdMs): Action => ({
    target,
    async apply() {
      await takeAway();
      await sleep(awayMs);
      await target.restart();
    },
  });
  const inSandbox = (kill: (id: string) => Promise<void>): Action => ({
    target: sandboxes,
    apply() {
      // A stopped sandbox cannot be killed, so each try takes the next.
      let tries = 0;
      return eventually(async () => {
        const { id, taskId } = choose(
          (await sandboxes.list()).filter((each) => each.taskId),
          pick + tries++,
        );
        await kill(id);
        return { taskId };
      }, deadline);
    },
  });
  const inLayer = (work: LayerWork): Action => ({
    target: kind,
    apply: (signal) => duringLayer({ stack, crowd, signal }, work, async (_, id) => () => sandboxes.kill(id)),
  });
  const hitTask = async (name: string): Promise<Partial<Hit>> => ({
    taskId: await eventually(() => record.tasks.find((task) => task.name === name)?.id || null),
  });
  const inModel = (fault: ModelFault): Action => ({ target: kind, apply: () => model.failNext(fault).then(hitTask) });
  const inPush = (fault: RemoteFault): Action => ({ target: kind, apply: () => remote.failNext(fault).then(hitTask) });
  switch (kind) {
    case 'worker killed':
      return outage(worker, () => worker.stop('SIGKILL'));
    case 'worker redeployed':
      return outage(worker, () => worker.stop('SIGTERM'), 0);
    case 'worker frozen':
      return { target: worker, apply: () => worker.freeze((leaseSeconds + 1) * 1000 + holdMs) };
    case 'API killed':
      return outage(api, () => api.stop('SIGKILL'));
    case 'Redis killed':
      return outage(redis, redis.kill, 2000 + 2 * holdMs);
    case 'Redis flushed':
      return { target: redis, apply: () => flushRedis(redis.url) };
    case 'Postgres restarted':
      return outage(postgres, postgres.stop);
    case 'Postgres killed':
      // Often for longer than a lease, so that all of them expire at once.
      return outage(postgres, postgres.kill, 2 * holdMs);
    case 'step reply lost':
      return { target: kind, apply: () => stack.workerProxy.loseReply('transaction') };
    case 'delta reply lost':
      return { target: kind, apply: () => stack.workerProxy.loseReply('statement') };
    case 'API commit reply lost':
      return { target: kind, apply: () => stack.apiProxy.loseReply('transaction') };
    case 'Postgres volume full':
      return {
        target: postgres,
        async apply() {
          await stack.postgresVolume.fill(() => sleep(1000 + holdMs));
          // Postgres ends if it has no room for its write-ahead log, and a service manager would start it again.
          await stack.sql`select`.catch(postgres.restart);
        },
      };
    case 'data folder full':
      return { target: kind, apply: () => stack.data.fill(() => sleep(500 + holdMs)) };
    case 'sandbox killed in a save':
      return inLayer('save');
    case 'sandbox killed in a restore':
      return inLayer('apply');
    case 'worker killed in a save':
      return {
        target: kind,
        apply: (signal) =>
          duringLayer({ stack, crowd, signal }, 'save', async (taskId) => {
            const holder = await stack.holderOf(taskId);
            return async () => {
              if (!holder || turnsAt(holder).activeCount > 0) throw new Error('Another fault has the worker');
              await turnsAt(holder)(outage(holder, () => holder.stop('SIGKILL')).apply, signal);
            };
          }),
      };
    case 'stopped sandbox removed':
      return { target: kind, apply: (signal) => removeStoppedSandbox({ stack, crowd, signal }) };
    case 'push cut':
      return inPush('cut');
    case 'push reply lost':
      return inPush('reply lost');
    case 'push delayed':
      return inPush({ lateMs: holdMs });
    case 'sandbox killed':
      return inSandbox(sandboxes.kill);
    case 'App Server killed':
      return inSandbox(sandboxes.killAppServer);
    case 'model cut':
      return inModel('cut');
    case 'model hung':
      return inModel('hang');
    case 'model 429':
      return inModel(429);
    case 'model 500':
      return inModel(500);
    case 'model down for a turn':
      return inModel('down');
  }
}

/** Applies a schedule. A fault is recorded only if it really hit something. */
export async function applyFaults(plan: PlannedFault[], scene: Scene): Promise<void> {
  const { faults, missedFaults } = scene.record;
  const queues = new Map<unknown, LimitFunction>();
  const turnsAt: TurnsAt = (target) => {
    const queue = queues.get(target) ?? pLimit(1);
    queues.set(target, queue);
    return queue;
  };
  const startedAt = Date.now();
  const applying: Promise<void>[] = [];
  for (const fault of plan) {
    if (missedFaults.length >= mostMisses) break;
    const { kind, dueMs } = fault;
    const { target, apply } = actionFor(fault, scene, turnsAt);
    await sleep(Math.max(startedAt + dueMs - Date.now(), 0));
    applying.push(
      turnsAt(target)(async () => {
        if (missedFaults.length >= mostMisses) return;
        const from = Date.now();
        await within(apply(AbortSignal.timeout(deadline.deadlineMs)), 'the fault to end', deadline).then(
          (hit) => faults.push({ kind, from, until: Date.now(), ...(hit as Partial<Hit> | undefined) }),
          (error: Error) => missedFaults.push(`${kind}: ${error.message}`),
        );
      }),
    );
  }
  await Promise.all(applying);
}
