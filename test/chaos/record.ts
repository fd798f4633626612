// All that the checker is given. It is plain data, so that a run which fails can be saved and read.
// Times are epoch milliseconds. Every process, Postgres included, reads the same clock.
import type { Item, MessageMode, Push, Task, TaskEvent } from '../../services/contract/index.ts';
import type { FaultKind } from './faults/schedule.ts';

export interface AppliedFault {
  kind: FaultKind;
  from: number;
  until: number;
  /** For a fault that hit one task. */
  taskId?: string;
}

/** One request to the model, and what the model did about it. */
export interface Exchange {
  /** Rises with each request. It names the response, and the command that the response is first to ask for. */
  number: number;
  at: number;
  /** The messages and the model's own responses in the conversation, in order. */
  sawMessages: string[];
  sawResponses: number[];
  /** What the latest command printed, if this request brought that. */
  sawLedger?: { command: number; ledger: number[] };
  /** The text that was sent, which is less than all if the response was cut. */
  text: string;
  textFinished: boolean;
  command?: number;
  outcome: 'completed' | 'cut' | 'hung' | 'refused' | 'abandoned';
}

export interface Watched {
  /** The timeline that the watcher loaded before it followed the stream. */
  start: { seq: number; items: Item[] };
  events: TaskEvent[];
  arrivals: number[];
  /** Why it ended before it was told to. */
  error?: string;
}

export interface PushRecord {
  /** What the user meant to push, and its diff. */
  checkpoint: string;
  patch: string;
  /** The acknowledgement, and the answer to each later request with the same key. */
  answers: Push[];
  refusals: { code: string; message: string; from: number; until: number }[];
}

/** What one task's user, watchers and model did and saw. None of it was read from Berth's database. */
export interface TaskRecord {
  name: string;
  id: string;
  /** The folder of its repository on the remote. */
  repo: string;
  asksApproval: boolean;
  /** Those that Berth acknowledged. A task's first message has no id until the log gives it one. */
  messages: { name: string; id?: string; mode: MessageMode; at: number }[];
  answers: { requestId: string; command: number; decision: 'accept' | 'decline' }[];
  stops: { from: number; until: number }[];
  /** The diff at each rest. */
  patches: { seq: number; patch: string }[];
  pushes: PushRecord[];
  watchers: Watched[];
  exchanges: Exchange[];
  /** Why the user gave up on the task. */
  gaveUp?: string;
}

export interface OutsideRecord {
  modelKey: string;
  tasks: TaskRecord[];
  faults: AppliedFault[];
  /** Faults that found nothing to hit, or that the system did not come back from. */
  missedFaults: string[];
  /** Each task that a stopping worker gave to another, with times counted from that worker's exit. */
  handOvers: { claimedMs: number; firstStepMs: number }[];
  /** How many statements Postgres failed for lack of room. */
  refusedWrites: number;
  processes: { name: string; output: string; crashed: boolean }[];
}

export interface BranchMove {
  commit: string;
  tree: string;
  parents: string[];
}

export interface FinalTask {
  task: Task;
  /** Straight from the database, not by the stream that the watchers used. */
  log: TaskEvent[];
  items: Item[];
  /** Each recorded patch, applied to the base commit. Null if git refused it. */
  trees: { seq: number; files: Record<string, string> | null }[];
  /** The same for the patch of each push. */
  pushedFiles: (Record<string, string> | null)[];
  /** Each commit that the task's branch has been at on the remote. */
  branch: BranchMove[];
}

export interface FinalState {
  tasks: Record<string, FinalTask>;
  leftovers: Record<'sandboxes' | 'processes' | 'vaults' | 'leases' | 'commands', string[]>;
}

export interface Run {
  record: OutsideRecord;
  state: FinalState;
}
