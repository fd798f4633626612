import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Reply } from './choose-reply.ts';
import type { Gates } from './gates.ts';
import { newId, ReplyStream } from './reply-stream.ts';
import { type Gate, type Step, speaks } from './script.ts';
import { errorBody } from './wire.ts';

/** What became of a request. `abandoned` means that the client went away first. */
export interface ModelResponse {
  outcome: 'completed' | 'cut' | 'refused' | 'abandoned';
  status: number;
  /** The message text that was sent. */
  text: string;
}

interface Stage {
  response: ServerResponse;
  gates: Gates;
  record: ModelResponse;
  /** From 1. */
  attempt: number;
}

function split(text: string, chunks: number): string[] {
  const points = [...text];
  const edge = (index: number): number => Math.round((index * points.length) / chunks);
  return Array.from({ length: chunks }, (_, index) => points.slice(edge(index), edge(index + 1)).join(''));
}

async function reason(stream: ReplyStream, text: string): Promise<void> {
  const item = { type: 'reasoning', id: newId('rs'), summary: [] };
  const place = { item_id: item.id, summary_index: 0 };
  await stream.send('output_item.added', { item });
  await stream.send('reasoning_summary_part.added', { ...place, part: { type: 'summary_text', text: '' } });
  for (const delta of text.split(/(?<= )/)) await stream.send('reasoning_summary_text.delta', { ...place, delta });
  await stream.send('reasoning_summary_text.done', { ...place, text });
  await stream.finishItem({ ...item, summary: [{ type: 'summary_text', text }] });
}

/** With `cut`, the message stops after that many deltas and is never finished. */
async function speak(stream: ReplyStream, step: Step, phase: string, stage: Stage, cut?: number): Promise<void> {
  const item = { type: 'message', id: newId('msg'), role: 'assistant', phase, content: [] };
  const parts: (string | Gate)[] = step.deltas ?? split(step.say ?? '', step.chunks ?? 1);
  const sent: string[] = [];
  await stream.send('output_item.added', { item });
  // A timer fires late, so the pace is kept by the clock.
  let dueAt = performance.now();
  for (const part of parts) {
    if (typeof part !== 'string') {
      await stage.gates.pass(part.hold);
      dueAt = performance.now();
      continue;
    }
    if (sent.length === cut) break;
    if (sent.length > 0 && step.gapMs) dueAt += step.gapMs;
    if (dueAt > performance.now()) await sleep(dueAt - performance.now());
    const delta = part.replace('<now>', () => String(performance.timeOrigin + performance.now()));
    await stream.send('output_text.delta', { item_id: item.id, content_index: 0, delta });
    sent.push(delta);
    stage.record.text += delta;
  }
  if (cut === undefined) await stream.finishItem({ ...item, content: [{ type: 'output_text', text: sent.join('') }] });
}

export function refuse(response: ServerResponse, status: number, body: unknown, headers = {}): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  response.end(typeof body === 'string' ? body : JSON.stringify(body));
}

/** Acts out a reply, and notes what happened in `stage.record`. */
export async function playReply({ steps, call }: Reply, stage: Stage): Promise<void> {
  const { response, record } = stage;
  const stream = new ReplyStream(response);
  const finalAnswer = call ? undefined : steps.findLast(speaks);
  for (const step of steps) {
    const { hang, fail, cut }: Step = stage.attempt <= (step.times ?? Infinity) ? step : {};
    if (step.hold) await stage.gates.pass(step.hold);
    if (hang) return;
    if (fail) {
      record.outcome = 'refused';
      const body = step.body ?? errorBody(`Scripted failure with status ${fail}`, null, 'scripted_error');
      return refuse(response, fail, body, step.headers);
    }
    if (step.item) await stream.finishItem(step.item);
    if (step.reason) await reason(stream, step.reason);
    if (speaks(step)) await speak(stream, step, step === finalAnswer ? 'final_answer' : 'commentary', stage, cut);
    if (cut !== undefined) {
      await stream.open();
      record.outcome = 'cut';
      return void response.socket?.end();
    }
  }
  if (call) await stream.finishItem(call);
  await stream.complete(steps.findLast((step) => step.usage)?.usage);
  record.outcome = 'completed';
}
