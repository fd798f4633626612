/** Lets loops sleep until something may have changed. Waiters check their condition again after each wait. */
export class Bell {
  readonly #waiters = new Set<() => void>();

  ring(): void {
    for (const wake of [...this.#waiters]) wake();
  }

  /** Resolves true on a ring, and false at the timeout or once `signal` aborts. */
  wait(timeoutMs: number, signal?: AbortSignal): Promise<boolean> {
    if (signal?.aborted) return Promise.resolve(false);
    return new Promise((resolve) => {
      const end = (rung: boolean): void => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', giveUp);
        this.#waiters.delete(wake);
        resolve(rung);
      };
      const wake = (): void => end(true);
      const giveUp = (): void => end(false);
      const timer = timeoutMs === Infinity ? undefined : setTimeout(giveUp, timeoutMs);
      signal?.addEventListener('abort', giveUp);
      this.#waiters.add(wake);
    });
  }
}
