import { useSearchParams } from 'wouter';
import type { ViewQuery } from './task-link.ts';

export function useView(): ViewQuery {
  const [search] = useSearchParams();
  const read = (name: keyof ViewQuery): string | undefined => search.get(name) ?? undefined;
  return { turn: read('turn'), path: read('path'), port: read('port'), full: read('full') };
}
