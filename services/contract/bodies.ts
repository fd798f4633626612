import type { MessageMode } from './events.ts';
import type { Item } from './items.ts';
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
