/** A hint that the store has something new. It carries no data, so a lost one costs only a delay. */
export type WakeUp =
  /** `seq` is known to be committed. */
  | { kind: 'events'; taskId: string; seq: number }
  | { kind: 'commands'; taskId: string }
  /** Wake-ups may have been missed. */
  | { kind: 'everything' };

export type Listener = (wakeUp: WakeUp) => void;

export interface Bus {
  /** Never waits and never throws. */
  publish(wakeUp: WakeUp): void;
  /** Returns the function that ends the subscription. */
  subscribe(listener: Listener): () => void;
  /** Whether wake-ups from every process that writes can be expected just now. */
  hearsAll(): boolean;
  close(): void;
}

/** Wakes this process alone. `isAlone` says that it is likely the only one. */
export function localBus(isAlone = false): Bus {
  const listeners = new Set<Listener>();
  return {
    publish: (wakeUp): void => {
      for (const listener of listeners) listener(wakeUp);
    },
    subscribe: (listener): (() => void) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    hearsAll: (): boolean => isAlone,
    close: (): void => listeners.clear(),
  };
}
