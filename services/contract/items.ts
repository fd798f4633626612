export type MessageMode = 'queue' | 'steer';
export type DropReason = 'withdrawn' | 'stopped' | 'rejected';

export interface LogEntry {
  level: 'info' | 'warn' | 'error';
  message: string;
  /** Entries with one id are versions of one timeline item, such as a step and its progress. */
  id?: string;
  step?: 'fetch' | 'image' | 'sandbox' | 'checkout' | 'restore';
  state?: 'running' | 'done' | 'failed';
  progress?: { current: number; total: number };
  durationMs?: number;
}

export type ItemStatus =
  | 'inProgress'
  | 'completed'
  | 'failed'
  | 'declined'
  | 'interrupted'
  /** Its turn ended first. A background command may still complete later. */
  | 'unfinished'
  /** The model's stream was cut, and Codex asked again. */
  | 'superseded'
  /** A message that waits behind other work. */
  | 'queued'
  /** A message that is next, and that the agent has not seen yet. */
  | 'sending'
  | DropReason;

interface ItemBase {
  /** Unique within the task. Providers may use one `id` in several turns. */
  key: string;
  id: string;
  /** The item's place in the timeline. */
  seq: number;
  /** The last event folded into it. */
  updatedSeq: number;
  at: string;
  threadId: string | null;
  turnId: string | null;
  status: ItemStatus;
}

export interface FileChange {
  path: string;
  kind: string;
  movePath: string | null;
  diff: string;
}

/** Every field has the type given here, whatever the sandbox sent. All text is untrusted. */
export type ItemBody =
  | { type: 'userMessage'; text: string; mode: MessageMode }
  | { type: 'agentMessage'; text: string; phase: string | null }
  | { type: 'plan'; text: string }
  | { type: 'reasoning'; summary: string[]; content: string[] }
  | {
      type: 'commandExecution';
      command: string;
      cwd: string;
      aggregatedOutput: string;
      outputTruncated: boolean;
      exitCode: number | null;
      durationMs: number | null;
    }
  | { type: 'fileChange'; changes: FileChange[] }
  | { type: 'turnPlan'; explanation: string; steps: { step: string; status: string }[] }
  | { type: 'request'; method: string; params: Record<string, unknown>; decision: unknown }
  | ({ type: 'log' } & Omit<LogEntry, 'id'>)
  /** The model call failed, and Codex is trying again. */
  | { type: 'retry'; message: string; detail: string }
  | { type: 'turnEnd'; error: string | null; durationMs: number | null }
  /** A Codex item with no shape of its own here. `kind` is its type, and `data` is all of it. */
  | { type: 'other'; kind: string; data: Record<string, unknown> };

export type Item = ItemBase & ItemBody;
export type ItemOf<T extends Item['type']> = Extract<Item, { type: T }>;

export interface Timeline {
  seq: number;
  /** Oldest first. */
  items: Item[];
}
