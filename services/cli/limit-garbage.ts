import { getHeapStatistics, setFlagsFromString } from 'node:v8';

const leastGarbageBytes = 40 * 1024 ** 2;

/**
 * Most of a busy API's heap is open streams, which live long, and V8 would let garbage grow to as much again. A quarter
 * is enough, except in a small heap: there each few pages of a log would cost a full collection.
 */
export function limitGarbage(): void {
  const adjust = (): void => {
    const percent = Math.max(25, Math.round((100 * leastGarbageBytes) / getHeapStatistics().used_heap_size));
    setFlagsFromString(`--heap-growing-percent=${percent}`);
  };
  setInterval(adjust, 1000).unref();
}
