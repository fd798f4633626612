import type { Attachment, FilledIn, JsonSchema, PendingRequest, Stop, TurnSettings } from '../../contract/index.ts';
import type { Transaction } from '../db/database.ts';
import { together } from '../db/together.ts';

/** A setting that the message leaves out stays as it is when the message is delivered. */
export interface MessageBody extends Partial<TurnSettings> {
  text: string;
  attachments?: Attachment[];
  outputSchema?: JsonSchema;
  /** The message starts a review, and its text is for the reviewer. */
  review?: boolean;
  /** The message has Codex shorten the conversation, and the model never sees its text. */
  compact?: boolean;
  /** The message starts a turn in plan mode. */
  plan?: boolean;
  /** The message goes on with the last one's work, and so keeps its output schema. */
  continues?: boolean;
}

/** A person's answer to a request. */
export interface Verdict extends FilledIn {
  decision: unknown;
}

export type Command = { id: string } & (
  | { kind: 'message' | 'steer'; body: MessageBody }
  | { kind: 'interrupt'; body: Stop | null }
  | { kind: 'answer'; body: { request: PendingRequest } & Verdict }
);

export interface CommandUpdates {
  /** These are on their way to the agent, and can no longer be withdrawn. */
  sent: string[];
  /** These were sent, but the agent never saw them. They wait again, each for a turn of its own. */
  returned: string[];
  done: string[];
}

/** Makes the task's worker read the task again. It compares this count on a timer, so a lost wake-up costs only a delay. */
export async function flagCommands(tx: Transaction, taskId: string): Promise<void> {
  await tx`update tasks set command_count = command_count + 1 where id = ${taskId}`;
}

export async function addCommand(tx: Transaction, taskId: string, { id, kind, body }: Command): Promise<void> {
  await together(
    tx`insert into commands (id, task_id, kind, body) values (${id}, ${taskId}, ${kind}, ${JSON.stringify(body)})`,
    flagCommands(tx, taskId),
  );
}

export async function moveToFront(tx: Transaction, taskId: string, id: string): Promise<void> {
  // An identity column cannot be updated, so the row is made again.
  await tx`
    with moved as (delete from commands where id = ${id} returning *)
    insert into commands (id, task_id, position, kind, body) overriding system value
    select id, task_id, (select min(position) - 1 from commands where task_id = ${taskId}), kind, body from moved`;
}

/** The commands that wait, in order. Of the messages for later turns, only the next is read. */
export async function readCommands(tx: Transaction, taskId: string): Promise<Command[]> {
  const rows = await tx<{ id: string; kind: Command['kind']; body: string }[]>`
    select id, kind, body from commands
    where task_id = ${taskId} and not sent and (kind <> 'message' or position = (
      select min(position) from commands where task_id = ${taskId} and not sent and kind = 'message'
    ))
    order by position`;
  return rows.map((row) => ({ ...row, body: JSON.parse(row.body) }));
}

export async function waitingMessageIds(tx: Transaction, taskId: string): Promise<string[]> {
  const rows = await tx<{ id: string }[]>`
    select id from commands where task_id = ${taskId} and not sent and kind in ('message', 'steer') order by position`;
  return rows.map((row) => row.id);
}

export async function updateCommands(tx: Transaction, taskId: string, updates: Partial<CommandUpdates>): Promise<void> {
  const { sent = [], returned = [], done = [] } = updates;
  // The order matters: one step can send a command and then take it back.
  if (sent.length > 0) {
    await tx`update commands set sent = true where task_id = ${taskId} and id = any(${sent}::uuid[])`;
  }
  if (returned.length > 0) {
    await tx`
      update commands set sent = false, kind = case kind when 'steer' then 'message' else kind end
      where task_id = ${taskId} and id = any(${returned}::uuid[])`;
  }
  if (done.length > 0) await tx`delete from commands where task_id = ${taskId} and id = any(${done}::uuid[])`;
}
