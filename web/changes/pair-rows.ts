import type { DiffRow } from './file-diff.ts';

/** The places of the rows on one line of a split diff. A context row and a note are on both sides. */
export type Pair = [left: number | null, right: number | null];

export function pairRows(rows: readonly DiffRow[]): Pair[] {
  const pairs: Pair[] = [];
  // The first removed line that has no added one beside it yet.
  let unmatched = 0;
  for (const [index, { kind }] of rows.entries()) {
    if (kind === 'removed') pairs.push([index, null]);
    else if (kind === 'added') pairs[unmatched] = [pairs[unmatched++]?.[0] ?? null, index];
    else unmatched = pairs.push([index, index]);
  }
  return pairs;
}
