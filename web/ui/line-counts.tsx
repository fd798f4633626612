import type { ReactNode } from 'react';
import { formatCount } from '../text/format.ts';

export function LineCounts({ additions, deletions }: { additions: number; deletions: number }): ReactNode {
  return (
    <span className="line-counts">
      <span data-tone="success">+{formatCount(additions)}</span>
      <span data-tone="danger">−{formatCount(deletions)}</span>
    </span>
  );
}
