export { BerthError, isTransient } from './berth-error.ts';
export { BerthClient, type CallOptions, type ClientOptions, newIdempotencyKey, type PageOptions } from './client.ts';
export type { FollowOptions } from './follow-events.ts';
