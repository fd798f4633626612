import { setTimeout as sleep } from 'node:timers/promises';
import { isTransient } from '../../../services/sdk/berth-error.ts';
import { type CallOptions, newIdempotencyKey } from '../../../services/sdk/index.ts';

const deadlineMs = 120_000;
const retryMs = 200;

/** Repeats a call under one key until Berth accepts or refuses it, so that the record never has to guess. */
export async function insist<T>(call: (options: CallOptions) => Promise<T>): Promise<T> {
  const options = { idempotencyKey: newIdempotencyKey(), signal: AbortSignal.timeout(deadlineMs) };
  for (;;) {
    try {
      return await call(options);
    } catch (error) {
      if (!isTransient(error) || options.signal.aborted) throw error;
      await sleep(retryMs);
    }
  }
}
