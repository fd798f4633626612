// What `import … from 'berth'` gives. All of it is a promise to programs, and is only ever added to.
export type * from '../contract/account.ts';
export type * from '../contract/automation.ts';
export type * from '../contract/bodies.ts';
export type { Environment, EnvironmentChange } from '../contract/environment.ts';
export type { BerthEvent, TaskEvent } from '../contract/events.ts';
export type { Finding, Review } from '../contract/findings.ts';
export {
  describeRequest,
  foldTask,
  foldTimeline,
  isAtRest,
  readQuestions,
  requestKind,
  taskIdOf,
} from '../contract/index.ts';
export type * from '../contract/items.ts';
export type * from '../contract/overview.ts';
export type * from '../contract/task.ts';
export type { OnRequest } from './answerer.ts';
export { Berth, type RunOptions } from './berth.ts';
export { BerthError } from './berth-error.ts';
export type { TypedEvent } from './events.ts';
export type { FollowOptions } from './follow.ts';
export type { WaitOptions } from './follow-run.ts';
export type { RunResult } from './result.ts';
export { type CallOptions, type ClientOptions, newIdempotencyKey } from './transport.ts';
