import { randomBytes } from 'node:crypto';
import { createServer, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { closeServer, listen } from '../../support/index.ts';
import { refuse } from '../../support/model/play-reply.ts';
import { ReplyStream } from '../../support/model/reply-stream.ts';
import { pollCall, toolCall } from '../../support/model/tool-calls.ts';
import { errorBody, type RequestBody } from '../../support/model/wire.ts';
import { stopWithTest } from '../../support/stop-with-test.ts';
import type { Exchange } from '../record.ts';
import { type Conversation, readConversation } from './read-conversation.ts';
import { commandLine, itemIdOf, responseWords } from './work.ts';

/** `down` answers 500 until the conversation has a new message. The others spoil one response. */
export type ModelFault = 'cut' | 'hang' | 429 | 500 | 'down';

export interface ChaosModel {
  url: string;
  apiKey: string;
  /** The list that this task's exchanges are added to. */
  exchangesOf(task: string): Exchange[];
  /** Gives the name of the task whose request met the fault. */
  failNext(fault: ModelFault): Promise<string>;
}

interface Call {
  body: RequestBody;
  response: ServerResponse;
  conversation: Conversation;
  exchange: Exchange;
}

const deltaGapMs = 40;

async function answer({ body, response, conversation, exchange }: Call, cut: boolean): Promise<void> {
  const { task, lastOutput, allowedCommand, wantsCommand } = conversation;
  const { number } = exchange;
  const poll = lastOutput && pollCall(body, lastOutput);
  const command = poll ? undefined : (allowedCommand ?? (wantsCommand ? number : undefined));
  const call = command ? toolCall(body, { run: commandLine(task, command) }) : poll;
  const phase = call ? 'commentary' : 'final_answer';
  const item = { type: 'message', id: itemIdOf(number), role: 'assistant', phase, content: [] };
  const words = responseWords(number);
  const stream = new ReplyStream(response);
  await stream.send('output_item.added', { item });
  for (const delta of cut ? words.slice(0, number % words.length) : words) {
    // Each thing is noted before it is sent, since a write can reach Codex and still report a failure.
    exchange.text += delta;
    await stream.send('output_text.delta', { item_id: item.id, content_index: 0, delta });
    await sleep(deltaGapMs);
  }
  if (cut) {
    exchange.outcome = 'cut';
    return void response.socket?.end();
  }
  exchange.textFinished = true;
  await stream.finishItem({ ...item, content: [{ type: 'output_text', text: exchange.text }] });
  exchange.command = command;
  if (call) await stream.finishItem(call);
  await stream.complete();
  exchange.outcome = 'completed';
}

/**
 * The scripted model of the other tests repeats itself on a retry. This one numbers every response, so that the log
 * shows which attempt it holds, and fails when the schedule says so.
 */
export async function startChaosModel(): Promise<ChaosModel> {
  const exchanges = new Map<string, Exchange[]>();
  const armed: { fault: ModelFault; onHit(task: string): void }[] = [];
  const downFor = new Set<string>();
  let count = 0;

  function exchangesOf(task: string): Exchange[] {
    const list = exchanges.get(task) ?? [];
    exchanges.set(task, list);
    return list;
  }

  function takeFault({ task, saw }: Conversation): ModelFault | undefined {
    const place = saw.sawMessages.at(-1) ?? task;
    if (downFor.has(place)) return 500;
    const next = armed.shift();
    next?.onHit(task);
    if (next?.fault === 'down') downFor.add(place);
    return next?.fault;
  }

  async function handle(body: RequestBody, response: ServerResponse): Promise<void> {
    const conversation = readConversation(body.input);
    const blank = { text: '', textFinished: false, outcome: 'abandoned' } as const;
    const exchange: Exchange = { number: ++count, at: Date.now(), ...conversation.saw, ...blank };
    exchangesOf(conversation.task).push(exchange);
    const fault = takeFault(conversation);
    if (!fault || fault === 'cut') return await answer({ body, response, conversation, exchange }, fault === 'cut');
    exchange.outcome = fault === 'hang' ? 'hung' : 'refused';
    // A provider's error can quote the key, which gives the check for a leaked key something to find.
    const error = errorBody(`The model is unwell. Your key is ${apiKey}`, null, 'server_error');
    if (fault !== 'hang') refuse(response, fault === 429 ? 429 : 500, error);
  }

  const apiKey = `sk-test-${randomBytes(16).toString('hex')}`;
  const server = createServer({ keepAliveTimeout: 600_000 }, (request, response) => {
    json(request)
      .then((body) => handle(body as RequestBody, response))
      .catch(() => response.destroy());
  });
  const url = `http://127.0.0.1:${await listen(server)}/v1`;
  stopWithTest(() => closeServer(server));
  return { url, apiKey, exchangesOf, failNext: (fault) => new Promise((onHit) => armed.push({ fault, onHit })) };
}
