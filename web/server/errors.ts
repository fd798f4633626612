import { BerthError } from '../../services/sdk/index.ts';

export function hasStatus(error: unknown, status: number): boolean {
  return error instanceof BerthError && error.status === status;
}

/** A refusal names its own cause. A failed `fetch` says nothing of use, in words that differ between browsers. */
export function describeError(error: unknown): string {
  if (error instanceof BerthError) return error.message;
  return 'Berth did not answer. Check that it is running and that you are online, then try again.';
}
