import { afterAll, beforeAll } from 'vitest';
import { type Berth, type BerthOptions, startBerth } from './start-berth.ts';

/** One Berth for all the tests of a file or a `describe`. Its fields are there once the tests run. */
export function sharedBerth(options?: BerthOptions): Berth {
  const berth = {} as Berth;
  beforeAll(async () => {
    Object.defineProperties(berth, Object.getOwnPropertyDescriptors(await startBerth(options)));
  });
  afterAll(() => berth.stop?.());
  return berth;
}
