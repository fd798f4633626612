import type { Sharing } from './account.ts';
import type { Budget } from './budget.ts';
import type { Item, MessageMode } from './items.ts';
import type { ApprovalPolicy, Page, Task, TaskStatus } from './task.ts';

/** Settings for a turn. Each stays in force for the turns after it. */
export interface TurnOptions {
  model?: string;
  effort?: string;
  approvalPolicy?: ApprovalPolicy;
}

/** A PNG, JPEG, GIF or WebP image. */
export interface NewAttachment {
  /** A `data:` URL in base64. */
  url: string;
  name?: string;
}

export interface NewTask extends TurnOptions {
  prompt: string;
  repo?: string;
  ref?: string;
  /** An environment's name or id. Its repository is the default one. */
  environment?: string;
  /** Runs the scripted model on the sample repository. */
  demo?: boolean;
  attachments?: NewAttachment[];
  /** Makes this many tasks from the one prompt. */
  attempts?: number;
  sharing?: Sharing;
  /** For each attempt. */
  budget?: Partial<Budget>;
}

export interface NewMessage extends TurnOptions {
  text: string;
  mode?: MessageMode;
  attachments?: NewAttachment[];
}

export interface NewReview {
  /** What the reviewer should look at most. */
  instructions?: string;
}

export interface NewPush {
  branch: string;
  /** By default, the newest. */
  checkpoint?: string;
  /** The commit message. By default, the task's title. */
  message?: string;
}

/** Every filter that is given must hold. */
export interface TaskFilter {
  /** Lists the archived tasks, in place of the others. */
  archived?: boolean;
  /** Lists the tasks that others have shared, in place of the caller's own. */
  team?: boolean;
  /** Words that begin words of the title or the messages. */
  q?: string;
  status?: TaskStatus[];
  repo?: string;
  /** Only tasks that are unread, or not at rest. */
  open?: boolean;
  /** The attempts with this `group`, archived or not. */
  attempts?: string;
}

/** As a browser's `PushSubscription` gives it. */
export interface PushSubscriptionBody {
  endpoint: string;
  keys: { p256dh: string; auth: string };
}

/** What a push message holds, once the browser has decrypted it. */
export interface PushMessage {
  taskId: string;
  title: string;
  body: string;
}

/** A message that the agent has not been given yet. */
export interface QueuedMessage {
  id: string;
  text: string;
  mode: MessageMode;
}

export interface TaskUpdate {
  title?: string;
  archived?: boolean;
  unread?: boolean;
  sharing?: Sharing;
  /** New totals. A limit that is left out stays as it is. */
  budget?: Partial<Budget>;
}

export interface NewFork {
  /** By default, the newest turn that has ended. */
  turnId?: string;
  /** Without one, the fork is at rest. */
  prompt?: string;
}

export const plainDecisions = ['accept', 'acceptForSession', 'decline', 'cancel'] as const;

export interface Answer {
  /** May be left out beside `answers` or `content`, and is then `accept`. */
  decision?: (typeof plainDecisions)[number] | Record<string, unknown>;
  /** For questions, by each one's id. */
  answers?: Record<string, string[]>;
  /** For an MCP elicitation: the form's fields. */
  content?: Record<string, unknown>;
  /** Goes to the agent with the answer, as a steer. */
  note?: string;
}

export interface ModelSettings {
  apiKey?: string;
  baseUrl?: string;
  model?: string;
}

/** A page of items and the task, both as of `seq`. */
export interface TimelinePage extends Page<Item> {
  seq: number;
  task: Task;
}
