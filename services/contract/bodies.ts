import type { Item, MessageMode } from './items.ts';
import type { ApprovalPolicy, Page, Task } from './task.ts';

/** Settings for a turn. Each stays in force for the turns after it. */
export interface TurnOptions {
  model?: string;
  effort?: string;
  approvalPolicy?: ApprovalPolicy;
}

export interface NewTask extends TurnOptions {
  prompt: string;
  repo?: string;
  ref?: string;
  /** Runs the scripted model on the sample repository. */
  demo?: boolean;
}

export interface NewMessage extends TurnOptions {
  text: string;
  mode?: MessageMode;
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
}

export interface NewFork {
  /** By default, the newest turn that has ended. */
  turnId?: string;
  /** Without one, the fork is at rest. */
  prompt?: string;
}

export const plainDecisions = ['accept', 'acceptForSession', 'decline', 'cancel'] as const;

export interface Answer {
  decision: (typeof plainDecisions)[number] | Record<string, unknown>;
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
