import { useEffect, useState } from 'react';

/** A value as it was once it had stopped changing for a while. */
export function useSettled<T>(value: T, quietMs: number): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), quietMs);
    return (): void => clearTimeout(timer);
  }, [value, quietMs]);
  return settled;
}
