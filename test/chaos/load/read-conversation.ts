import { isPoll } from '../../support/model/tool-calls.ts';
import { type InputItem, isToolOutput, textOf } from '../../support/model/wire.ts';
import type { Exchange } from '../record.ts';
import { commandNumberIn, printedLedgerIn, readMessage, responseNumberIn, taskNameIn } from './work.ts';

export interface Conversation {
  task: string;
  saw: Pick<Exchange, 'sawMessages' | 'sawResponses' | 'sawLedger'>;
  lastOutput: InputItem | undefined;
  /** A command that was allowed while its task slept, and that the agent has yet to ask for again. */
  allowedCommand: number | undefined;
  /** Whether the latest message asks for more commands than have run since. */
  wantsCommand: boolean;
}

/** The agent's place follows from the conversation alone, so it survives retries, resumes and rollbacks. */
export function readConversation(input: InputItem[]): Conversation {
  const textsBy = (role: string): string[] => input.map((item) => (item.role === role ? textOf(item.content) : ''));
  const said = textsBy('user');
  const outputsAfter = (index: number): number =>
    input.slice(index + 1).filter((item) => isToolOutput(item) && !isPoll(item)).length;
  const latest = said.findLastIndex((text) => taskNameIn(text));
  const allowed = said.findLastIndex((text) => text.includes('I allow it.'));
  const lastOutput = input.findLast(isToolOutput);
  const isNews = !textsBy('assistant')
    .slice(input.findLastIndex(isToolOutput) + 1)
    .some(Boolean);
  return {
    task: taskNameIn(said[latest] ?? '') ?? '',
    saw: {
      sawMessages: said.flatMap((text) => readMessage(text)?.name ?? []),
      sawResponses: textsBy('assistant').flatMap((text) => responseNumberIn(text) ?? []),
      sawLedger: isNews ? printedLedgerIn(textOf(lastOutput?.output)) : undefined,
    },
    lastOutput,
    allowedCommand: allowed >= 0 && outputsAfter(allowed) === 0 ? commandNumberIn(said[allowed] ?? '') : undefined,
    wantsCommand: outputsAfter(latest) < (readMessage(said[latest] ?? '')?.commands ?? 0),
  };
}
