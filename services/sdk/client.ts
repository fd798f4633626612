import type * as api from '../contract/index.ts';
import { AccountClient } from './account-client.ts';
import { type FollowOptions, followEvents, followList, followTasks, type TaskNews } from './follow.ts';
import type { StreamOptions } from './read-stream.ts';
import { TeamClient } from './team-client.ts';
import {
  type ApiRoute,
  type CallArguments,
  type CallOptions,
  type ClientOptions,
  type JsonRoute,
  Transport,
} from './transport.ts';

export interface PageOptions extends CallOptions {
  before?: string;
  limit?: number;
}

export interface ListOptions extends PageOptions, api.TaskFilter {}

/** Which changes a diff holds. The default is all of the task's changes, as of its newest checkpoint. */
export interface DiffScope {
  checkpoint?: string;
  /** Limits the diff to the changes of this turn. */
  turn?: string;
  /** Limits it to one of the task's commits, or with `uncommitted` to what they do not hold. */
  commit?: string;
  /** The name of one of the task's other repositories. */
  repo?: string;
  /** Makes a patch to show rather than to apply: a file over 16 MiB has no binary data, and only the start of its text. */
  brief?: boolean;
}

export class BerthClient {
  readonly account: AccountClient;
  readonly team: TeamClient;
  readonly #http: Transport;

  constructor(options: ClientOptions = {}) {
    this.#http = new Transport(options);
    this.account = new AccountClient(this.#http);
    this.team = new TeamClient(this.#http);
  }

  /**
   * Calls any route that answers with JSON or with no body. The types follow from the route's declaration.
   *
   * @example client.call('POST /tasks/:id/push', { params: { id }, body: { branch: 'fix' } })
   */
  call<Key extends JsonRoute>(route: Key, ...rest: CallArguments<Key>): Promise<api.ResultOf<Key, never>> {
    return this.#http.call(route, ...rest);
  }

  /** Calls any route, and resolves with the response unread. Use this for a route that answers with a file. */
  callRaw<Key extends ApiRoute>(route: Key, ...rest: CallArguments<Key>): Promise<Response> {
    return this.#http.callRaw(route, ...rest);
  }

  /** Exchanges this client's token for the sign-in cookie. */
  signIn(options?: CallOptions): Promise<void> {
    return this.#http.call('POST /session', {}, options);
  }

  readSetup(options?: CallOptions): Promise<api.Setup> {
    return this.#http.call('GET /setup', {}, options);
  }

  /** Checks the settings against the provider, then saves them. */
  saveModel(settings: api.ModelSettings, options?: CallOptions): Promise<api.Setup> {
    return this.#http.call('PUT /setup/model', { body: settings }, options);
  }

  /** Has a worker try the model and the sandbox. */
  checkSetup(options?: CallOptions): Promise<api.Checks> {
    return this.#http.call('POST /setup/checks', {}, options);
  }

  listModels(options?: CallOptions): Promise<{ items: api.ModelChoice[] }> {
    return this.#http.call('GET /models', {}, options);
  }

  listRepositories(options?: CallOptions): Promise<{ items: api.RecentRepository[] }> {
    return this.#http.call('GET /repositories', {}, options);
  }

  listBranches(repo: string, options?: CallOptions): Promise<api.Branches> {
    return this.#http.call('POST /repositories/branches', { body: { repo } }, options);
  }

  subscribeToPush(subscription: api.PushSubscriptionBody, options?: CallOptions): Promise<void> {
    return this.#http.call('PUT /push-subscription', { body: subscription }, options);
  }

  unsubscribeFromPush(endpoint: string, options?: CallOptions): Promise<void> {
    return this.#http.call('DELETE /push-subscription', { body: { endpoint } }, options);
  }

  listGitCredentials(options?: CallOptions): Promise<{ items: api.GitCredential[] }> {
    return this.#http.call('GET /git-credentials', {}, options);
  }

  saveGitCredential(credential: api.NewGitCredential, options?: CallOptions): Promise<api.GitCredential> {
    return this.#http.call('POST /git-credentials', { body: credential }, options);
  }

  deleteGitCredential(id: string, options?: CallOptions): Promise<void> {
    return this.#http.call('DELETE /git-credentials/:id', { params: { id } }, options);
  }

  listEnvironments(options?: CallOptions): Promise<{ items: api.Environment[] }> {
    return this.#http.call('GET /environments', {}, options);
  }

  createEnvironment(environment: api.NewEnvironment, options?: CallOptions): Promise<api.Environment> {
    return this.#http.call('POST /environments', { body: environment }, options);
  }

  /** The environment that a `proposeSetup` task proposes. A model wrote it, so read it before you save it. */
  readProposedEnvironment(taskId: string, options?: CallOptions): Promise<api.ProposedEnvironment> {
    return this.#http.call('GET /tasks/:id/proposed-environment', { params: { id: taskId } }, options);
  }

  readEnvironment(idOrName: string, options?: CallOptions): Promise<api.Environment> {
    return this.#http.call('GET /environments/:id', { params: { id: idOrName } }, options);
  }

  updateEnvironment(idOrName: string, change: api.EnvironmentChange, options?: CallOptions): Promise<api.Environment> {
    return this.#http.call('PATCH /environments/:id', { params: { id: idOrName }, body: change }, options);
  }

  /** An environment that schedules or triggers use is refused, unless `force` is set, which pauses them. */
  deleteEnvironment(idOrName: string, { force, ...options }: CallOptions & { force?: boolean } = {}): Promise<void> {
    return this.#http.call('DELETE /environments/:id', { params: { id: idOrName }, query: { force } }, options);
  }

  /** Makes the next task run the setup script again. */
  clearSetupCache(idOrName: string, options?: CallOptions): Promise<void> {
    return this.#http.call('DELETE /environments/:id/cache', { params: { id: idOrName } }, options);
  }

  allowHost(id: string, allowance: api.HostAllowance, options?: CallOptions): Promise<api.Task> {
    return this.#http.call('POST /tasks/:id/hosts', { params: { id }, body: allowance }, options);
  }

  createTask(task: api.NewTask, options?: CallOptions): Promise<api.Task> {
    return this.#http.call('POST /tasks', { body: task }, options);
  }

  /** Call this while a person types a task's prompt, so that the task starts sooner. */
  prepareTask(draft: api.TaskDraft, options?: CallOptions): Promise<void> {
    return this.#http.call('POST /preparations', { body: draft }, options);
  }

  /** The same for a task's next message. It wakes a sleeping task if a slot is free. */
  prepareMessage(id: string, options?: CallOptions): Promise<void> {
    return this.#http.call('POST /tasks/:id/preparations', { params: { id } }, options);
  }

  /** Newest first. */
  listTasks({ signal, idempotencyKey, ...query }: ListOptions = {}): Promise<api.Page<api.Task>> {
    return this.#http.call('GET /tasks', { query }, { signal });
  }

  readTask(id: string, options?: CallOptions): Promise<api.Task> {
    return this.#http.call('GET /tasks/:id', { params: { id } }, options);
  }

  updateTask(id: string, update: api.TaskUpdate, options?: CallOptions): Promise<api.Task> {
    return this.#http.call('PATCH /tasks/:id', { params: { id }, body: update }, options);
  }

  deleteTask(id: string, options?: CallOptions): Promise<void> {
    return this.#http.call('DELETE /tasks/:id', { params: { id } }, options);
  }

  forkTask(id: string, fork: api.NewFork = {}, options?: CallOptions): Promise<api.Task> {
    return this.#http.call('POST /tasks/:id/forks', { params: { id }, body: fork }, options);
  }

  /** Puts a task at rest back to the end of a turn, files included. */
  rewindTask(id: string, turnId: string, options?: CallOptions): Promise<api.Task> {
    return this.#http.call('POST /tasks/:id/rewind', { params: { id }, body: { turnId } }, options);
  }

  exportUrl(id: string): string {
    return this.#http.urlOf('GET /tasks/:id/export', { params: { id } });
  }

  readTimeline(id: string, { signal, idempotencyKey, ...query }: PageOptions = {}): Promise<api.TimelinePage> {
    return this.#http.call('GET /tasks/:id/timeline', { params: { id }, query }, { signal });
  }

  sendMessage(id: string, message: api.NewMessage, options?: CallOptions): Promise<api.SentMessage> {
    return this.#http.call('POST /tasks/:id/messages', { params: { id }, body: message }, options);
  }

  readDiskUse(id: string, options?: CallOptions): Promise<api.DiskUse> {
    return this.#http.call('GET /tasks/:id/disk', { params: { id } }, options);
  }

  listQueuedMessages(id: string, options?: CallOptions): Promise<{ items: api.QueuedMessage[] }> {
    return this.#http.call('GET /tasks/:id/messages', { params: { id } }, options);
  }

  withdrawMessage(id: string, messageId: string, options?: CallOptions): Promise<api.Task> {
    return this.#http.call('DELETE /tasks/:id/messages/:messageId', { params: { id, messageId } }, options);
  }

  interrupt(id: string, { all, ...options }: api.Stop & CallOptions = {}): Promise<api.Task> {
    return this.#http.call('POST /tasks/:id/interrupt', { params: { id }, body: { all } }, options);
  }

  /** Skips what is left of the automatic setup, so that the agent starts. */
  skipSetup(id: string, options?: CallOptions): Promise<api.Task> {
    return this.#http.call('POST /tasks/:id/skip-setup', { params: { id } }, options);
  }

  /** Runs a failed or interrupted task again, with any corrections that the options give. */
  retry(id: string, { signal, idempotencyKey, ...retry }: api.Retry & CallOptions = {}): Promise<api.Task> {
    return this.#http.call('POST /tasks/:id/retry', { params: { id }, body: retry }, { signal, idempotencyKey });
  }

  answerRequest(id: string, requestId: string, answer: api.Answer, options?: CallOptions): Promise<api.Task> {
    return this.#http.call('POST /tasks/:id/requests/:requestId', { params: { id, requestId }, body: answer }, options);
  }

  /** Has Codex shorten the conversation, as a turn of its own. */
  compact(id: string, options?: CallOptions): Promise<api.SentMessage> {
    return this.#http.call('POST /tasks/:id/compact', { params: { id } }, options);
  }

  /** Runs Codex's reviewer on the task's changes, as a turn of its own. */
  startReview(id: string, review: api.NewReview = {}, options?: CallOptions): Promise<api.SentMessage> {
    return this.#http.call('POST /tasks/:id/reviews', { params: { id }, body: review }, options);
  }

  /** The plan that waits for approval. */
  readPlan(id: string, options?: CallOptions): Promise<api.Plan> {
    return this.#http.call('GET /tasks/:id/plan', { params: { id } }, options);
  }

  approvePlan(id: string, approval: api.PlanApproval = {}, options?: CallOptions): Promise<api.SentMessage> {
    return this.#http.call('POST /tasks/:id/plan/approve', { params: { id }, body: approval }, options);
  }

  /** With `turn`, each of the calls on artifacts is about them as that turn left them. */
  listArtifacts(id: string, { turn, ...options }: CallOptions & { turn?: string } = {}): Promise<api.Artifacts> {
    return this.#http.call('GET /tasks/:id/artifacts', { params: { id }, query: { turn } }, options);
  }

  /** Where an HTML artifact can be shown in a frame of a page on Berth's origin. */
  findArtifactPage(
    id: string,
    path: string,
    { turn, ...options }: CallOptions & { turn?: string } = {},
  ): Promise<{ address: string }> {
    return this.#http.call('GET /tasks/:id/artifacts/page', { params: { id }, query: { path, turn } }, options);
  }

  artifactUrl(id: string, path: string, { turn }: { turn?: string } = {}): string {
    return this.#http.urlOf('GET /tasks/:id/artifacts/content', { params: { id }, query: { path, turn } });
  }

  readArtifact(
    id: string,
    path: string,
    { turn, ...options }: CallOptions & { turn?: string } = {},
  ): Promise<Response> {
    return this.#http.callRaw('GET /tasks/:id/artifacts/content', { params: { id }, query: { path, turn } }, options);
  }

  diffUrl(id: string, query: DiffScope = {}): string {
    return this.#http.urlOf('GET /tasks/:id/diff', { params: { id }, query });
  }

  /** `blob` is one of the ids in the `index` line that the diff has for an image. */
  diffImageUrl(id: string, blob: string, { checkpoint, turn, repo }: DiffScope = {}): string {
    return this.#http.urlOf('GET /tasks/:id/diff/image', { params: { id }, query: { blob, checkpoint, turn, repo } });
  }

  /** The patch is bytes, since a repository's text need not be UTF-8. */
  readDiff(id: string, { signal, idempotencyKey, ...query }: CallOptions & DiffScope = {}): Promise<Response> {
    return this.#http.callRaw('GET /tasks/:id/diff', { params: { id }, query }, { signal });
  }

  /** The task's commits, as a git bundle. Its `HEAD` is a commit of the whole change, on top of the last of them. */
  readBundle(id: string, query: api.QueryOf<'GET /tasks/:id/bundle'> = {}, options?: CallOptions): Promise<Response> {
    return this.#http.callRaw('GET /tasks/:id/bundle', { params: { id }, query }, options);
  }

  push(id: string, push: api.NewPush, options?: CallOptions): Promise<api.Push> {
    return this.#http.call('POST /tasks/:id/push', { params: { id }, body: push }, options);
  }

  /** Has Codex draft the words for a push of this checkpoint, or of the newest. */
  draftPush(id: string, checkpoint?: string, options?: CallOptions): Promise<api.PushDraft> {
    return this.#http.call('POST /tasks/:id/push-draft', { params: { id }, body: { checkpoint } }, options);
  }

  /** Pushes, and opens a pull request. Codex drafts the words that are left out. */
  publish(id: string, wanted: api.NewPublication = {}, options?: CallOptions): Promise<api.Publication> {
    return this.#http.call('POST /tasks/:id/publish', { params: { id }, body: wanted }, options);
  }

  /** Opens one from the branch that was last pushed, or updates the one that is open. */
  openPullRequest(id: string, pull: api.NewPullRequest = {}, options?: CallOptions): Promise<api.PullRequest> {
    return this.#http.call('POST /tasks/:id/pull-request', { params: { id }, body: pull }, options);
  }

  readPullRequest(id: string, options?: CallOptions): Promise<api.PullRequestState> {
    return this.#http.call('GET /tasks/:id/pull-request', { params: { id } }, options);
  }

  /** Has the task mend its pull request by itself. The count of rounds starts again from zero. */
  followPullRequest(id: string, { rounds, ...options }: CallOptions & api.NewFollowing = {}): Promise<api.Task> {
    return this.#http.call('PUT /tasks/:id/following', { params: { id }, body: { rounds } }, options);
  }

  unfollowPullRequest(id: string, options?: CallOptions): Promise<api.Task> {
    return this.#http.call('DELETE /tasks/:id/following', { params: { id } }, options);
  }

  /** Merges in the new commits of the base branch and of the pushed one. If they conflict, the agent resolves that. */
  updateFromBase(id: string, { pushedBranch, ...options }: CallOptions & api.NewUpdate = {}): Promise<api.Task> {
    return this.#http.call('POST /tasks/:id/update', { params: { id }, body: { pushedBranch } }, options);
  }

  readSettingsInEffect(id: string, options?: CallOptions): Promise<api.SettingsInEffect> {
    return this.#http.call('GET /tasks/:id/settings', { params: { id } }, options);
  }

  attachmentUrl(id: string, attachmentId: string): string {
    return this.#http.urlOf('GET /tasks/:id/attachments/:attachmentId', { params: { id, attachmentId } });
  }

  /** Resolves once the task has a sandbox. The calls on files do this by themselves. */
  wake(id: string, options?: CallOptions): Promise<void> {
    return this.#http.call('POST /tasks/:id/wake', { params: { id } }, options);
  }

  statFile(id: string, path: string, options?: CallOptions): Promise<api.FileInfo> {
    return this.#http.call('GET /tasks/:id/files', { params: { id }, query: { path } }, options);
  }

  fileUrl(id: string, path: string): string {
    return this.#http.urlOf('GET /tasks/:id/files/content', { params: { id }, query: { path } });
  }

  readFile(id: string, path: string, options?: CallOptions): Promise<Response> {
    return this.#http.callRaw('GET /tasks/:id/files/content', { params: { id }, query: { path } }, options);
  }

  /** Resolves once the file is in the workspace and, unless git ignores it, in a checkpoint. */
  writeFile(id: string, path: string, content: Blob, options?: CallOptions): Promise<api.FileInfo> {
    return this.#http.call('PUT /tasks/:id/files/content', { params: { id }, query: { path }, body: content }, options);
  }

  listPorts(id: string, options?: CallOptions): Promise<api.Ports> {
    return this.#http.call('GET /tasks/:id/ports', { params: { id } }, options);
  }

  /** The address of the WebSocket that opens a terminal in the task's sandbox. */
  terminalUrl(id: string, { rows, cols }: api.TerminalSize): string {
    const task = this.#http.urlOf('GET /tasks/:id', { params: { id } });
    return `${task.replace(/^http/, 'ws')}/terminal?rows=${rows}&cols=${cols}`;
  }

  followEvents(id: string, options: FollowOptions = {}): AsyncGenerator<api.TaskEvent> {
    return followEvents(this.#http.openStream, `/tasks/${encodeURIComponent(id)}/events`, options);
  }

  /** Follows several tasks on one connection, each from its cursor. */
  followTasks(cursors: ReadonlyMap<string, number>, options: StreamOptions = {}): AsyncGenerator<TaskNews> {
    return followTasks(this.#http.openStream, cursors, options);
  }

  followList(options: StreamOptions = {}): AsyncGenerator<api.ListEvent> {
    return followList(this.#http.openStream, options);
  }
}
