import { type ReactNode, useMemo } from 'react';
import { LongText } from '../text/long-text.tsx';

export function RawData({ data }: { data: Record<string, unknown> }): ReactNode {
  const text = useMemo(() => JSON.stringify(data, (_, value: unknown) => value ?? undefined, 2), [data]);
  return (
    <div className="raw-data">
      <LongText text={text} preview={4000} />
    </div>
  );
}
