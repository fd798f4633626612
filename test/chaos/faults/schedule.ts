import { Random } from '../random.ts';
import { hasVolumes } from '../stack/volume.ts';

/** How often each kind comes up, against the others. */
const weights = {
  'worker killed': 5,
  'worker redeployed': 5,
  'worker frozen': 4,
  'API killed': 4,
  'Redis killed': 2,
  'Redis flushed': 1,
  'Postgres restarted': 2,
  'Postgres killed': 2,
  'step reply lost': 4,
  'delta reply lost': 2,
  'API commit reply lost': 2,
  'Postgres volume full': 1,
  'data folder full': 2,
  'sandbox killed': 3,
  'sandbox killed in a save': 1,
  'sandbox killed in a restore': 1,
  'worker killed in a save': 1,
  'stopped sandbox removed': 1,
  'push cut': 1,
  'push reply lost': 1,
  'push delayed': 1,
  'App Server killed': 3,
  'model cut': 2,
  'model hung': 2,
  'model 429': 2,
  'model 500': 2,
  'model down for a turn': 1,
};

export type FaultKind = keyof typeof weights;
export const faultKinds = (Object.keys(weights) as FaultKind[]).filter((kind) => hasVolumes || !kind.endsWith('full'));

export interface PlannedFault {
  kind: FaultKind;
  /** From the start of the run. It comes later if an earlier fault still has its target. */
  dueMs: number;
  /** How long a thing that was taken away stays away. */
  holdMs: number;
  /** Chooses among the workers, API processes or sandboxes. */
  pick: number;
}

export interface PlanOptions {
  seed: number;
  faults: number;
  /** Faults a minute. */
  pace: number;
}

/** Every kind comes once before any comes twice, so that a short run has them all. */
export function planFaults(
  { seed, faults, pace }: PlanOptions,
  kinds: readonly FaultKind[] = faultKinds,
): PlannedFault[] {
  const random = new Random(seed, 'faults');
  const deck = kinds.flatMap((kind) => Array<FaultKind>(weights[kind]).fill(kind));
  const order = random.shuffle(kinds);
  while (order.length < faults) order.push(...random.shuffle(deck));
  let dueMs = 0;
  return order.slice(0, faults).map((kind) => {
    dueMs += (60_000 / pace) * (random.between(5, 195) / 100);
    return { kind, dueMs, holdMs: random.between(0, 2500), pick: random.between(0, 9999) };
  });
}
