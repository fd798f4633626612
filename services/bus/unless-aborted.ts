/** Stops waiting for a job when `signal` aborts, and lets the job go on. It leaves no listener on a long-lived signal. */
export function unlessAborted<T>(job: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(signal?.reason);
    if (signal?.aborted) giveUp();
    signal?.addEventListener('abort', giveUp);
    job.finally(() => signal?.removeEventListener('abort', giveUp)).then(resolve, reject);
  });
}
