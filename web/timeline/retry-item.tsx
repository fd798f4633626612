import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ItemOf } from '../../services/contract/index.ts';
import { LongText } from '../text/long-text.tsx';
import { Line } from './line.tsx';

export function RetryItem({ item }: { item: ItemOf<'retry'> }): ReactNode {
  return (
    <Line icon={<RotateCw data-tone="warning" />}>
      The model call failed, and Codex is trying again.
      <small>
        <LongText text={[item.message, item.detail].filter(Boolean).join(' · ')} preview={300} />
      </small>
    </Line>
  );
}
