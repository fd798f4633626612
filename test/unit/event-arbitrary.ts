import fc from 'fast-check';

const turnId = fc.constantFrom('t1', 't2');
const itemId = fc.constantFrom('a', 'b', 'c\u0000', '\ud800');
const messageId = fc.constantFrom('m1', 'm2');
const text = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 6 }),
  fc.constantFrom('\u0000', '\udc00', '"\\{,}', 'NULL'),
);
const type = fc.constantFrom(
  'agentMessage',
  'reasoning',
  'commandExecution',
  'fileChange',
  'userMessage',
  'log',
  'somethingNew',
);
const event = (method, params) =>
  fc.record(
    { method: fc.constantFrom(...[method].flat()), params: fc.record(params, { noNullPrototype: true }) },
    { noNullPrototype: true },
  );

const deltas = [
  'item/agentMessage/delta',
  'item/commandExecution/outputDelta',
  'item/reasoning/summaryTextDelta',
  'item/reasoning/textDelta',
];
const codexMethods = [
  ...deltas,
  'item/started',
  'item/completed',
  'turn/completed',
  'turn/plan/updated',
  'error',
  'item/fileChange/patchUpdated',
];

/** Events over a few ids, so that they meet, in any order, and now and then of any shape. */
export const eventDraft = fc
  .oneof(
    {
      weight: 5,
      arbitrary: event(deltas, { turnId, itemId, delta: text, summaryIndex: fc.integer({ min: -1, max: 2 }) }),
    },
    {
      weight: 4,
      arbitrary: event(['item/started', 'item/completed'], {
        turnId,
        item: fc.record({ type, id: itemId, clientId: messageId, text }),
      }),
    },
    event('turn/completed', { turn: fc.record({ id: turnId, status: fc.constantFrom('completed', 'failed') }) }),
    event('error', { turnId, willRetry: fc.boolean() }),
    event('task/message', { id: messageId, text, mode: fc.constant('queue'), queued: fc.boolean() }),
    event('task/messageDelivered', { id: messageId, threadId: turnId, turnId }),
    event('task/checkpoint', { turnId, changes: fc.constant(null), turnChanges: fc.record({ files: fc.nat(2) }) }),
    event('task/status', { status: fc.constantFrom('running', 'completed'), error: fc.option(text) }),
    event('task/log', {
      id: fc.constantFrom('x', 'y'),
      level: fc.constant('info'),
      message: text,
      state: fc.constantFrom('running', 'done'),
    }),
    fc.record({ method: fc.constantFrom(...codexMethods), params: fc.jsonValue({ maxDepth: 2 }) }),
  )
  .map((draft) => JSON.parse(JSON.stringify(draft)));

export const numbered = (drafts) =>
  drafts.map((draft, index) => ({ ...draft, seq: index + 1, at: '2026-01-01T00:00:00.000Z' }));
