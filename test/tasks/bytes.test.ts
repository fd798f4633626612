import { expect, test } from 'vitest';
import { limits } from '../../services/contract/index.ts';
import { allItems, itemsOf, runTask, script, sharedBerth } from '../support/index.ts';

const berth = sharedBerth();
const awkward = 'a\u2028b\u2029c\rd\u0000e😀f';

test('a prompt with separators, NUL and a lone surrogate is stored and streamed whole', async () => {
  const prompt = `Title\u0000 with \ud800 in it\n${awkward}\udc00`;
  const task = await runTask(berth, [], { prompt });

  expect(task).toMatchObject({ status: 'completed', title: 'Title with \ufffd in it' });
  expect((await berth.readEvents(task.id))[0]).toMatchObject({ method: 'task/message', params: { text: prompt } });
  expect(await itemsOf(berth, task.id, 'userMessage')).toMatchObject([{ text: prompt, status: 'completed' }]);
  expect(berth.model.requests.at(-1).body.input.at(-1).content[0].text).toBe(prompt.toWellFormed());
});

test('an answer with the same, and an emoji split across two deltas, arrives whole', async () => {
  const task = await runTask(berth, [{ deltas: [awkward, '\ud83d', '\ude00', ' and \ud800 alone'] }]);
  expect(task.status).toBe('completed');
  expect(await itemsOf(berth, task.id, 'agentMessage')).toMatchObject([
    { text: `${awkward}😀 and \ufffd alone`, status: 'completed' },
  ]);
});

test("a command's output keeps them too, with an emoji split across two reads", async () => {
  const print = String.raw`sleep 0.3; printf 'a\342\200\250b\342\200\251c\rd\000e\360\237'; sleep 0.3; printf '\230\200f'`;
  const task = await runTask(berth, [{ run: print }]);
  expect(await itemsOf(berth, task.id, 'commandExecution')).toMatchObject([
    { aggregatedOutput: awkward, outputTruncated: false },
  ]);
});

test.each([
  ['200 MB of lines', 'yes a line of output | head -c 200000000'],
  ['one line of 50 MB', "head -c 50000000 /dev/zero | tr '\\0' x"],
  ['3 MB of NUL', 'head -c 3000000 /dev/zero'],
])('a command that prints %s is cut, and says so', async (_, command) => {
  const task = await runTask(berth, [{ run: `sleep 0.3; ${command}` }, { say: 'Still here' }]);

  expect(task.status).toBe('completed');
  const [item] = await itemsOf(berth, task.id, 'commandExecution');
  expect(item).toMatchObject({ status: 'completed', outputTruncated: true });
  expect(item.aggregatedOutput.length).toBeLessThan(limits.commandOutputBytes + 1000);
  const deltas = (await berth.readEvents(task.id)).filter(({ method }) => method.endsWith('outputDelta'));
  expect(deltas.map(({ params }) => params.delta).join('').length).toBeLessThanOrEqual(limits.commandOutputBytes);
});

test('the longest prompt reaches the model whole', async () => {
  const prompt = 'é'.repeat(limits.promptCharacters - 1).concat('😀');
  const task = await runTask(berth, [], { prompt });
  expect(task.status).toBe('completed');
  expect(berth.model.requests.some(({ body }) => body.input.at(-1).content?.[0].text === prompt)).toBe(true);
});

test('in mid-answer, the timeline holds every delta up to its seq', async () => {
  const deltas = Array.from({ length: 3000 }, (_, index) => `${index} `);
  const { id } = await berth.client.createTask({
    prompt: script([{ deltas: [...deltas, { hold: 'middle' }, 'end'] }]),
  });
  await berth.readEvents(id, { until: ({ params }) => params.delta === '2999 ' });
  expect((await allItems(berth, id)).at(-1)).toMatchObject({ status: 'inProgress', text: deltas.join('') });
  berth.model.release('middle');
  await berth.untilRest(id);
});
