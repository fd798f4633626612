import {
  foldTask,
  foldTimeline,
  mergeItems,
  type Task,
  type TaskEvent,
  type Timeline,
  type TimelinePage,
} from '../../services/contract/index.ts';
import { type BerthClient, backOff, isTransient } from '../../services/sdk/index.ts';
import { hasStatus } from '../server/errors.ts';

export interface TaskView {
  task: Task;
  timeline: Timeline;
  /** The cursor of the next older page. */
  older: string | null;
  /** Changes whenever the diff may have. */
  diffVersion: number;
}

export interface FeedState {
  view: TaskView | null;
  reconnecting: boolean;
  /** A refusal that trying again cannot cure. */
  error: Error | null;
}

type Client = Pick<BerthClient, 'readTimeline' | 'followEvents'>;

/** A covered window may get no animation frames while it still counts as visible. */
const mostUnfoldedEvents = 5000;

/** One task as the server has it: a snapshot, with the events after it folded in once a frame. */
export class TaskFeed {
  readonly #client: Client;
  readonly #id: string;
  readonly #listeners = new Set<() => void>();
  #state: FeedState = { view: null, reconnecting: false, error: null };
  #unfolded: TaskEvent[] = [];
  #frame = 0;
  /** The server's log is shorter than the one on show, as after a backup is restored. */
  #outdated = false;

  constructor(client: Client, id: string) {
    this.#client = client;
    this.#id = id;
  }

  readonly read = (): FeedState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return (): void => void this.#listeners.delete(listener);
  };

  /** Follows the task until `signal` aborts. A later call goes on from the same cursor. */
  async follow(signal: AbortSignal): Promise<void> {
    for (let failures = 0; !signal.aborted; failures++) {
      try {
        this.#fold();
        const view = (this.#outdated ? null : this.#state.view) ?? (await this.#load(signal));
        await this.#stream(view.timeline.seq, signal);
      } catch (error) {
        if (signal.aborted) return;
        if (hasStatus(error, 409)) this.#outdated = true;
        else if (!isTransient(error)) return this.#update({ error: error as Error, reconnecting: false });
        this.#update({ reconnecting: true });
        await backOff(failures, signal);
      }
    }
  }

  /** Adds the page that was read with the cursor `before`, unless the timeline was reloaded meanwhile. */
  addOlder(before: string, page: TimelinePage): void {
    const { view } = this.#state;
    if (view?.older !== before) return;
    this.#update({ view: { ...view, timeline: mergeItems(view.timeline, page.items), older: page.next } });
  }

  /** A task's title and its place in the archive are not in its log. */
  relabel({ title, archivedAt }: Task): void {
    const { view } = this.#state;
    if (view) this.#update({ view: { ...view, task: { ...view.task, title, archivedAt } } });
  }

  async #load(signal: AbortSignal): Promise<TaskView> {
    const { task, seq, items, next } = await this.#client.readTimeline(this.#id, { signal });
    signal.throwIfAborted();
    const view = { task, timeline: { seq, items }, older: next, diffVersion: seq };
    this.#outdated = false;
    this.#update({ view, error: null });
    return view;
  }

  async #stream(after: number, signal: AbortSignal): Promise<void> {
    const onConnection = (state: string): void => this.#update({ reconnecting: state !== 'live', error: null });
    for await (const event of this.#client.followEvents(this.#id, { after, signal, onConnection })) {
      if (this.#unfolded.push(event) >= mostUnfoldedEvents) this.#fold();
      else this.#frame ||= requestAnimationFrame(() => this.#fold());
    }
  }

  #fold(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const events = this.#unfolded.splice(0);
    const { view } = this.#state;
    if (!view || events.length === 0) return;
    this.#update({
      view: {
        ...view,
        task: foldTask(view.task, events),
        timeline: foldTimeline(view.timeline, events),
        diffVersion:
          events.findLast((event) => event.method === 'task/checkpoint' || event.method === 'task/rewound')?.seq ??
          view.diffVersion,
      },
    });
  }

  #update(change: Partial<FeedState>): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener();
  }
}
