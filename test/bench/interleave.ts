export interface Rounds {
  /** `BENCH_ROUNDS` takes its place, for a quick look while tuning. */
  rounds: number;
  /** Rounds that run first and are thrown away. */
  warmUps?: number;
}

/**
 * Takes one sample of each measure in every round, starting one further along each time. A slow spell of the machine
 * then falls on all of them alike, and their ratios hold when the figures do not.
 */
export async function interleave<Name extends string, Sample>(
  measures: Record<Name, () => Promise<Sample>>,
  { rounds, warmUps = 0 }: Rounds,
): Promise<Record<Name, Sample[]>> {
  const names = Object.keys(measures) as Name[];
  const samples = Object.fromEntries(names.map((name) => [name, [] as Sample[]])) as Record<Name, Sample[]>;
  for (let round = 0; round < warmUps + Number(process.env.BENCH_ROUNDS ?? rounds); round++) {
    const first = round % names.length;
    for (const name of [...names.slice(first), ...names.slice(0, first)]) {
      const sample = await measures[name]();
      if (round >= warmUps) samples[name].push(sample);
    }
  }
  return samples;
}
