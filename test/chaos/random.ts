import { createHash } from 'node:crypto';

/** A repeatable source of choices. Each actor has its own, so that timing cannot change what another draws. */
export class Random {
  readonly #seed: string;
  #draws = 0;

  constructor(...seed: (string | number)[]) {
    this.#seed = seed.join('/');
  }

  /** From `least` to `most`, both included. */
  between(least: number, most: number): number {
    const drawn = createHash('sha256')
      .update(`${this.#seed}#${this.#draws++}`)
      .digest()
      .readUInt32BE();
    return least + (drawn % (most - least + 1));
  }

  chance(percent: number): boolean {
    return this.between(1, 100) <= percent;
  }

  shuffle<T>(items: readonly T[]): T[] {
    const rest = [...items];
    return items.flatMap(() => rest.splice(this.between(0, rest.length - 1), 1));
  }
}
