import type { Bus } from './bus.ts';

/**
 * How long a timed re-read waits. While wake-ups arrive it is there only for the rare one that is lost, and an idle
 * installation should leave its database alone.
 */
export function rereadMs(bus: Bus, lastFoundAt = 0): number {
  return bus.hearsAll() && Date.now() - lastFoundAt > 5000 ? 2000 : 500;
}
