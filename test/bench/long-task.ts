import type { EventDraft } from '../../services/contract/index.ts';
import { connectDatabase } from '../../services/store/db/database.ts';
import { appendEvents } from '../../services/store/tasks/append-events.ts';
import { lockTask } from '../../services/store/tasks/task-row.ts';
import { type Berth, runTask } from '../support/index.ts';

const turnsPerCommit = 100;

/** A prompt, three commands, and an answer in Markdown, in as many events as asked. */
export function turn(number: number | 'last', threadId: string, events: number): EventDraft[] {
  const turnId = `turn-${number}`;
  const at = (method: string, params: object): EventDraft => ({ method, params: { threadId, turnId, ...params } });
  const id = crypto.randomUUID();
  const text = `Answer ${number}: the test now waits for the **form**, and not for the clock.\n\n- \`time.js\` had no other user.\n- Both tests pass.\n\n\`\`\`js\nawait untilReady(page, '#email');\n\`\`\``;
  const commands = [0, 1, 2].map((index) => ({
    type: 'commandExecution',
    id: `command-${index}`,
    command: 'npm test',
    aggregatedOutput: 'ok\n'.repeat(20),
    exitCode: 0,
  }));
  return [
    { method: 'task/message', params: { id, text: `Prompt ${number}`, mode: 'queue', queued: false } },
    at('item/completed', { item: { type: 'userMessage', id, clientId: id } }),
    ...commands.map((item) => at('item/completed', { item })),
    at('item/started', { item: { type: 'agentMessage', id: 'answer', text: '' } }),
    ...Array.from({ length: events - 8 }, () => at('item/agentMessage/delta', { itemId: 'answer', delta: 'word ' })),
    at('item/completed', { item: { type: 'agentMessage', id: 'answer', text } }),
    at('turn/completed', { turn: { id: turnId, status: 'completed', durationMs: 38_000 } }),
  ];
}

/** A real task, whose log is then grown through the store to a multiple of 100 events, in turns of 100. */
export async function makeLongTask(berth: Berth, events: number): Promise<string> {
  const { id, threadId = '' } = await runTask(berth, []);
  const sql = connectDatabase(berth.databaseUrl ?? '');
  const append = (drafts: (seq: number) => EventDraft[]): Promise<unknown> =>
    sql.begin(async (tx) => {
      const task = await lockTask(tx, id);
      await appendEvents(tx, task, drafts(task.seq));
    });
  for (let done = 1; done < events / 100; done += turnsPerCommit) {
    const count = Math.min(turnsPerCommit, events / 100 - done);
    await append(() => Array.from({ length: count }, (_, index) => turn(done + index, threadId, 100)).flat());
  }
  await append((seq) => turn('last', threadId, events - seq));
  await sql`analyze`;
  await sql.end();
  return id;
}
