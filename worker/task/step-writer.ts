import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import type { Logger } from 'pino';
import type { Bus } from '../../services/bus/bus.ts';
import { Condition } from '../../services/bus/condition.ts';
import { asRecord, type BerthEvent, isDelta, type TaskEvent, type TaskState } from '../../services/contract/index.ts';
import { type Appender, type Batch, newBatch } from '../../services/log/append.ts';
import { type Database, isUnavailable } from '../../services/store/db/database.ts';
import type { Command } from '../../services/store/leases/commands.ts';
import type { Lease } from '../../services/store/leases/leases.ts';
import { type StepChange, writeStep } from '../../services/store/leases/write-step.ts';
import { type LockedTask, stateOf, type TaskRow, turnSettingsOf } from '../../services/store/tasks/task-row.ts';
import { applyControls, moveOn } from '../codex/apply-commands.ts';
import { type ParsedLine, readLine } from '../codex/read-line.ts';
import { parseRunState, type RunState } from '../codex/run-state.ts';
import { Step } from '../codex/step.ts';
import type { Masker } from '../gateway/masker.ts';
import { lineKinds } from '../relay/protocol.ts';

export interface StepWriterDeps {
  sql: Database;
  bus: Bus;
  appender: Appender;
  log: Logger;
  masker: Masker;
  agentHasNetwork: () => boolean;
  /** Aborts when the worker lets go of the task. */
  signal: AbortSignal;
}

const retryDelayMs = 250;
/** A start makes many notes, and a step for each would hold up the steps that the start waits for. */
const noteDelayMs = 100;
/** This much of deltas may wait to be folded into their items, or as much as those items hold if that is more. */
const leastDeltaRoom = 512 * 1024;
/** A larger batch is only announced. Its watchers read it from Postgres, which keeps Redis's buffers small. */
const mostPublishedCharacters = 64 * 1024;

/** The agent can write lines too, and one that only has a delta's method could change any part of the state. */
function isPlainDelta({ kind, message: { id, method, params } }: ParsedLine): boolean {
  if (kind !== lineKinds.appServer || asRecord(params).item !== undefined) return false;
  return id === undefined && typeof method === 'string' && isDelta({ method, params: null });
}

/** The relay's position changes with every line, so it is stored in the fence, apart from the rest of the state. */
function runStateOf(row: TaskRow): RunState {
  const state = parseRunState(row.run_state);
  if (state.session) state.session.position = row.relay_position;
  return state;
}

/** In Node 20, each object that spread syntax makes and then adds to gets a shape of its own, which slows its readers. */
function copyWith<T extends object, More extends object>(object: T, more: More): T & More {
  return Object.assign({}, object, more);
}

function storedFormOf(state: RunState): string {
  return JSON.stringify({ ...state, session: state.session && { ...state.session, position: undefined } });
}

/**
 * A lease holder's only way to write. Steps commit one at a time, and wait out a database that is away. A step of deltas
 * alone is only appended to the log. Any other also locks the task, reads its commands, and updates its items and state.
 */
export class StepWriter {
  readonly lease: Lease;
  /** Notified after each step, except one of deltas alone. */
  readonly changed = new Condition();
  /** As last committed. */
  row: TaskRow;
  state: RunState;
  task: TaskState;
  /** The highest outbox number that the current sandbox's relay has taken. */
  delivered = 0;
  readonly #deps: StepWriterDeps;
  /** Ends, and never fails, once every write asked for so far has ended. */
  #lastWrite = Promise.resolve();
  /** The notes that no step has taken yet. */
  #notes: BerthEvent[] | null = null;
  /** The deltas that this writer has committed and that no item holds yet, so that it need not read them back. */
  #unfolded: TaskEvent[] = [];
  /** How many more characters of deltas may be appended before a step folds them in. */
  #deltaRoom = 0;
  /** The database's time less `performance.now()`. All the events of a log are timed by the database's clock. */
  #clockOffsetMs = 0;

  constructor(deps: StepWriterDeps, row: TaskRow) {
    this.#deps = deps;
    this.lease = { taskId: row.id, epoch: row.lease_epoch };
    this.row = row;
    this.state = runStateOf(row);
    this.task = stateOf(row);
  }

  /** Commits what `action` does, with whatever the waiting commands call for. It may be run more than once. */
  write(action: (step: Step) => void = (): void => {}): Promise<void> {
    return this.#inTurn((notes) => this.#writeStep(action, notes));
  }

  /**
   * Adds an event without waiting for its commit. It goes with the next step, or gets one of its own if none comes.
   * A failure is ignored here, since the next write that is waited for fails in the same way.
   */
  note(event: BerthEvent): void {
    if (this.#notes) return void this.#notes.push(event);
    const notes = [event];
    this.#notes = notes;
    sleep(noteDelayMs)
      .then(() => this.settled())
      .then(() => (this.#notes === notes ? this.write() : undefined))
      .catch(() => {});
  }

  writeLines(lines: ParsedLine[]): Promise<void> {
    const sandboxId = this.row.sandbox_id;
    const read = (step: Step): void => {
      // The sandbox can be retired while its last lines wait their turn.
      if (this.row.sandbox_id === sandboxId) for (const line of lines) readLine(step, line);
    };
    return this.#inTurn(async (notes) => {
      if (notes.length > 0 || !lines.every(isPlainDelta) || !(await this.#writeDeltas(read)))
        await this.#writeStep(read, notes);
    });
  }

  /** Resolves once every write asked for so far has ended. */
  settled(): Promise<void> {
    return this.#lastWrite;
  }

  /** Runs a job again for as long as it fails because the database or the bucket is away. */
  retryWhileUnavailable<T>(job: () => Promise<T>): Promise<T> {
    const { signal, log } = this.#deps;
    // Given the signal, `pRetry` would also throw away a result that came just after it aborted.
    const attempt = (): Promise<T> => (signal.aborted ? Promise.reject(signal.reason) : job());
    return pRetry(attempt, {
      retries: Infinity,
      factor: 1,
      minTimeout: retryDelayMs,
      shouldRetry: ({ error, attemptNumber }): boolean => {
        if (error === signal.reason || !isUnavailable(error)) return false;
        if (attemptNumber === 1)
          log.warn(`The database or the bucket is away (${String(error)}). The task goes on, and will catch up.`);
        return true;
      },
    });
  }

  #inTurn(write: (notes: BerthEvent[]) => Promise<void>): Promise<void> {
    const notes = this.#notes ?? [];
    this.#notes = null;
    const job = (): Promise<void> => write(notes);
    // Nearly every write works the first time, and so is spared the cost of setting up retries.
    const retry = (error: unknown): Promise<void> =>
      isUnavailable(error) ? this.retryWhileUnavailable(job) : Promise.reject(error);
    const { signal } = this.#deps;
    const written = this.#lastWrite.then(() => (signal.aborted ? Promise.reject(signal.reason) : job().catch(retry)));
    this.#lastWrite = written.catch(() => {});
    return written;
  }

  #begin(row: TaskRow, commands: Command[]): Step {
    const step = new Step(runStateOf(row), { ...stateOf(row), ...turnSettingsOf(row) }, commands);
    step.agentHasNetwork = this.#deps.agentHasNetwork() || Boolean(step.task.allowedHosts?.length);
    const { session } = step.state;
    if (session) session.outbox = session.outbox.filter(({ number }) => number > this.delivered);
    return step;
  }

  /** Masks the secrets in a step's events, and notes in its state what is held back. */
  #mask({ events, state }: Step): void {
    const held = { ...(state.session && state.held) };
    this.#deps.masker.maskEvents(events, held);
    state.held = Object.keys(held).length > 0 ? held : undefined;
  }

  /** Returns false if the lines need a full step after all: the deltas must be folded, or the fence has moved. */
  async #writeDeltas(read: (step: Step) => void): Promise<boolean> {
    const { row, state } = this;
    if (row.claims_without_progress > 0 || !state.session) return false;
    // Deltas change only the position, the open items and the held text. So a shallow copy of the state is enough, and
    // it is written out only if one of the last two has changed.
    const copy = copyWith(state, { session: copyWith(state.session, {}) });
    const step = new Step(copy, copyWith(this.task, turnSettingsOf(row)), []);
    read(step);
    if (!step.events.every(isDelta) || (step.events.length > 0 && this.#deltaRoom <= 0)) return false;
    this.#mask(step);
    const isSame = copy.session.openItems === state.session.openItems && !copy.held && !state.held;
    const [runState, relayPosition] = [isSame ? row.run_state : storedFormOf(copy), copy.session.position];
    const progress = { relayPosition, runState: runState === row.run_state ? undefined : (runState ?? undefined) };
    const batch = newBatch(row, step.events, new Date(performance.now() + this.#clockOffsetMs), progress);
    if (!(await this.#deps.appender.append(batch))) return false;
    const seq = row.seq + batch.events.length;
    this.#publish(seq, batch);
    for (const event of batch.events) this.#unfolded.push(event);
    this.#deltaRoom -= batch.frames.length;
    this.row = copyWith(row, { seq, step: row.step + 1, run_state: runState, relay_position: relayPosition });
    this.state = step.state;
    this.task = copyWith(this.task, { seq });
    return true;
  }

  async #writeStep(action: (step: Step) => void, notes: BerthEvent[]): Promise<void> {
    const decide = (row: LockedTask, commands: Command[]): StepChange | null => {
      this.#clockOffsetMs = row.now.getTime() - performance.now();
      const step = this.#begin(row, commands);
      for (const event of notes) step.emit(structuredClone(event));
      applyControls(step);
      action(step);
      moveOn(step);
      const { events, updates, sandbox, stopsSandbox, checkpoint, layer, progress } = step;
      this.#mask(step);
      const stored = { runState: storedFormOf(step.state), relayPosition: step.state.session?.position ?? 0 };
      const isSame = stored.runState === row.run_state && stored.relayPosition === row.relay_position;
      const isIdle = isSame && events.length + updates.done.length === 0 && !layer;
      if (isIdle && !(progress && row.claims_without_progress > 0)) return null;
      const diskDue = step.state.session?.disk?.due?.checkpointId;
      return { ...stored, events, commands: updates, sandbox, stopsSandbox, checkpoint, layer, diskDue, progress };
    };
    const { sql, bus } = this.#deps;
    const { row, batch, itemCharacters } = await writeStep(sql, this.lease, this.row.step, decide, this.#unfolded);
    this.#publish(row.seq, batch);
    if (row.items_seq !== this.row.items_seq) bus.publish({ kind: 'list' });
    // Room as large as the items keeps the cost of rewriting them in proportion to their length.
    if (itemCharacters !== undefined) this.#deltaRoom = Math.max(leastDeltaRoom, itemCharacters);
    this.#unfolded = this.#unfolded.filter(({ seq }) => seq > row.items_seq);
    if (row.sandbox_id !== this.row.sandbox_id) this.delivered = 0;
    this.row = row;
    this.state = runStateOf(row);
    this.task = stateOf(row);
    this.changed.notify();
  }

  /** Tells the task's watchers that its log has been committed up to `seq`, and hands them the batch if there is one. */
  #publish(seq: number, batch: Batch | undefined): void {
    if (seq === this.row.seq) return;
    const fits = batch && batch.events.length > 0 && batch.frames.length <= mostPublishedCharacters;
    const published = fits ? { after: batch.fence.seq, bytes: Buffer.from(batch.frames) } : undefined;
    this.#deps.bus.publish({ kind: 'events', taskId: this.row.id, seq, batch: published });
  }
}
