import { type Dispatch, type SetStateAction, useCallback } from 'react';
import useLocalStorageState from 'use-local-storage-state';

export type Stored<T> = [T, Dispatch<SetStateAction<T>>];

/**
 * State that survives a reload, and that every component and tab with the same key shares. `blank` must keep its
 * identity between renders, and is never stored.
 */
export function useStored<T>(key: string, blank: T): Stored<T> {
  const [value = blank, store] = useLocalStorageState<T>(`berth:${key}`);
  const set: Stored<T>[1] = useCallback(
    (change) => store((old = blank) => (change instanceof Function ? change(old) : change)),
    [store, blank],
  );
  return [value, set];
}

/** Removes all that this browser keeps about a task. */
export function forgetStored(taskId: string): void {
  for (const key of Object.keys(localStorage)) if (key.includes(taskId)) localStorage.removeItem(key);
}
