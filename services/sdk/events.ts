import type { ServerNotification } from '../../generated/codex/ServerNotification.ts';
import type { BerthEvent, TaskEvent } from '../contract/index.ts';

/**
 * An event that `method` narrows. Codex's have the types of the pinned Codex, which nothing checks: they come from the
 * sandbox. A newer Codex or Berth can send methods that are not here.
 */
export type TypedEvent = Pick<TaskEvent, 'seq' | 'at'> & (BerthEvent | ServerNotification);
