import { expect, test } from 'vitest';
import { eventually, makeRepo, runTask, script, sharedBerth } from '../support/index.ts';
import { openTui, slashCommands } from '../surfaces/slash-commands.ts';

const berth = sharedBerth();
const tried = Object.entries(slashCommands);
const spoilers = ['archive', 'compact', 'delete', 'init', 'rename', 'review'];
let task;

test.each(tried)('/%s works, or says that Berth does not offer it', async (name, outcome) => {
  const prompt = berth.model.teach('Make a file', [{ run: 'echo changed >a.txt' }, { say: 'Earlier answer' }]);
  task ??= await runTask(berth, [], { prompt, repo: await makeRepo() });
  const screen = await openTui(berth, task.id);
  if (spoilers.includes(name)) task = undefined;
  await screen.shows('Earlier answer');
  const [words, ...steps] = Array.isArray(outcome) ? outcome : ['', outcome];
  await screen.enter(`/${name}${words}`);
  for (const step of steps) await (typeof step === 'string' ? screen.press(...step.split(' ')) : screen.shows(step));
  expect(await screen.read()).not.toMatch(/exit code [1-9]/);
});

test('/subagents says where to find the sub-agents that a task has', async () => {
  const args = { task_name: 'helper', fork_turns: 'none', message: script([{ say: 'Helped' }]) };
  const prompt = berth.model.teach('Get help', [{ tool: { name: 'spawn_agent', args } }, { say: 'Earlier answer' }]);
  const screen = await openTui(berth, (await runTask(berth, [], { prompt })).id);
  const notices = async () => (await screen.read()).split('does not offer a view of sub-agents').length - 1;
  await eventually(notices);
  const before = await notices();
  await screen.enter('/subagents');
  await screen.shows('Select an agent to watch');
  await screen.dismiss('Select an agent to watch');
  await eventually(async () => (await notices()) > before);
});
