import { Random } from '../random.ts';

/** How often each kind comes up, against the others. */
const weights = {
  'worker killed': 6,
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
  'sandbox killed': 4,
  'App Server killed': 3,
  'model cut': 2,
  'model hung': 2,
  'model 429': 2,
  'model 500': 2,
  'model down for a turn': 1,
};

export type FaultKind = keyof typeof weights;
export const faultKinds = Object.keys(weights) as FaultKind[];

export interface PlannedFault {
  kind: FaultKind;
  /** After the start of the fault before it, which may still be going on. */
  gapMs: number;
  /** How long a thing that was taken away stays away. */
  holdMs: number;
  /** Chooses among the workers, API processes or sandboxes. */
  pick: number;
}

/** Every kind comes once before any comes twice, so that a short run has them all. */
export function planFaults(seed: number, count: number, kinds: readonly FaultKind[] = faultKinds): PlannedFault[] {
  const random = new Random(seed, 'faults');
  const deck = kinds.flatMap((kind) => Array<FaultKind>(weights[kind]).fill(kind));
  const order = random.shuffle(kinds);
  while (order.length < count) order.push(...random.shuffle(deck));
  return order.slice(0, count).map((kind) => ({
    kind,
    gapMs: random.between(100, 2400),
    holdMs: random.between(0, 2500),
    pick: random.between(0, 9999),
  }));
}
