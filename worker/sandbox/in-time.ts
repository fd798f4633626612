/** Rejects with what `late` makes, unless the call has settled by then. */
export function inTime<T>(call: Promise<T>, timeoutMs: number, late: (seconds: number) => Error): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const overdue = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(late(timeoutMs / 1000)), timeoutMs);
  });
  return Promise.race([call, overdue]).finally(() => clearTimeout(timer));
}
