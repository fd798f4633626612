import { asId, asNumber, asText, networkCause, type Task, type TurnOptions, taskIdOf } from '../contract/index.ts';
import { listModelChoices, menuIdOf } from '../sdk/model-choices.ts';
import { readDiffPart } from '../sdk/read-diff-part.ts';
import { answerGit } from './diff-commands.ts';
import { type History, readHistory } from './history.ts';
import { noSubAgents } from './not-offered.ts';
import { noTaskYet, OpenThread, type ThreadDeps } from './open-thread.ts';
import {
  type Params,
  RpcError,
  type Settings,
  toCollaborationMode,
  toModel,
  toOpenThread,
  toSkill,
  toThread,
  toTurn,
  workspace,
} from './protocol.ts';
import { type ReadImage, readInput, readReviewTarget, readSettings } from './read-turn.ts';

export interface ThreadsDeps extends ThreadDeps {
  readImage?: ReadImage;
  /** The settings that a new thread starts with. */
  defaults?: TurnOptions;
}

/** A handler that returns nothing is answered with an empty object. */
type Handlers = Record<string, (params: Params) => Promise<unknown>>;

const historyItems = 200;
const mostOpen = 32;
const diffBytes = 4 * 2 ** 20;

/** One connection's threads, and the calls on them. */
export class Threads {
  readonly open = new Map<string, OpenThread>();
  readonly #deps: ThreadsDeps;

  constructor(deps: ThreadsDeps) {
    this.#deps = deps;
  }

  readonly handlers: Handlers = {
    'model/list': async () => ({ data: (await listModelChoices(this.#deps.berth)).map(toModel), nextCursor: null }),
    'thread/start': (params) => this.#start(params),
    'thread/resume': (params) => this.#resume(asId(params.threadId), params),
    'thread/fork': async (params) => {
      if (params.ephemeral) throw new RpcError('Berth does not offer side conversations. Fork the task instead.');
      return await this.#resume((await this.#deps.berth.forkTask(this.#taskId(params))).id, params);
    },
    'thread/delete': async ({ threadId }) => {
      const id = asId(threadId);
      if (this.open.get(id)?.hasTask !== false) await this.#deps.berth.deleteTask(id);
      this.close(id);
    },
    'thread/prepareApprovedPlan': async ({ markdown }) => ({ prompt: `Carry out this plan:\n\n${asText(markdown)}` }),
    'thread/shellCommand': async (params) => this.#find(params).runCommand(asText(params.command)),
    'command/exec': (params) => answerGit(params, () => this.#readDiff()),
    'skills/list': async () => {
      const { skills } = await this.#deps.berth.account.readCodexImport();
      return { data: [{ cwd: workspace, skills: skills.map(toSkill), errors: [] }] };
    },
    'thread/read': async ({ threadId, includeTurns }) => {
      const { task, history } = await this.#read(asId(threadId));
      return { thread: toThread(task, includeTurns ? history.turns : []) };
    },
    'thread/turns/list': async ({ threadId, cursor, limit, sortDirection }) => {
      const { turns } = (await this.#read(asId(threadId))).history;
      const ordered = sortDirection === 'asc' ? turns : turns.toReversed();
      const from = ordered.findIndex(({ id }) => id === cursor) + 1;
      const data = ordered.slice(from, from + (asNumber(limit) ?? historyItems));
      const nextCursor = from + data.length < ordered.length ? data.at(-1)?.id : null;
      return { data, nextCursor, backwardsCursor: null };
    },
    'thread/list': (params) => this.#list(params),
    'thread/loaded/list': async () => ({ data: [...this.open.keys()], nextCursor: null }),
    'thread/unsubscribe': async ({ threadId }) => ({
      status: this.close(asId(threadId)) ? 'unsubscribed' : 'notLoaded',
    }),
    'thread/name/set': async (params) => {
      const rename = async (): Promise<Task> =>
        await this.#deps.berth.updateTask(this.#taskId(params), { title: asText(params.name) });
      const { id, title } = await rename().catch((error: unknown) => {
        this.open.get(asId(params.threadId))?.explain(error);
        throw error;
      });
      this.#deps.send({ method: 'thread/name/updated', params: { threadId: id, threadName: title } });
    },
    'thread/archive': async (params) =>
      await this.#deps.berth.updateTask(this.#taskId(params), { archived: true }).then(() => ({})),
    'thread/unarchive': async ({ threadId }) => ({
      thread: toThread(await this.#deps.berth.updateTask(asId(threadId), { archived: false })),
    }),
    'thread/settings/update': async (params) => this.#find(params).change(readSettings(params)),
    'turn/start': async (params) => ({ turn: toTurn(await this.#say(params)) }),
    'turn/steer': async (params) => ({ turnId: await this.#say(params) }),
    // The terminal UI exits if one of the next three is refused, so a notice gives the cause instead.
    'turn/interrupt': async (params) => {
      const thread = this.#find(params);
      await thread.interrupt().catch((error: unknown) => thread.explain(error));
    },
    'thread/compact/start': async (params) => {
      const thread = this.#find(params);
      await thread.compact().catch((error: unknown) => thread.explain(error));
    },
    'review/start': async (params) => {
      const thread = this.#find(params);
      const text = readReviewTarget(params.target) ?? 'Review the changes.';
      const turn = await thread.send({ text }, null, true).then(toTurn, (error: unknown) => {
        thread.explain(error);
        return toTurn(crypto.randomUUID(), 'failed', networkCause(error));
      });
      return { turn, reviewThreadId: thread.facts.id };
    },
  };

  close(id: string): boolean {
    this.open.get(id)?.close();
    return this.open.delete(id);
  }

  #taskId({ threadId }: Params): string {
    if (this.open.get(asId(threadId))?.hasTask === false) throw new RpcError(noTaskYet);
    return asId(threadId);
  }

  #find({ threadId }: Params): OpenThread {
    const thread = this.open.get(asId(threadId));
    if (!thread) throw new RpcError(`thread not found: ${asId(threadId)}. Start it or resume it first.`);
    this.open.delete(thread.facts.id);
    this.open.set(thread.facts.id, thread);
    return thread;
  }

  /** The thread that the client used last. Some calls name none. */
  get current(): OpenThread | undefined {
    return [...this.open.values()].at(-1);
  }

  async #readDiff(): Promise<string> {
    const { current } = this;
    if (!current?.hasTask) return '';
    const response = await this.#deps.berth.readDiff(current.facts.id, { brief: true });
    const { patch, nextOffset } = await readDiffPart(response, 0, diffBytes);
    if (nextOffset !== null) current.translator.warn('That is the start of the diff. berth diff prints all of it.');
    // The client may have gone to another of its threads without a call that says so.
    return this.open.size > 1 ? `Task ${current.facts.id.slice(0, 8)} ${current.facts.title}\n${patch}` : patch;
  }

  #add(thread: OpenThread): void {
    this.close(thread.facts.id);
    if (this.open.size >= mostOpen)
      throw new RpcError(`${mostOpen} threads are open on this connection, which is the limit. Unsubscribe from one.`);
    this.open.set(thread.facts.id, thread);
  }

  async #settingsOf({ model, provider, effort, approvalPolicy = 'never' }: Partial<Task>): Promise<Settings> {
    const name = menuIdOf(await listModelChoices(this.#deps.berth), { model, provider }) ?? '';
    return { model: name, effort: effort ?? undefined, approvalPolicy };
  }

  async #read(id: string): Promise<{ task: OpenThread['facts']; history: History }> {
    const thread = this.open.get(id);
    if (thread && !thread.hasTask) return { task: thread.facts, history: emptyHistory() };
    const page = await this.#deps.berth.readTimeline(id, { limit: historyItems });
    return { task: page.task, history: readHistory(page) };
  }

  async #start(params: Params): Promise<object> {
    if (params.ephemeral) throw new RpcError('Berth keeps every thread, so it has no ephemeral ones.');
    const wanted = { ...this.#deps.defaults, ...readSettings(params) };
    const [seed, now] = [crypto.randomUUID(), new Date().toISOString()];
    const facts = { id: await taskIdOf(seed), title: '', status: 'completed', createdAt: now, updatedAt: now } as const;
    const thread = new OpenThread(this.#deps, facts, await this.#settingsOf({}), emptyHistory(), {
      seed,
      cwd: asText(params.cwd),
    });
    thread.change(wanted);
    this.#add(thread);
    const answer = toOpenThread(toThread(facts), thread.settings);
    void this.#deps.inOrder(() => this.#deps.send({ method: 'thread/started', params: { thread: answer.thread } }));
    return answer;
  }

  async #resume(id: string, params: Params): Promise<object> {
    const page = await this.#deps.berth.readTimeline(id, { limit: historyItems });
    const history = readHistory(page);
    const thread = new OpenThread(this.#deps, page.task, await this.#settingsOf(page.task), history);
    thread.change(readSettings(params));
    this.#add(thread);
    thread.showUsage(page.task);
    thread.follow(page.task);
    const answer = toOpenThread(toThread(page.task, params.excludeTurns ? [] : history.turns), thread.settings);
    // A client that knows of plan mode sends it back. The turns of any other are ordinary ones.
    return { ...answer, collaborationMode: toCollaborationMode({ ...thread.settings, plan: page.task.planning }) };
  }

  async #list(params: Params): Promise<object> {
    const { cursor, limit, archived, searchTerm, sectionId, parentThreadId, ancestorThreadId, sourceKinds } = params;
    // Clients list each kind of thread separately. Every task is reported as one that a person started in an editor.
    const otherKinds = Array.isArray(sourceKinds) && sourceKinds.length > 0 && !sourceKinds.includes('vscode');
    const parent = this.open.get(asId(ancestorThreadId ?? parentThreadId));
    // The terminal UI asks twice, once for the archived ones. With no sub-agents, the empty list is the whole truth.
    if (parent?.translator.hasSubAgents && !archived) parent.explain(noSubAgents);
    if (sectionId || parentThreadId || ancestorThreadId || otherKinds) return { data: [], nextCursor: null };
    const { items, next } = await this.#deps.berth.listTasks({
      before: asText(cursor),
      limit: Math.min(asNumber(limit) ?? 25, historyItems),
      archived: archived === true,
      q: asText(searchTerm),
    });
    return { data: items.map((task) => toThread(task)), nextCursor: next, backwardsCursor: null };
  }

  /** Sends a message, and returns its turn's id. As in Codex, a message that is sent during a turn steers that turn. */
  async #say(params: Params): Promise<string> {
    const thread = this.#find(params);
    const message = await readInput(params, this.#deps.readImage);
    thread.change(readSettings(params));
    const running = message.outputSchema ? undefined : thread.translator.turnId;
    const clientId = asText(params.clientUserMessageId) || null;
    const id = await thread.send({ ...message, mode: running ? 'steer' : 'queue' }, clientId);
    return running ?? id;
  }
}

function emptyHistory(): History {
  return { turns: [], turnIds: new Map(), waiting: [], hasSubAgents: false };
}
