// What an API process can ask of a worker: the things that the store does not keep.

import { createHmac, timingSafeEqual } from 'node:crypto';
import type {
  Branches,
  Checks,
  FileInfo,
  ForgeApp,
  ForgeRepositories,
  LocalEdits,
  Merge,
  ModelChoice,
  NewPullRequest,
  NewPush,
  NewUpdate,
  OtherRepo,
  ProviderModel,
  PullRequest,
  PullRequestState,
  Push,
  PushDraft,
  SettingsInEffect,
  TaskCommits,
  TerminalSize,
} from '../contract/index.ts';
import type { ForgeQuestions } from './forge-calls.ts';

type OfTask<T = object> = { taskId: string } & T;
/** The worker uses this user's credentials, under the rules of their role. */
type AsUser<T = object> = { userId: string } & T;

interface PushToOpen {
  repo: string;
  also: OtherRepo[];
  pushed: Push;
  /** The base in the first repository. Null means its default branch. */
  base: string | null;
  change: NewPullRequest;
  defaults: { title: string; body: string };
  /** An earlier pull request of this branch, which stands even if it is closed, as long as it has the pushed commit. */
  known?: PullRequest;
}
/** One repository of a task's checkpoint. `repo` names one of the others, and is left out for the first. */
type OfRepo<T = object> = OfTask<{ checkpointId: string; repo?: string } & T>;

/** Calls that are answered with JSON. */
export interface Questions extends ForgeQuestions {
  models: { params: AsUser; result: ModelChoice[] };
  /** Tries a provider that is not saved yet. */
  probe: {
    params: AsUser<{ name: string; baseUrl: string; sealedKey: string | null; models: ProviderModel[] }>;
    result: { baseUrl: string; models: ProviderModel[]; problem?: { code: string; detail: string } };
  };
  branches: { params: AsUser<{ repo: string }>; result: Branches };
  /** Answered at once. The worker then gets ready for a task that this person is typing. */
  prepare: {
    params: AsUser<{ repo: string; ref: string | null; environmentId: string | null; autoSetup: boolean }>;
    result: null;
  };
  checks: { params: AsUser; result: Checks };
  push: {
    params: AsUser<OfTask<Omit<NewPush, 'checkpoint'> & { checkpointId: string; message: string; to?: string }>>;
    result: Push;
  };
  /** Nobody reads an `unattended` draft before it is posted, so the model is not shown the conversation. */
  draftPush: { params: OfTask<{ checkpointId: string; unattended?: boolean }>; result: PushDraft };
  /** The address of the user's fork, or null unless the forge says that they cannot write to the repository. */
  forkUnlessWritable: { params: AsUser<{ repo: string }>; result: string | null };
  openPullRequests: { params: AsUser<OfTask<PushToOpen>>; result: PullRequest };
  forgeRepositories: { params: AsUser; result: ForgeRepositories };
  connectAccount: {
    params: AsUser<{ appId: string; code: string; verifier: string; redirectUri: string }>;
    result: ForgeApp & { account: string };
  };
  createGitHubApp: { params: { appId: string; url: string; code: string }; result: ForgeApp };
  readPullRequest: { params: AsUser<{ repo: string; pullRequest: PullRequest }>; result: PullRequestState };
  /** Saves what people have changed in the task's sandbox since its last checkpoint, if anything. */
  saveEdits: { params: OfTask; result: null };
  /** Null if neither the base branch nor the pushed branch has new commits. */
  merge: { params: AsUser<OfTask<NewUpdate & { local?: LocalEdits }>>; result: Merge | null };
  commits: { params: OfRepo; result: TaskCommits };
  diffImage: { params: OfRepo<{ blob: string }>; result: { extension: string; base64: string } };
  /** These two give the hashes of chunks, which the worker has stored. */
  commitPatch: { params: OfRepo<{ commit: string }>; result: string[] };
  bundle: { params: OfRepo; result: string[] };
  settings: { params: OfTask; result: SettingsInEffect };
  /** Whether the worker has the task's sandbox ready. Asking counts as using it. */
  ready: { params: OfTask; result: boolean };
  ports: { params: OfTask; result: number[] };
  stat: { params: OfTask<{ path: string }>; result: FileInfo };
  /** The request's body is the file. */
  upload: { params: OfTask<{ path: string; bytes: number }>; result: FileInfo };
}

/** Calls that upgrade their connection to a stream of bytes. */
export interface Streams {
  download: OfTask<{ path: string }>;
  /** Gives lines of JSON. A sandbox runs only the first command with this `runId`. */
  command: OfTask<{ command: string; runId: string }>;
  terminal: OfTask<{ size: TerminalSize }>;
  port: OfTask<{ port: number }>;
}

/** A worker turned a call down. The message is for the user. */
export class CallRefusedError extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export interface Call {
  workerId: string;
  name: string;
  params: unknown;
}

export const callHeader = 'berth-call';

/** How long a signed call stays valid. It is generous, because the two machines' clocks can differ. */
const lifeMs = 5 * 60_000;

function signatureOf(secretKey: string, text: string): Buffer {
  return createHmac('sha256', secretKey).update(`worker call\n${text}`).digest();
}

/** The signature covers the whole call, so one that is overheard is good for nothing else. */
export function sealCall(secretKey: string, call: Call): string {
  const text = Buffer.from(JSON.stringify({ ...call, at: Date.now() })).toString('base64url');
  return `${text}.${signatureOf(secretKey, text).toString('base64url')}`;
}

export function unsealCall(secretKey: string, sealed: string): Call | null {
  const [text = '', signature = ''] = sealed.split('.');
  const [given, wanted] = [Buffer.from(signature, 'base64url'), signatureOf(secretKey, text)];
  if (given.length !== wanted.length || !timingSafeEqual(given, wanted)) return null;
  const { at, ...call } = JSON.parse(Buffer.from(text, 'base64url').toString());
  return Math.abs(Date.now() - at) < lifeMs ? call : null;
}
