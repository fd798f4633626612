import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Berth, type BerthOptions, startBerth } from '../support/index.ts';

/** Multiplies the size of each row that has one. */
export const scale = Number(process.env.BENCH_SCALE ?? 1);

/** The run takes each row once for each driver. */
export const sandbox = process.env.BENCH_SANDBOX as 'docker' | 'bubblewrap';

export const forms = { postgres: 'Berth on Postgres', embedded: 'Berth on the embedded database' };

/** `berth api` and `berth worker` on Postgres and Redis, and `berth serve` on the embedded database. */
export async function startBothForms(env: BerthOptions['env']): Promise<Record<keyof typeof forms, Berth>> {
  return {
    postgres: await startBerth({ sandbox, env, form: 'split' }),
    embedded: await startBerth({ sandbox, env, database: 'embedded' }),
  };
}

/** Waits, for 30 s at most, until what the last sample left running has stopped. */
export async function untilQuiet(): Promise<void> {
  const stepMs = 200;
  const idleMs = (): number => cpus().reduce((sum, { times }) => sum + times.idle, 0) / cpus().length;
  for (let waited = 0; waited < 30_000; waited += stepMs) {
    const before = idleMs();
    await sleep(stepMs);
    if (idleMs() - before >= 0.9 * stepMs) return;
  }
}
