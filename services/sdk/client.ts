import type {
  Answer,
  ModelSettings,
  NewFork,
  NewMessage,
  NewTask,
  Page,
  QueuedMessage,
  Setup,
  Task,
  TaskEvent,
  TaskUpdate,
  TimelinePage,
} from '../contract/index.ts';
import { backOff } from './back-off.ts';
import { BerthError, isTransient } from './berth-error.ts';
import { type FollowOptions, followEvents } from './follow-events.ts';

export interface ClientOptions {
  /** The server's origin. A page that the server itself serves leaves it out. */
  url?: string;
  /** Left out, the browser's sign-in cookie is used. */
  token?: string;
}

export interface CallOptions {
  signal?: AbortSignal;
  /** Calls with one key take effect once. Each call makes its own by default. */
  idempotencyKey?: string;
}

export interface PageOptions extends CallOptions {
  before?: string;
  limit?: number;
}

export interface ListOptions extends PageOptions {
  /** Lists the archived tasks, in place of the others. */
  archived?: boolean;
}

const attempts = 4;

/** `crypto.randomUUID` is missing from pages served over plain HTTP. */
export function newIdempotencyKey(): string {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join('-');
}

function pageQuery({ before, limit, archived }: ListOptions): string {
  const given = Object.entries({ before, limit, archived }).filter(([, value]) => value);
  return `?${new URLSearchParams(given.map(([name, value]): [string, string] => [name, String(value)]))}`;
}

function taskPath(id: string, ...rest: string[]): string {
  return `/tasks/${[id, ...rest].map(encodeURIComponent).join('/')}`;
}

export class BerthClient {
  readonly #base: string;
  readonly #headers: Record<string, string>;

  constructor({ url = '', token }: ClientOptions = {}) {
    this.#base = `${url.replace(/\/+$/, '')}/api/v1`;
    this.#headers = token ? { authorization: `Bearer ${token}` } : {};
  }

  /** Trades this client's token for the sign-in cookie. */
  async signIn(options?: CallOptions): Promise<void> {
    await this.#call('POST', '/session', {}, options);
  }

  readSetup(options?: CallOptions): Promise<Setup> {
    return this.#json('GET', '/setup', undefined, options);
  }

  /** Checks the settings against the provider, then saves them. */
  saveModel(settings: ModelSettings, options?: CallOptions): Promise<Setup> {
    return this.#json('PUT', '/setup/model', settings, options);
  }

  createTask(task: NewTask, options?: CallOptions): Promise<Task> {
    return this.#json('POST', '/tasks', task, options);
  }

  /** Newest first. */
  listTasks(options: ListOptions = {}): Promise<Page<Task>> {
    return this.#json('GET', `/tasks${pageQuery(options)}`, undefined, options);
  }

  readTask(id: string, options?: CallOptions): Promise<Task> {
    return this.#json('GET', taskPath(id), undefined, options);
  }

  updateTask(id: string, update: TaskUpdate, options?: CallOptions): Promise<Task> {
    return this.#json('PATCH', taskPath(id), update, options);
  }

  async deleteTask(id: string, options?: CallOptions): Promise<void> {
    await this.#call('DELETE', taskPath(id), undefined, options);
  }

  forkTask(id: string, fork: NewFork = {}, options?: CallOptions): Promise<Task> {
    return this.#json('POST', taskPath(id, 'forks'), fork, options);
  }

  /** Puts a task at rest back to the end of a turn, files included. */
  rewindTask(id: string, turnId: string, options?: CallOptions): Promise<Task> {
    return this.#json('POST', taskPath(id, 'rewind'), { turnId }, options);
  }

  exportUrl(id: string): string {
    return this.#base + taskPath(id, 'export');
  }

  readTimeline(id: string, options: PageOptions = {}): Promise<TimelinePage> {
    return this.#json('GET', taskPath(id, 'timeline') + pageQuery(options), undefined, options);
  }

  sendMessage(id: string, message: NewMessage, options?: CallOptions): Promise<{ id: string }> {
    return this.#json('POST', taskPath(id, 'messages'), message, options);
  }

  listQueuedMessages(id: string, options?: CallOptions): Promise<{ items: QueuedMessage[] }> {
    return this.#json('GET', taskPath(id, 'messages'), undefined, options);
  }

  withdrawMessage(id: string, messageId: string, options?: CallOptions): Promise<Task> {
    return this.#json('DELETE', taskPath(id, 'messages', messageId), undefined, options);
  }

  interrupt(id: string, options?: CallOptions): Promise<Task> {
    return this.#json('POST', taskPath(id, 'interrupt'), {}, options);
  }

  /** Runs a failed or interrupted task again: its undelivered messages, or else a request to carry on. */
  retry(id: string, options?: CallOptions): Promise<Task> {
    return this.#json('POST', taskPath(id, 'retry'), {}, options);
  }

  answerRequest(id: string, requestId: string, answer: Answer, options?: CallOptions): Promise<Task> {
    return this.#json('POST', taskPath(id, 'requests', requestId), answer, options);
  }

  diffUrl(id: string): string {
    return this.#base + taskPath(id, 'diff');
  }

  /** The patch is bytes, since a repository's text need not be UTF-8. */
  readDiff(id: string, options?: CallOptions): Promise<Response> {
    return this.#call('GET', taskPath(id, 'diff'), undefined, options);
  }

  followEvents(id: string, options: FollowOptions = {}): AsyncGenerator<TaskEvent> {
    const headers = { accept: 'text/event-stream' };
    return followEvents(
      (after, signal) => this.#fetch(`${taskPath(id, 'events')}?after=${after}`, { signal }, headers),
      options,
    );
  }

  async #fetch(path: string, init: RequestInit, headers: Record<string, string>): Promise<Response> {
    const response = await fetch(this.#base + path, { ...init, headers: { ...this.#headers, ...headers } });
    if (!response.ok) throw await BerthError.from(response);
    return response;
  }

  /** Every attempt carries the same idempotency key, so a lost reply cannot double a write. */
  async #call(method: string, path: string, body: object | undefined, options: CallOptions = {}): Promise<Response> {
    const { signal, idempotencyKey = newIdempotencyKey() } = options;
    const headers: Record<string, string> = body ? { 'content-type': 'application/json' } : {};
    if (method !== 'GET') headers['idempotency-key'] = idempotencyKey;
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.#fetch(path, { method, signal, body: body && JSON.stringify(body) }, headers);
      } catch (error) {
        if (attempt === attempts || signal?.aborted || !isTransient(error)) throw error;
        await backOff(attempt, signal);
      }
    }
  }

  async #json<T>(method: string, path: string, body: object | undefined, options?: CallOptions): Promise<T> {
    return (await (await this.#call(method, path, body, options)).json()) as T;
  }
}
