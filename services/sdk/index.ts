export { backOff } from './back-off.ts';
export { BerthError, isTransient } from './berth-error.ts';
export {
  BerthClient,
  type CallOptions,
  type ClientOptions,
  type ListOptions,
  newIdempotencyKey,
  type PageOptions,
} from './client.ts';
export type { FollowOptions } from './follow-events.ts';
