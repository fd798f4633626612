import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldTask, isAtRest, noUsage } from '../../services/contract/index.ts';
import { applyControls, moveOn } from '../../worker/codex/apply-commands.ts';
import { loseSandbox } from '../../worker/codex/close-session.ts';
import { openSession } from '../../worker/codex/handshake.ts';
import { parseLine, readLine } from '../../worker/codex/read-line.ts';
import { parseRunState } from '../../worker/codex/run-state.ts';
import { Step } from '../../worker/codex/step.ts';
import { lineKinds } from '../../worker/relay/protocol.ts';

const firstSettings = { model: null, effort: null, approvalPolicy: 'untrusted' };

/** The store, the runner and the App Server, reduced to the order in which things can happen between them. */
class World {
  task = { status: 'completed', seq: 0, error: null, pendingRequests: [], usage: noUsage, ...firstSettings };
  stored = null;
  commands = [];
  events = [];
  accepted = [];
  /** Messages whose `userMessage` the worker has been given. */
  shown = [];
  withdrawn = [];
  /** The settings that each message carries, by its id. */
  settings = new Map();
  lines = [];
  codex = null;

  get session() {
    return parseRunState(this.stored).session;
  }

  append(events) {
    this.events.push(...events);
    this.task = foldTask(
      this.task,
      events.map((event, index) => ({ ...event, seq: this.task.seq + index + 1 })),
    );
  }

  commit(action = () => {}) {
    const step = new Step(
      parseRunState(this.stored),
      this.task,
      this.commands.filter(({ sent }) => !sent),
    );
    applyControls(step);
    action(step);
    moveOn(step);
    const { sent, returned, done } = step.updates;
    this.commands = this.commands
      .map((command) => (sent.includes(command.id) ? { ...command, sent: true } : command))
      .map((command) =>
        returned.includes(command.id)
          ? { ...command, sent: false, kind: command.kind.replace('steer', 'message') }
          : command,
      )
      .filter(({ id }) => !done.includes(id));
    this.stored = JSON.stringify(step.state);
    this.append(step.events);
    const { model, effort, approvalPolicy } = this.task;
    expect({ model, effort, approvalPolicy }).toEqual(this.settingsOfDelivered());
    // Work that was lost or has failed always brings the task to rest, whatever is queued.
    if (step.events.some(({ params }) => params.message?.includes('rolled back')))
      expect(this.task).toMatchObject({ status: expect.toSatisfy(isAtRest), error: 'Lost.' });
  }

  settingsOfDelivered() {
    return Object.assign({}, firstSettings, ...this.shown.map((id) => this.settings.get(id)));
  }

  send(kind, settings = {}) {
    const id = `m${this.accepted.length}`;
    const resting = isAtRest(this.task.status);
    this.accepted.push(id);
    this.commands.push({ id, kind: resting ? 'message' : kind, body: { text: id, ...settings } });
    this.settings.set(id, settings);
    if (resting) this.append([{ method: 'task/status', params: { status: 'queued', error: null } }]);
  }

  message = () => this.send('message');
  steer = () => this.send('steer');
  loosen = () => this.send('message', { approvalPolicy: 'never', effort: 'high' });
  tighten = () => this.send('steer', { approvalPolicy: 'untrusted', effort: null });
  stopAll = () => this.stop({ all: true });

  stop(body = null) {
    const id = `stop${this.events.length}.${this.commands.length}`;
    if (this.session?.turn) this.commands.push({ id, kind: 'interrupt', body });
  }

  get waiting() {
    return this.commands.filter(({ id, sent }) => !sent && this.accepted.includes(id));
  }

  withdraw() {
    const last = this.waiting.at(-1);
    if (!last) return;
    // A client offers to withdraw only what has not been handed over.
    expect(this.paramsOf('task/messageHandedOver').findLast(({ id }) => id === last.id)?.handedOver).not.toBe(true);
    this.withdrawn.push(last.id);
    this.commands = this.commands.filter((command) => command !== last);
  }

  retry() {
    if (!isAtRest(this.task.status) || this.waiting.length === 0) return;
    expect(this.task.status).not.toBe('completed');
    this.append([{ method: 'task/status', params: { status: 'queued', error: null } }]);
  }

  paramsOf(wanted) {
    return this.events.filter(({ method }) => method === wanted).map(({ params }) => params);
  }

  answer() {
    const [request] = this.task.pendingRequests;
    if (!request) return;
    this.commands.push({ id: request.id, kind: 'answer', body: { request, decision: 'accept' } });
    this.append([{ method: 'request/resolved', params: { id: request.id, decision: 'accept' } }]);
  }

  /** The runner does the next thing that is due. */
  work() {
    this.commit();
    if (this.session?.turn?.end) {
      const { end } = this.session.turn;
      this.commit(({ state }) => Object.assign(state, { outcome: end, session: { ...state.session, turn: null } }));
      if (end.status === 'failed') expect(this.task.status).toBe('failed');
    } else if (!this.session && this.task.status === 'preparing') {
      this.codex = { taken: 0, turn: null, input: [], asking: false };
      this.commit((step) => {
        openSession(step, { id: 's', host: 'h' }, '0');
        step.session.workspace = { resumeThreadId: null, defaultModel: null };
      });
    }
  }

  save() {
    if (this.session)
      this.commit(({ session }) =>
        Object.values(session.requests).map((request) => Object.assign(request, { saved: true })),
      );
  }

  lose() {
    if (this.session) this.commit((step) => loseSandbox(step, { status: 'failed', error: 'Lost.', saved: false }));
    this.lines = [];
    this.codex = null;
  }

  read() {
    const line = this.lines.shift();
    if (this.accepted.includes(line?.params?.item?.clientId)) this.shown.push(line.params.item.clientId);
    const opened = this.paramsOf('request/opened').length;
    const answering = this.session?.turn?.answer;
    if (line) this.commit((step) => readLine(step, parseLine({ position: 0, kind: 'o', json: JSON.stringify(line) })));
    if (line?.method?.endsWith('requestApproval') && !answering)
      expect(this.paramsOf('request/opened').length > opened).toBe(this.task.approvalPolicy !== 'never');
  }

  endCodexTurn(status) {
    this.lines.push({ method: 'turn/completed', params: { threadId: 'main', turn: { id: this.codex.turn, status } } });
    Object.assign(this.codex, { turn: null, input: [], asking: false });
  }

  /** The App Server takes one line from the outbox. */
  take() {
    const { codex } = this;
    const next = codex && this.session?.outbox.find(({ number }) => number > codex.taken);
    if (!next) return;
    codex.taken = next.number;
    const { id, method, params } = JSON.parse(next.line);
    if (method === 'initialize' || method === 'thread/start')
      this.lines.push({ id, result: { thread: { id: 'main' }, model: 'm' } });
    if (method === undefined) codex.asking = false;
    if (method === 'turn/start') {
      expect(codex.turn).toBeNull();
      Object.assign(codex, { turn: id, input: [params.clientUserMessageId] });
      this.lines.push({ method: 'turn/started', params: { threadId: 'main', turn: { id } } });
    }
    if (method === 'turn/steer' && params.expectedTurnId === codex.turn) codex.input.push(params.clientUserMessageId);
    if (method === 'turn/interrupt' && params.turnId === codex.turn) this.endCodexTurn('interrupted');
  }

  /** The agent sees a message, or else finishes. */
  think() {
    if (!this.codex?.turn || this.codex.asking) return;
    const clientId = this.codex.input.shift();
    if (clientId) this.lines.push({ method: 'item/started', params: { item: { type: 'userMessage', clientId } } });
    else this.endCodexTurn('completed');
  }

  fail() {
    if (this.codex?.turn && !this.codex.asking && this.codex.input.length === 0) this.endCodexTurn('failed');
  }

  ask() {
    if (!this.codex?.turn || this.codex.asking || this.codex.input.length > 0) return;
    this.codex.asking = true;
    this.lines.push({ id: 0, method: 'item/commandExecution/requestApproval', params: { turnId: this.codex.turn } });
  }
}

const routine = ['work', 'take', 'think', 'read'];
const action = fc.oneof(
  { weight: 8, arbitrary: fc.constantFrom(...routine, 'read', 'take') },
  fc.constantFrom('message', 'steer', 'steer', 'stop', 'ask', 'ask', 'answer', 'save', 'save', 'lose'),
  fc.constantFrom('loosen', 'tighten', 'withdraw', 'stopAll', 'retry', 'retry', 'fail', 'ask'),
);

test('in any order of events, each message is shown once or withdrawn, its settings start then, and the task comes to rest', () => {
  const property = fc.property(fc.array(action, { maxLength: 200, size: 'max' }), (actions) => {
    const world = new World();
    for (const name of ['message', ...actions, 'message']) world[name]();
    for (let round = 0; round < 1000 && !isAtRest(world.task.status); round++)
      for (const name of [...routine, 'answer', 'retry']) world[name]();

    const paramsOf = (wanted) => world.paramsOf(wanted);
    expect(world.task).toMatchObject({ status: expect.toSatisfy(isAtRest), pendingRequests: [] });
    expect([...world.shown, ...world.withdrawn].sort()).toEqual(world.accepted.toSorted());
    expect(paramsOf('task/messageDropped')).toEqual([]);
    expect(
      paramsOf('request/resolved')
        .map(({ id }) => id)
        .sort(),
    ).toEqual(
      paramsOf('request/opened')
        .map(({ id }) => id)
        .sort(),
    );
    expect(world.commands).toEqual([]);
  });
  fc.assert(property, { seed: 9, numRuns: 400 });
});

test("no line from a sandbox throws, or passes as an event of Berth's own", () => {
  const methods = [
    'task/status',
    'request/opened',
    'turn/started',
    'turn/completed',
    'item/started',
    'item/completed',
    'item/commandExecution/outputDelta',
    'constructor',
  ];
  const message = fc.record(
    {
      id: fc.jsonValue({ maxDepth: 0 }),
      method: fc.constantFrom(...methods),
      params: fc.jsonValue({ maxDepth: 2 }),
      type: fc.constant('exit'),
      code: fc.constant({ toString: 1, valueOf: 1 }),
    },
    { requiredKeys: [] },
  );
  const json = fc.oneof(
    message.map((value) => JSON.stringify(value)),
    fc.string(),
    fc.constant(`{"method":"a","params":${'['.repeat(1e4)}${']'.repeat(1e4)}}`),
  );
  const property = fc.property(json, fc.constantFrom('o', 'x'), (text, kind) => {
    const step = new Step(parseRunState(null), new World().task, []);
    openSession(step, { id: 's', host: 'h' }, '0');
    readLine(step, parseLine({ position: 1, kind, json: text }));
    const own = JSON.parse(JSON.stringify(step.events)).filter(({ method }) => /^(task|request)\//.test(method));
    expect(own.filter(({ method, params }) => method !== 'task/log' || params.level !== 'warn')).toEqual([]);
  });
  fc.assert(property, { seed: 4, numRuns: 1000 });
});

test('a conversation that could not be resumed ahead is tried again by the message, and nobody is told', () => {
  const world = new World();
  const answer = (position, message) =>
    world.commit((step) =>
      readLine(step, parseLine({ position, kind: lineKinds.appServer, json: JSON.stringify(message) })),
    );
  const resumes = () => world.session.outbox.filter(({ line }) => line.includes('thread/resume'));
  world.commit((step) => {
    openSession(step, { id: 'sandbox', host: 'host' }, '0');
    Object.assign(step.session, { workspace: { resumeThreadId: 'old', defaultModel: null }, resumesAhead: true });
  });
  answer(1, { id: 'initialize', result: {} });
  answer(2, { id: 'thread', error: { message: 'No space left on device' } });
  expect([resumes().length, world.events]).toEqual([1, []]);
  world.message();
  world.commit();
  expect(resumes()).toHaveLength(2);
});
