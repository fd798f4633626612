import type { Turn } from '../../generated/codex/v2/Turn.ts';
import {
  asId,
  asNumber,
  asRecord,
  type BerthEvent,
  isAtRest,
  isBerthEvent,
  type PendingRequest,
  type Task,
  type TaskEvent,
  turnErrorText,
} from '../contract/index.ts';
import { type History, isSubAgentItem } from './history.ts';
import type { Params, Send } from './protocol.ts';
import { threadStatus, toTurn } from './protocol.ts';

/**
 * Only a turn's progress is passed on, because the sandbox is untrusted and the client is on the user's own machine.
 */
const passedOn = /^(item\/|turn\/(plan|diff)\/updated$|thread\/tokenUsage\/updated$|error$)/;

/**
 * Translates a task's events into one thread's notifications and requests. A turn begins as soon as its message is next
 * in the queue, even with no sandbox yet, so that a client can show it and stop it. Every turn that begins also ends.
 */
export class Translator {
  turnId: string | undefined;
  hasSubAgents: boolean;
  readonly requests = new Map<string, PendingRequest>();
  /** The client's own id for each message that it sent, by Berth's. */
  readonly clientIds = new Map<string, string | null>();
  readonly #threadId: string;
  readonly #send: Send;
  readonly #turnIds: Map<string, string>;
  #waiting: Set<string>;
  #mainThread: string | undefined;
  #codexIsBusy: boolean;
  #aside: string | undefined;

  constructor(task: Pick<Task, 'id' | 'threadId'>, { turns, turnIds, waiting, hasSubAgents }: History, send: Send) {
    this.hasSubAgents = hasSubAgents;
    this.#threadId = task.id;
    this.#mainThread = task.threadId;
    this.#send = send;
    this.#turnIds = turnIds;
    this.#waiting = new Set(waiting);
    this.turnId = turns.find(({ status }) => status === 'inProgress')?.id;
    this.#codexIsBusy = this.turnId !== undefined;
  }

  /** After a client has been sent the history, this tells it of the next turn and of the open requests. */
  begin({ status, pendingRequests }: Pick<Task, 'status' | 'pendingRequests'>): void {
    if (!isAtRest(status)) this.#startNext();
    for (const request of pendingRequests) this.ask(request);
  }

  ask(request: PendingRequest): void {
    this.requests.set(request.id, request);
    const turnId = this.#start(asId(request.params.turnId));
    this.#send({
      id: request.id,
      method: request.method,
      params: { ...request.params, threadId: this.#threadId, turnId },
    });
  }

  get hasAside(): boolean {
    return this.#aside !== undefined;
  }

  /**
   * Gives the turn in which to report something that the task's log does not hold. If none is running, one begins for the
   * client alone, so that it shows the work and can stop it. That turn gives way to the task's next.
   */
  beginAside(): string {
    if (this.turnId) return this.turnId;
    this.endAside(this.#aside);
    this.#aside = crypto.randomUUID();
    this.notify('turn/started', { turn: toTurn(this.#aside) });
    return this.#aside;
  }

  endAside(id: string | undefined): void {
    if (!id || id !== this.#aside) return;
    this.#aside = undefined;
    this.notify('turn/completed', { turn: toTurn(id, 'completed') });
  }

  notify(method: string, params: object): void {
    this.#send({ method, params: { ...params, threadId: this.#threadId } });
  }

  /** Says why something was not done. The terminal UI folds a warning away, but takes an error for the end of a turn. */
  explain(message: string): void {
    if (this.turnId || this.#aside) return this.warn(message);
    this.notify('error', { error: toTurn('', 'failed', message).error, willRetry: false, turnId: '' });
  }

  warn(message: string): void {
    this.notify('warning', { message });
  }

  take(event: TaskEvent): void {
    if (isBerthEvent(event)) this.#takeOwn(event);
    else this.#takeCodex(event.method, asRecord(event.params));
  }

  #takeOwn(event: BerthEvent): void {
    switch (event.method) {
      case 'task/message':
        // A retry puts its message ahead of those that wait.
        if (event.params.queued === false) this.#waiting = new Set([event.params.id, ...this.#waiting]);
        else this.#waiting.add(event.params.id);
        return this.#startNext();
      case 'task/messageDelivered':
        return void this.#waiting.delete(event.params.id);
      case 'task/messageDropped':
        this.#waiting.delete(event.params.id);
        // If Codex rejected the message, the status event that follows ends the turn, with the cause.
        if (event.params.id === this.turnId && event.params.reason !== 'rejected') this.#end('interrupted');
        return;
      case 'task/status': {
        const { status, error } = event.params;
        if (isAtRest(status)) this.#end(status, error);
        else if (status === 'queued') this.#startNext();
        if (isAtRest(status) && this.#waiting.size > 0)
          this.warn(
            'Messages still wait in the queue. They run before your next one, unless berth withdraw takes them back.',
          );
        return this.notify('thread/status/changed', { status: threadStatus(status) });
      }
      case 'task/log':
        if (event.params.level !== 'info' && !event.params.step) this.warn(event.params.message);
        return;
      case 'request/opened':
        return this.ask(event.params);
      case 'request/resolved':
        this.requests.delete(event.params.id);
        return this.notify('serverRequest/resolved', { requestId: event.params.id });
      default:
    }
  }

  #takeCodex(method: string, params: Params): void {
    const [item, turn, threadId] = [asRecord(params.item), asRecord(params.turn), asId(params.threadId)];
    const messageId = item.type === 'userMessage' ? asId(item.clientId) : '';
    // Codex's thread is not known before its first turn, and can be a new one after a sleep.
    const takesMessage = method === 'turn/started' && !this.#codexIsBusy && this.#waiting.size > 0;
    if (takesMessage || this.#waiting.has(messageId)) this.#mainThread = threadId;
    if (threadId !== this.#mainThread) return;
    this.hasSubAgents ||= isSubAgentItem(item.type);
    const codexTurn = asId(params.turnId ?? turn.id);
    if (method === 'turn/started') {
      this.#codexIsBusy = true;
      this.#startNext();
      this.#turnIds.set(codexTurn, this.#start(codexTurn));
    } else if (method === 'turn/completed') {
      const status = turn.status === 'completed' || turn.status === 'interrupted' ? turn.status : 'failed';
      this.#end(status, turnErrorText(asRecord(turn.error).message), asNumber(turn.durationMs));
    } else if (passedOn.test(method)) {
      this.#waiting.delete(messageId);
      const echo = messageId && { item: { ...item, clientId: this.clientIds.get(messageId) ?? null } };
      this.notify(method, { ...params, ...echo, turnId: this.#turnIds.get(codexTurn) ?? this.turnId ?? codexTurn });
    }
  }

  #startNext(): void {
    const [next] = this.#waiting;
    if (next) this.#start(next);
  }

  /** Begins a turn unless one is running, and returns its id. `id` is empty for a request that names no turn. */
  #start(id: string): string {
    if (this.turnId) return this.turnId;
    this.endAside(this.#aside);
    this.turnId = id || crypto.randomUUID();
    this.notify('turn/started', { turn: toTurn(this.turnId) });
    return this.turnId;
  }

  #end(status: Turn['status'], error: string | null = null, durationMs: number | null = null): void {
    if (this.turnId) this.notify('turn/completed', { turn: { ...toTurn(this.turnId, status, error), durationMs } });
    this.turnId = undefined;
    this.#codexIsBusy = false;
  }
}
