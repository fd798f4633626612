import { callsTool, type Step, speaks } from './script.ts';
import { isPoll, pollCall, toolCall } from './tool-calls.ts';
import { type InputItem, isToolOutput, type OutputItem, type RequestBody, textOf } from './wire.ts';

export interface Reply {
  /** The same for every attempt at this reply. */
  key: string;
  steps: Step[];
  /** The tool call that ends the reply. Without one, the reply ends the turn. */
  call?: OutputItem;
}

const done: Step = { say: 'Done.' };

function isFromOutside(item: InputItem): boolean {
  return item.role === 'user' || item.type === 'agent_message';
}

function splitIntoReplies(steps: Step[]): Step[][] {
  const replies: Step[][] = [[]];
  for (const step of steps) {
    replies.at(-1)?.push(step);
    if (callsTool(step)) replies.push([]);
  }
  if (!replies.at(-1)?.some(speaks)) replies.at(-1)?.push(done);
  return replies;
}

/**
 * The place in a script follows from the conversation alone, so it survives retries, restarts and resumes. A later
 * message with no script leaves an unfinished one in force, as a steer should.
 */
export function chooseReply(body: RequestBody, scriptOf: (text: string) => Step[] | undefined): Reply {
  const { input } = body;
  if (input.at(-1)?.type === 'compaction_trigger') {
    return { key: 'compaction', steps: [], call: { type: 'compaction', encrypted_content: 'A summary' } };
  }
  const start = input.findLastIndex((item) => isFromOutside(item) && scriptOf(textOf(item.content)));
  const since = input.slice(start + 1);
  if (start < 0 || since.some((item) => item.phase === 'final_answer')) return { key: 'done', steps: [done] };

  const outputs = since.filter(isToolOutput);
  const latest = outputs.at(-1);
  const poll = latest && pollCall(body, latest);
  if (poll) return { key: 'poll', steps: [{ usage: { input: 0, output: 0 } }], call: poll };

  const position = outputs.filter((output) => !isPoll(output)).length;
  const text = textOf(input[start]?.content);
  const steps = splitIntoReplies(scriptOf(text) ?? [])[position] ?? [done];
  const key = [body.prompt_cache_key, start, position, JSON.stringify(steps)].join(':');
  return { key, steps, call: toolCall(body, steps.at(-1) ?? {}) };
}
