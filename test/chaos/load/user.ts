import { setTimeout as sleep } from 'node:timers/promises';
import {
  asText,
  foldTask,
  isAtRest,
  isBerthEvent,
  limits,
  type MessageMode,
  type PendingRequest,
  type Task,
  type TaskEvent,
} from '../../../services/contract/index.ts';
import { type BerthClient, BerthError } from '../../../services/sdk/index.ts';
import { classicModel, codeModeModel, eventually } from '../../support/index.ts';
import { Random } from '../random.ts';
import type { TaskRecord } from '../record.ts';
import type { Crowd } from './crowd.ts';
import { insist } from './insist.ts';
import type { ChaosModel } from './model.ts';
import { Pusher } from './pusher.ts';
import { type Watcher, watch } from './watcher.ts';
import { commandNumberIn, messageText } from './work.ts';

export interface UserDeps {
  client: BerthClient;
  model: ChaosModel;
  crowd: Crowd;
  repo: { folder: string; url: string };
  seed: number;
  /** Aborts when the faults are over, and the user should finish. */
  calm: AbortSignal;
  /** How long a task may take to rest before it counts as stuck. */
  patienceMs: number;
}

const maxLastTurns = 8;
/** A volume stays full for longer than several starts take to fail. */
const afterFailureMs = 1000;

/** Takes one task through several turns, as a restless person would, and notes all that Berth acknowledges. */
export class User {
  readonly record: TaskRecord;
  readonly watchers: Watcher[] = [];
  readonly #deps: UserDeps;
  readonly #random: Random;
  readonly #pusher: Pusher;
  readonly #answering: Promise<void>[] = [];
  /** As the first watcher has it. */
  #task: Task | undefined;

  constructor(deps: UserDeps, name: string) {
    this.#deps = deps;
    this.#random = new Random(deps.seed, name);
    const blank = {
      id: '',
      messages: [],
      answers: [],
      stops: [],
      patches: [],
      pushes: [],
      watchers: [],
      repo: deps.repo.folder,
    };
    this.record = { ...blank, name, asksApproval: this.#random.chance(30), exchanges: deps.model.exchangesOf(name) };
    this.#pusher = new Pusher(deps.client, this.record);
  }

  async work(): Promise<void> {
    try {
      await this.#create();
      let task = await this.#meddleUntilRest();
      for (let turns = this.#random.between(1, 3); turns > 0 && !this.#deps.calm.aborted; turns--) {
        if (this.#random.chance(50)) await this.#push();
        await this.#deps.crowd.beforeNextTurn(this.record.id);
        // On both sides of the idle time, so that some tasks are asleep and some are just falling asleep.
        await sleep(this.#random.between(0, 3500));
        await this.#send('queue');
        task = await this.#meddleUntilRest();
      }
      // Whatever has happened to it, a task must be able to go on. A message also releases any that a stop or a failure held.
      for (let turns = 0; task.status !== 'completed' && turns < maxLastTurns; turns++) {
        await sleep(turns * afterFailureMs);
        await this.#send('queue', 1);
        task = await this.#untilRest();
      }
      await this.#push();
      await this.#pusher.repeatFirst();
    } catch (error) {
      this.record.gaveUp = String(error);
    }
    await Promise.all(this.#answering);
  }

  /** While the files can still change, only a push that names its checkpoint has one right result. */
  async #push(mayLeaveOpen = true): Promise<void> {
    const { changes, status } = this.#task ?? {};
    if (!changes?.checkpoint || changes.files === 0) return;
    await this.#pusher.push(changes.checkpoint, !mayLeaveOpen || status !== 'completed' || this.#random.chance(50));
  }

  #nextMessage(mode: MessageMode, commands = this.#random.between(1, 3)) {
    const name = `${this.record.name}-m${this.record.messages.length + 1}`;
    return { text: messageText(name, commands), noted: { name, mode, at: Date.now() } };
  }

  async #create(): Promise<void> {
    const { client, repo } = this.#deps;
    const { text: prompt, noted } = this.#nextMessage('queue');
    const model = this.#random.chance(50) ? classicModel : codeModeModel;
    const approvalPolicy = this.record.asksApproval ? 'untrusted' : 'never';
    this.#task = await insist((options) =>
      client.createTask({ prompt, repo: repo.url, model, approvalPolicy }, options),
    );
    this.record.id = this.#task.id;
    this.record.messages.push(noted);
    this.#addWatcher(watch(client, this.record.id, { seq: 0, items: [] }, (event) => this.#onEvent(event)));
  }

  #addWatcher(watcher: Watcher): void {
    this.watchers.push(watcher);
    this.record.watchers.push(watcher.watched);
  }

  async #send(mode: MessageMode, commands?: number): Promise<void> {
    const { text, noted } = this.#nextMessage(mode, commands);
    const { id } = await insist((options) => this.#deps.client.sendMessage(this.record.id, { text, mode }, options));
    this.record.messages.push({ ...noted, id });
  }

  async #meddleUntilRest(): Promise<Task> {
    const { client } = this.#deps;
    const { id, stops } = this.record;
    const meddling = [
      [30, () => this.#send('steer', this.#random.between(0, 1))],
      [25, () => this.#send('queue', 1)],
      [15, () => this.#push(false)],
      [
        15,
        async () => {
          const from = Date.now();
          const all = this.#random.chance(50);
          await insist((options) => client.interrupt(id, { ...options, all }));
          stops.push({ from, until: Date.now() });
        },
      ],
      [
        50,
        async () => {
          // As a browser tab opens: the timeline, then the stream from there.
          const { seq, items } = await insist((options) =>
            client.readTimeline(id, { ...options, limit: limits.pageItems }),
          );
          this.#addWatcher(watch(client, id, { seq, items }));
        },
      ],
    ] as const;
    for (const [percent, act] of this.#random.shuffle(meddling)) {
      if (!this.#random.chance(percent)) continue;
      await sleep(this.#random.between(0, 3000));
      await act();
    }
    return await this.#untilRest();
  }

  async #untilRest(): Promise<Task> {
    const { client, patienceMs } = this.#deps;
    const { id, patches } = this.record;
    const { seq } = await insist((options) => client.readTask(id, options));
    const task = await eventually(
      () => {
        if (this.#task && this.#task.seq >= seq && isAtRest(this.#task.status)) return this.#task;
        throw new Error(`The task is ${this.#task?.status} at event ${this.#task?.seq}`);
      },
      { deadlineMs: patienceMs },
    );
    // Files that could not be saved for lack of room may be saved at any moment after the rest.
    const checkpoint = task.status === 'failed' ? task.changes?.checkpoint : undefined;
    if (task.status === 'failed' && !checkpoint) return task;
    patches.push({
      seq: task.seq,
      patch: await insist(async (options) => (await client.readDiff(id, { ...options, checkpoint })).text()),
    });
    return task;
  }

  #onEvent(event: TaskEvent): void {
    this.#task &&= foldTask(this.#task, [event]);
    this.#deps.crowd.emit('event', this.record.id, event);
    const draft = { method: event.method, params: event.params };
    if (isBerthEvent(draft) && draft.method === 'request/opened') this.#answering.push(this.#answer(draft.params));
  }

  async #answer({ id: requestId, params }: PendingRequest): Promise<void> {
    const { client, seed } = this.#deps;
    const { id, name, answers } = this.record;
    const random = new Random(seed, name, 'answer', this.#answering.length);
    const decision = random.chance(80) ? 'accept' : 'decline';
    await sleep(random.between(0, 2500));
    try {
      await insist((options) => client.answerRequest(id, requestId, { decision }, options));
      answers.push({ requestId, decision, command: commandNumberIn(asText(params.command)) ?? 0 });
    } catch (error) {
      // A stop or a lost sandbox can close the request first.
      if (!(error instanceof BerthError && error.code === 'request_closed')) this.record.gaveUp = String(error);
    }
  }
}
