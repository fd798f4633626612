import { isDeepStrictEqual } from 'node:util';
import type { Wish } from './make-spare.ts';

export const blank: Wish = { audience: null, image: null, limits: {}, contents: null };

/** A spare of an older commit will do, since it is brought to the newest anyway. */
function kindOf({ audience, image, limits, contents }: Wish): unknown {
  return [audience, image, limits, contents?.cacheKey, contents?.attributes, contents?.checkout.shallow];
}

/**
 * Which spares to make, the most wanted first, and which to give up. The first place is for what was used last, the
 * second for a blank one that suits anybody, and the rest for what was used before. Places left over go round again.
 */
export function planSpares<T extends Wish>(size: number, recent: Wish[], ready: T[]): { make: Wish[]; drop: T[] } {
  const order = [...recent.slice(0, 1), blank, ...recent.slice(1)];
  const drop = [...ready];
  const make = Array.from({ length: size }, (_, place) => order[place % order.length] ?? blank).filter((wish) => {
    const index = drop.findIndex((spare) => isDeepStrictEqual(kindOf(spare), kindOf(wish)));
    return index < 0 || drop.splice(index, 1).length === 0;
  });
  return { make, drop };
}
