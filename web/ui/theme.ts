import { useLayoutEffect } from 'react';
import { type Stored, useStored } from './use-stored.ts';

export function useTheme(): Stored<string> {
  return useStored('theme', 'system');
}

export function useApplyTheme(): void {
  const [theme] = useTheme();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
}
