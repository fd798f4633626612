// The requests that start a task or tell it what to do, and their answers.
import { Enum, Optional, type Static, Type } from 'typebox';
import { limits } from '../limits.ts';
import { sharings } from '../rules/account.ts';
import { networkPhases } from '../rules/network.ts';
import { approvalPolicies, plainDecisions } from '../rules/task.ts';
import {
  AnyObject,
  Count,
  closed,
  Flag,
  Id,
  mapOf,
  named,
  nullable,
  OptionalText,
  type Sent,
  Text,
  Uuid,
} from './common.ts';
import type { TaskSource } from './tasks.ts';

export type JsonSchema = Record<string, unknown>;

export type MessageMode = Static<typeof MessageMode>;
export const MessageMode = Enum(['queue', 'steer']);

/** A message's settings. They take effect when the agent gets the message, and stay in force for later turns. */
export type TurnOptions = Sent<typeof TurnOptions>;
export const TurnOptions = Type.Object({
  /** `PROVIDER::MODEL`, or a bare name for a model of the task's provider, which is at first its owner's default. */
  model: OptionalText,
  /** `default` goes back to the default effort. */
  effort: OptionalText,
  approvalPolicy: Optional(Enum(approvalPolicies)),
});

/** A PNG, JPEG, GIF or WebP image. `url` is a `data:` URL in base64. */
export type NewAttachment = Static<typeof NewAttachment>;
const NewAttachment = closed({ url: Text, name: Optional(Type.String({ maxLength: 255 })) });
const Attachments = Optional(Type.Array(NewAttachment, { maxItems: limits.attachments }));

const NewBudget = closed({
  tokens: Optional(nullable(Type.Integer({ minimum: 1, maximum: 1e15 }))),
  minutes: Optional(nullable(Type.Number({ exclusiveMinimum: 0, maximum: 1e9 }))),
});

export type Upload = Static<typeof Upload>;
export const Upload = named('Upload', { id: Uuid, bytes: Count });

const Commit = Type.String({ pattern: '^[\\da-f]{40}$' });

/** Work that is not in the task's repository yet. */
export type LocalChanges = Sent<typeof LocalChanges>;
const LocalChanges = closed({
  /** An uploaded pack with the objects that `work` has and `base` lacks. With no repository, it has all history. */
  upload: Uuid,
  /** The commit that the task's diff is against. */
  base: Commit,
  head: Commit,
  /** A child of `head` that holds the working tree. */
  work: Commit,
  /** The repository's branch that `base` is on. */
  branch: OptionalText,
});

/** The settings with which a schedule or a trigger starts its tasks. */
export type TaskTemplate = Sent<typeof TaskTemplate>;
export const TaskTemplate = closed(
  {
    prompt: Text,
    repo: OptionalText,
    ref: OptionalText,
    /** More repositories. Each is checked out at `/repos/NAME`, where `NAME` is the last part of its address. */
    also: Optional(Type.Array(closed({ repo: Text, ref: OptionalText }), { maxItems: limits.otherRepos })),
    /** An environment's name or id. If `repo` is left out, the task uses the environment's repository. */
    environment: OptionalText,
    /** False skips the automatic setup, which runs for a task with no environment and no dev container. */
    autoSetup: Optional(Flag),
    /** Runs the scripted model on the sample repository. */
    demo: Optional(Flag),
    /** Each attempt gets this budget. */
    budget: Optional(NewBudget),
    sharing: Optional(Enum(sharings)),
    /** Makes the first turn a review of the `local` changes, with the prompt as its instructions. */
    review: Optional(Flag),
    /** Runs the first turn in plan mode, in which the agent proposes a plan and changes nothing. */
    plan: Optional(Flag),
    /** Makes the first turn's answer JSON that fits this schema. */
    outputSchema: Optional(AnyObject),
    ...TurnOptions.properties,
  },
  'TaskTemplate',
);

export type NewTask = Sent<typeof NewTask>;
export const NewTask = closed({
  ...TaskTemplate.properties,
  attachments: Attachments,
  /** Makes this many tasks from the one prompt. */
  attempts: Optional(Type.Integer({ minimum: 1, maximum: limits.attempts })),
  /** Makes one attempt for each of these models, in place of `model` and `attempts`. */
  models: Optional(Type.Array(Text, { minItems: 1, maxItems: limits.attempts })),
  local: Optional(LocalChanges),
  /** Has the agent get the repository to build and test on a bare machine, and propose its script as an environment. */
  proposeSetup: Optional(Flag),
  /** Random text. The task's id will be `taskIdOf(seed)`, so a client can refer to the task before it exists. */
  seed: Optional(Type.String({ minLength: 16, maxLength: 255 })),
});

/** What is known of a task while its prompt is being typed. */
export type TaskDraft = Static<typeof TaskDraft>;
export const TaskDraft = closed({
  repo: OptionalText,
  ref: OptionalText,
  environment: OptionalText,
  autoSetup: Optional(Flag),
});

export type TaskUpdate = Static<typeof TaskUpdate>;
export const TaskUpdate = closed({
  title: Optional(Type.String({ maxLength: limits.titleCharacters })),
  archived: Optional(Flag),
  unread: Optional(Flag),
  /** New totals. A limit that is left out does not change. */
  budget: Optional(NewBudget),
  sharing: Optional(Enum(sharings)),
});

export type NewFork = Static<typeof NewFork>;
export const NewFork = closed({
  /** The default is the newest turn that has ended. */
  turnId: Optional(Id),
  /** Without a prompt, the fork is at rest. */
  prompt: Optional(Text),
});

export type NewMessage = Sent<typeof NewMessage>;
export const NewMessage = closed({
  text: Text,
  mode: Optional(MessageMode),
  attachments: Attachments,
  /** Runs this turn in plan mode. As a steer, the message joins a turn only if that is in plan mode too. */
  plan: Optional(Flag),
  /** Makes this turn's answer JSON that fits this schema. */
  outputSchema: Optional(AnyObject),
  ...TurnOptions.properties,
});

/** `seq` is the task's position just after the message, so all that results from the message is later in the log. */
export type SentMessage = Static<typeof SentMessage>;
export const SentMessage = named('SentMessage', { id: Uuid, seq: Count });

/** A message that the agent has not been given yet. */
export type QueuedMessage = Static<typeof QueuedMessage>;
export const QueuedMessage = named('QueuedMessage', { id: Uuid, text: Text, mode: MessageMode });

/** `instructions` say what the reviewer should look at most. */
export type NewReview = Sent<typeof NewReview>;
export const NewReview = closed({ instructions: Optional(Text), ...TurnOptions.properties });

/** With `all`, queued messages wait for a retry. Otherwise they run next. */
export type Stop = Static<typeof Stop>;
export const Stop = closed({ all: Optional(Flag) });

/**
 * What to correct before a task is tried again. A field that is left out does not change. Null means no repository,
 * the default branch, or no environment. `environment` may be a name.
 */
export type Retry = Omit<Sent<typeof Retry>, keyof TaskSource> & Partial<TaskSource>;
export const Retry = closed({
  repo: OptionalText,
  ref: OptionalText,
  environment: OptionalText,
  /** Continues although the setup script has failed. The agent is told about the failure. */
  ignoreSetupFailure: Optional(Flag),
  ...TurnOptions.properties,
});

export type Answer = Static<typeof Answer>;
export const Answer = closed({
  /** The default is `accept` when `answers` or `content` is given. */
  decision: Optional(Type.Union([Enum(plainDecisions), AnyObject])),
  /** The answers to questions, by each question's id. */
  answers: Optional(mapOf(Type.Array(Text, { minItems: 1 }))),
  /** The fields of an MCP server's form. */
  content: Optional(AnyObject),
  /** A message that steers the agent along with the answer. */
  note: Optional(Text),
});

export type HostAllowance = Static<typeof HostAllowance>;
export const HostAllowance = closed({
  host: Type.String({ maxLength: 2048 }),
  /** Also adds the host to the policy for this phase in the task's environment. */
  environment: Optional(Enum(networkPhases)),
});
