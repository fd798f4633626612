export { backOff } from './back-off.ts';
export { BerthError, isTransient } from './berth-error.ts';
export { BerthClient, type DiffScope, type ListOptions, type PageOptions } from './client.ts';
export type { FollowOptions, TaskNews } from './follow.ts';
export type { StreamOptions } from './read-stream.ts';
export { type CallOptions, type ClientOptions, newIdempotencyKey } from './transport.ts';
