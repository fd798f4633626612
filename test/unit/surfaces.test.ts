import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextRun, readCron, readTimeZone } from '../../services/api/automation/cron.ts';
import { HttpProblem } from '../../services/api/http/problems.ts';
import { readDuration } from '../../services/cli/client/commands.ts';
import { plain } from '../../services/cli/client/text.ts';
import { fillTemplate, templateProblem } from '../../services/contract/index.ts';
import { Translator } from '../../services/remote/translator.ts';
import { readDiffPart } from '../../services/sdk/read-diff-part.ts';

const options = { seed: 7, numRuns: 300 };
const anyText = fc.string({ unit: 'binary' });
const madeOf = (...parts) => fc.array(fc.constantFrom(...parts)).map((each) => each.join(''));

function runsOf(cron, timeZone, from, count) {
  const runs = [new Date(from)];
  while (runs.length <= count)
    runs.push(nextRun({ cron: readCron(cron), timeZone: readTimeZone(timeZone), paused: false }, runs.at(-1)));
  return runs.slice(1).map((at) => at.toISOString().slice(5, 16));
}

test.each([
  [
    'a time that summer skips runs as soon as the clocks have changed',
    '30 2 * * *',
    'Europe/Berlin',
    '2027-03-27T00:00Z',
    ['03-27T01:30', '03-28T01:00', '03-29T00:30'],
  ],
  [
    'a time that autumn repeats runs once',
    '30 2 * * *',
    'Europe/Berlin',
    '2027-10-30T00:00Z',
    ['10-30T00:30', '10-31T00:30', '11-01T01:30'],
  ],
  ['names work in any case', '0\t9 * * Mon-FRI', 'america/new york', '2027-01-01T15:00Z', ['01-04T14:00']],
  ['7 is Sunday', '0 0 * * 7', 'UTC', '2027-01-01T00:00Z', ['01-03T00:00']],
  ['a day and a weekday each count', '0 0 2 * mon', 'UTC', '2027-01-01T00:00Z', ['01-02T00:00', '01-04T00:00']],
  ['a nickname works', '@Daily', 'Asia/Kolkata', '2027-01-01T00:00Z', ['01-01T18:30']],
])('cron: %s', (_name, cron, timeZone, from, runs) => {
  expect(runsOf(cron, timeZone, from, runs.length)).toEqual(runs);
});

test.each([
  ['* * * *', '4 fields'],
  ['* * * * * *', '6 fields'],
  ['0 0 30 2 *', 'never comes'],
  ['0 24 * * *', 'hour'],
  ['@reboot', 'cannot be read'],
])('cron: %s is refused', (cron, cause) => expect(() => readCron(cron)).toThrow(cause));

test('cron: a line is refused, or its next run is ahead, also while the clocks change', () => {
  const field = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom('*', '*', '2', '*/2', '1-3') },
    madeOf('*', '/', '-', ',', '0', '3', 'L', '#', ':'),
  );
  const moment = fc
    .tuple(fc.constantFrom('2027-03-28', '2027-10-31'), fc.nat(180))
    .map(([day, minutes]) => new Date(Date.parse(day) + minutes * 60_000));
  const property = fc.property(fc.array(field, { minLength: 5, maxLength: 5 }), moment, (fields, after) => {
    let cron;
    try {
      cron = readCron(fields.join(' '));
    } catch (error) {
      return error instanceof HttpProblem;
    }
    expect(+nextRun({ cron, timeZone: 'Europe/Berlin', paused: false }, after)).toBeGreaterThan(+after);
  });
  fc.assert(property, options);
});

test("a template takes a payload's own fields, and what they hold stays text", () => {
  const property = fc.property(madeOf('{{', '}}', 'a', '.', '$&', '?'), (text) => {
    expect(fillTemplate('<{{ a.0 }}{{b?}}>', { a: [text] }, 1000)).toEqual({ value: `<${text}>` });
    if (!templateProblem(text)) expect(fillTemplate(text, 'x', 1000).value ?? '').not.toContain('{{');
  });
  fc.assert(property, options);
  expect(fillTemplate('{{.}} {{n}} {{z}}', { n: 0, z: null }, 100)).toEqual({ value: '{"n":0,"z":null} 0 ' });
  expect(fillTemplate('{{constructor}}', {}, 100)).toHaveProperty('problem');
});

test('a duration is read as people write it', () => {
  expect(['90', '90s', '1.5m', '1m 30S', '1 min 30 secs', '90000ms'].map(readDuration)).toEqual(Array(6).fill(90_000));
  for (const text of ['', '0', '-1', '1x', '1m30', 'm', '1.2.3', '25d'])
    expect(() => readDuration(text)).toThrow('Give a time');
});

test('no text can give a terminal a command', () => {
  const property = fc.property(
    fc.oneof(anyText, madeOf('\x1b', '[', ']', '2J', '\x07', '\x9b', '\r', '\n', '\u202e')),
    (text) => {
      expect(plain(text)).not.toMatch(/[^\P{Cc}\n\t]|\u202e/u);
    },
  );
  fc.assert(property, options);
});

test("a diff's parts join up to the whole, wherever its lines end", async () => {
  const property = fc.asyncProperty(
    fc.array(fc.tuple(fc.constantFrom('a', 'ü', '😀', '\n'), fc.nat(20_000)), { maxLength: 5 }),
    async (runs) => {
      const patch = runs.map(([sign, count]) => sign.repeat(count)).join('');
      const parts = [{ patch: '', nextOffset: 0 }];
      while (parts.at(-1).nextOffset !== null)
        parts.push(await readDiffPart(new Response(patch), parts.at(-1).nextOffset, 16_000));
      expect(parts.map((part) => part.patch).join('') === patch).toBe(true);
    },
  );
  await fc.assert(property, { ...options, numRuns: 60 });
});

test("whatever a log holds, a remote client's turns begin and end in pairs, and it hears only of its thread", () => {
  const id = fc.constantFrom('a', 'b');
  const ofCodex = fc.record({
    method: fc.constantFrom(
      'turn/started',
      'turn/completed',
      'item/started',
      'account/updated',
      'thread/deleted',
      'fs/changed',
    ),
    params: fc.record({
      threadId: id,
      turn: fc.record({ id }),
      item: fc.record({ type: fc.constant('userMessage'), clientId: id }),
    }),
  });
  const ofBerth = fc.record({
    method: fc.constantFrom('task/message', 'task/messageDropped', 'task/status', 'request/opened'),
    params: fc.record({
      id,
      status: fc.constantFrom('queued', 'running', 'failed'),
      method: fc.constant('ask'),
      params: fc.constant({}),
    }),
  });
  const property = fc.property(fc.array(fc.oneof(ofCodex, ofBerth), { maxLength: 40, size: 'max' }), (events) => {
    const sent = [];
    const translator = new Translator(
      { id: 'task' },
      { turns: [], turnIds: new Map(), waiting: [], hasSubAgents: false },
      (each) => sent.push(each),
    );
    for (const event of [...events, { method: 'task/status', params: { status: 'completed' } }]) translator.take(event);
    expect(
      sent.map(({ method, params }) => (method.startsWith('turn/') ? `${method[5]}(${params.turn.id})` : '')).join(''),
    ).toMatch(/^(s(\([\w-]+\))c\2)*$/);
    expect(
      sent.filter(({ method, params }) => params.threadId !== 'task' || /^(account|fs)|deleted/.test(method)),
    ).toEqual([]);
  });
  fc.assert(property, options);
});
