import type { Item, ItemOf, NewMessage, NewTask, Task } from '../../services/contract/index.ts';
import type { BerthApi } from './berth-api.ts';
import { eventually } from './eventually.ts';
import { type Model, type Step, script } from './model/index.ts';

/** Creates a task that follows a script, and waits for it to rest. */
export async function runTask(api: BerthApi, steps: Step[], options: Partial<NewTask> = {}): Promise<Task> {
  return await api.untilRest((await api.client.createTask({ prompt: script(steps), ...options })).id);
}

export async function runTurn(
  api: BerthApi,
  id: string,
  steps: Step[],
  options: Partial<NewMessage> = {},
): Promise<Task> {
  await api.client.sendMessage(id, { text: script(steps), ...options });
  return await api.untilRest(id);
}

/** Every item of a task, page by page, oldest first. */
export async function allItems(api: BerthApi, id: string): Promise<Item[]> {
  const items: Item[] = [];
  for (let before: string | null | undefined; before !== null; ) {
    const page = await api.client.readTimeline(id, { before });
    items.push(...page.items);
    before = page.next;
  }
  return items.sort((a, b) => a.seq - b.seq);
}

export async function itemsOf<T extends Item['type']>(api: BerthApi, id: string, type: T): Promise<ItemOf<T>[]> {
  return (await allItems(api, id)).filter((item): item is ItemOf<T> => item.type === type);
}

export async function lastOutput(api: BerthApi, id: string): Promise<string> {
  return (await itemsOf(api, id, 'commandExecution')).at(-1)?.aggregatedOutput ?? '';
}

/** Runs a command in a turn of its own, and gives its output. */
export async function ask(api: BerthApi, id: string, command: string): Promise<string> {
  const { status, error } = await runTurn(api, id, [{ run: command }], { approvalPolicy: 'never' });
  if (status !== 'completed') throw new Error(`The turn for "${command}" is ${status}: ${error}`);
  return await lastOutput(api, id);
}

/** Codex streams nothing that a command prints in its first moments, so this waits a little before it speaks. */
export const announce = 'sleep 0.5; echo running';

export async function untilAnnounced(api: BerthApi, id: string): Promise<void> {
  await eventually(async () => {
    const command = (await itemsOf(api, id, 'commandExecution')).at(-1);
    return command?.status === 'inProgress' && command.aggregatedOutput.includes('running');
  });
}

/** The user's messages as the model last saw them, each as its first line. */
export function lastConversation(model: Model): string[] {
  const input = model.requests.at(-1)?.body?.input;
  return (Array.isArray(input) ? input : [])
    .filter((item) => item.role === 'user')
    .map((item) => (item.content as { text: string }[])[0]?.text.split('\n')[0] ?? '')
    .filter((line) => !line.startsWith('<'));
}

export async function readPatch(api: BerthApi, id: string): Promise<string> {
  return await (await api.client.readDiff(id)).text();
}

export function postJson(api: BerthApi, path: string, body: unknown, headers = {}): Promise<Response> {
  const init = {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { 'content-type': 'application/json', ...headers },
  };
  return api.fetch(`/api/v1${path}`, init);
}
