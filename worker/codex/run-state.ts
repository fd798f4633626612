// What a worker knows about a task. It commits with each batch of events, so the next worker knows the same.
// This is a stored format, so fields may be added and never changed.
import type {
  ApprovalPolicy,
  Attachment,
  JsonSchema,
  RestingStatus,
  TurnSettings,
} from '../../services/contract/index.ts';
import type { Verdict } from '../../services/store/leases/commands.ts';
import type { UnfinishedResponses } from '../../services/store/tasks/append-events.ts';
import type { Held } from '../gateway/masker.ts';
import type { Base } from '../git/host/resolve-ref.ts';
import type { ServiceSpec } from '../sandbox/service-host.ts';
import type { ThreadModel } from './thread-config.ts';

export interface Outcome {
  status: RestingStatus;
  error: string | null;
}

export interface Turn {
  /** Null until the App Server has started it. */
  id: string | null;
  /** The command that started it. Null for a turn that Codex began by itself. */
  commandId: string | null;
  /** The start of that command's text, for telling the agent of a turn that was lost. */
  excerpt: string;
  /** Commands that were sent, and whose `userMessage` has not appeared. */
  unseen: string[];
  /** The settings that each unseen command carries, by its id. */
  settings?: Record<string, Partial<TurnSettings>>;
  /** `error` is set when Berth stops the turn for a reason of its own. */
  stop: { sent: boolean; error: string | null; status?: RestingStatus } | null;
  /** Set once the turn is over. The turn stays here until its checkpoint is committed. */
  end: Outcome | null;
  /** Whether a checkpoint holds part of it. */
  saved: boolean;
  /** The answer that started this turn. It is given once more if the agent repeats the request with this `subject`. */
  answer: ({ subject: string | null } & Verdict) | null;
  /** A review runs as a turn within this one, and only that turn's id can stop it. */
  review?: { outerId?: string; innerId?: string };
  /** Set for a review that runs as an ordinary turn. `answer` is the last thing that the reviewer said. */
  ownReview?: { answer: string };
  /** The turn only shortens the conversation. */
  compact?: boolean;
  /** The turn runs in plan mode. */
  plan?: boolean;
  /** The files outside `/artifacts` that its messages link to, which are kept when it ends. */
  links?: string[];
  /** The provider does not have the default model, which this turn uses. */
  lacksDefaultModel?: boolean;
}

export interface Outgoing {
  number: number;
  line: string;
  startsTurn: boolean;
  /** To be put in the sandbox before the line is sent. */
  attachments?: Attachment[];
}

export interface OpenRequest {
  rpcId: unknown;
  turnId: string;
  /** Whether a checkpoint holds the turn up to this request. */
  saved: boolean;
  /** The answer that is on its way. It is kept until the App Server confirms it, in case the sandbox is lost first. */
  answerId: string | null;
}

/** The state of one App Server process, in one sandbox. */
export interface Session {
  /** The relay's last line whose effects are committed. */
  position: number;
  /** Lines for the App Server are committed before they are sent. The relay drops a number that it has had. */
  outbox: Outgoing[];
  sentCount: number;
  initialized: boolean;
  /** Null until the files are in place. */
  workspace: ({ resumeThreadId: string | null } & ThreadModel) | null;
  /** The agent's network rules apply during a wake too, since the disk holds programs that it may have changed. */
  hasAgentRules?: boolean;
  /** Missing until the files are in place, and in a sandbox that an earlier release made. */
  disk?: DiskState;
  /** The revision of the environment whose setup failed in this sandbox. No turn starts while it is set. */
  failedSetupRevision?: string;
  /** Tells the agent of a restart, or of a script that failed, with its first turn in this sandbox. */
  setupNote?: string;
  /** The encrypted values of the secrets that the agent has in this sandbox, so that any worker can mask them. */
  sealedSecrets?: string[];
  /** A message is being typed, so the conversation is resumed without waiting for it. */
  resumesAhead?: boolean;
  threadAsked: boolean;
  threadId: string | null;
  /** The effort that the thread began with, which comes from Codex's configuration. */
  defaultEffort?: string | null;
  /** Whether the thread has been told an effort, which Codex keeps until it is cleared. */
  effortChosen?: boolean;
  /** Whether the conversation has had a turn in plan mode. Each later turn must then name its mode. */
  hasPlanned?: boolean;
  /** The next command starts a turn in plan mode, once the files have been saved. */
  beforePlan?: { commandId: string; isSaved: boolean };
  /** A turn in plan mode has changed files here. The sandbox goes with that turn, and the next gets the checkpoint's. */
  hasStrayChanges?: boolean;
  turn: Turn | null;
  /** Sub-agents' turns in progress, as thread and turn ids. */
  otherTurns: [string, string][];
  /** Open requests, by Berth's id. */
  requests: Record<string, OpenRequest>;
  /** For each open command, the bytes of output stored; for each open file change, a hash of it and its paths. */
  openItems: [id: string, bytesOrHash: number | string, paths?: string[]][];
  /** Whether the sandbox has work that the last try at a checkpoint failed to save. */
  unsaved: boolean;
  /** Set while a full disk may have kept part of the conversation out of its file. It has Codex's last reason. */
  transcript?: { unanswered: number; failure: string | null };
  /** Why the App Server can no longer be used. */
  broken: string | null;
}

export interface RunState extends UnfinishedResponses {
  base: Base | null;
  /** The bases of the task's other repositories, by name, once a sandbox has them. */
  otherBases?: Record<string, Base>;
  session: Session | null;
  /** The models that people chose for this task, or Codex's default. The gateway forwards no others. */
  models: string[];
  /** The policy of the last message that the agent got. */
  approvalPolicy: ApprovalPolicy;
  /** How the last turn ended. */
  outcome: Outcome | null;
  /** How the last turn that did any work ended, if only compactions have followed it. */
  beforeCompaction?: Outcome;
  /** The task is to rest once its turn is over, even if messages are queued. They then wait for a retry. */
  holdsQueue?: boolean;
  /** Sandboxes lost in a row before the agent saw the next message. */
  falseStarts: number;
  /** Text that the agent gets with its next turn. */
  note: string | null;
  /** The image of the repository's dev container, as it was pulled or built. */
  image?: string | null;
  /** The services of the environment or the dev container, each after those that it needs. */
  services?: ServiceSpec[];
  /** The commit whose dev container gave `image` and `services`. */
  imagesOf?: string;
  /** The newest message's schema. A turn that an answer starts keeps it, since it goes on with that message's work. */
  outputSchema?: JsonSchema;
  /** Whether the newest message is a review that runs as an ordinary turn. */
  inOwnReview?: boolean;
  /** For each stream of deltas, the last characters, if they are held back because a secret could start with them. */
  held?: Record<string, Held>;
}

export function newSession(): Session {
  return {
    position: 0,
    outbox: [],
    sentCount: 0,
    initialized: false,
    workspace: null,
    threadAsked: false,
    threadId: null,
    turn: null,
    otherTurns: [],
    requests: {},
    openItems: [],
    unsaved: false,
    broken: null,
  };
}

/** A turn that Codex has yet to start has no id, so its message tells it apart too. */
export function isSameTurn(turn: Turn | null | undefined, other: Turn | null): turn is Turn {
  return Boolean(turn && other && turn.id === other.id && turn.commandId === other.commandId);
}

export function newTurn(fields: Partial<Turn>): Turn {
  return {
    id: null,
    commandId: null,
    excerpt: '',
    unseen: [],
    stop: null,
    end: null,
    saved: false,
    answer: null,
    ...fields,
  };
}

export function parseRunState(stored: string | null): RunState {
  const blank: RunState = {
    base: null,
    session: null,
    models: [],
    approvalPolicy: 'never',
    outcome: null,
    falseStarts: 0,
    note: null,
  };
  return { ...blank, ...(stored && JSON.parse(stored)) };
}

/** Which setup a disk was made on. */
export interface DiskSetup {
  /** Changes when the setup would give another result. Empty for a task with no setup. */
  identity: string;
  failed: boolean;
  /** The distribution and the processor, such as `debian 12 x64`. */
  system: string;
}

/** A layer that is yet to be saved. */
export interface DueLayer {
  id: string;
  checkpointId: string;
  /** The disk is as that checkpoint left it. While this holds, the model's next answer waits for the layer. */
  isExact: boolean;
}

/** What the worker knows of the disk in one sandbox. */
export interface DiskState {
  /** The newest layer that the sandbox has a listing of. Null means that it has only its image's. */
  layerId: string | null;
  setupLayerId: string | null;
  setup: DiskSetup;
  /** The sandbox's image and limits, in JSON. A stopped one is started again only if they are still wanted. */
  shape: string;
  /** At the last save, processes or services were running, so the disk may change as they end. */
  isBusy?: boolean;
  /** Set as a sandbox leaves, if a plan has changed its files. They are then not those of any checkpoint. */
  hasStrayChanges?: boolean;
  due?: DueLayer;
}
