import { randomUUID } from 'node:crypto';
import { StringDecoder } from 'node:string_decoder';
import { type BerthEvent, limits, variableProblem } from '../../services/contract/index.ts';
import type { Provisioning } from '../runner/show-step.ts';
import { showStep } from '../runner/show-step.ts';
import { type Channel, ScriptError } from '../sandbox/channel.ts';
import type { Held } from './masker.ts';
import { asExports } from './quote.ts';
import { readOutcome, runUserScript, runUserScriptArguments, writeScript } from './scripts.ts';

export interface UserScript {
  step: 'setup' | 'resume';
  text: string;
  variables: Record<string, string>;
  cure: string;
}

const timeoutMs = 60 * 60_000;
const mostPrintedBytes = 1024 ** 3;
const endCharacters = 16_000;
const shellsOwn = ['_', 'PWD', 'OLDPWD', 'SHLVL', 'SHELLOPTS'];

function readVariables(dump = ''): Map<string, string> {
  return new Map(
    dump
      .split('\0')
      .map((entry) => [entry.slice(0, Math.max(entry.indexOf('='), 0)), entry.slice(entry.indexOf('=') + 1)]),
  );
}

/** Sends output to the timeline up to the limit, and then only its end, which is where a failure shows. */
async function showOutput(
  { journal, surroundings: { masker } }: Provisioning,
  id: string,
  output: AsyncIterable<Buffer>,
): Promise<void> {
  const decoder = new StringDecoder();
  const show = (delta: string): Promise<void> =>
    journal.write((step) => delta && step.emit({ method: 'task/output', params: { id, delta } } satisfies BerthEvent));
  let [shown, skipped, end] = [0, false, ''];
  let held: Held | undefined;
  try {
    for await (const chunk of output) {
      const piece = masker.maskPiece(decoder.write(chunk), held);
      held = piece.held;
      shown += piece.text.length;
      skipped ||= end.length + piece.text.length > endCharacters && shown > limits.commandOutputBytes;
      if (shown <= limits.commandOutputBytes) await show(piece.text);
      else end = (end + piece.text).slice(-endCharacters);
    }
  } finally {
    await show(`${skipped ? '\n[Some output is left out here.]\n' : ''}${end}${masker.release(held)}`);
  }
}

/** Runs a setup or resume script as a step of the timeline. Returns the variables that it exported. */
export async function runScript(
  context: Provisioning,
  channel: Channel,
  { step, text, variables, cure }: UserScript,
): Promise<Record<string, string>> {
  const id = randomUUID();
  const signal = context.calledOff;
  const job = async (): Promise<Record<string, string>> => {
    await channel.run(writeScript, [], { input: text, signal });
    const output = channel.stream(runUserScript, runUserScriptArguments, {
      input: asExports(variables),
      maxBytes: mostPrintedBytes,
      timeoutMs,
      signal,
    });
    await showOutput(context, id, output).catch((error: unknown) => {
      throw error instanceof ScriptError ? new Error(`The ${step} script was ended: ${error.message}. ${cure}`) : error;
    });
    const [ending = '', before, after] = (await channel.run(readOutcome, [], { signal })).split('\0\0');
    const [code, line = 0] = ending.trim().split('\n').map(Number);
    if (code !== 0) {
      const source = text.split('\n')[line - 1]?.trim().slice(0, 300);
      throw new Error(
        `The ${step} script failed${source ? ` at line ${line} (${source})` : ''} with exit code ${code}. ${cure}`,
      );
    }
    const old = readVariables(before);
    return Object.fromEntries(
      [...readVariables(after)].filter(
        ([name, value]) => old.get(name) !== value && !shellsOwn.includes(name) && !variableProblem(name, value),
      ),
    );
  };
  return await showStep(context, { id, step, message: `Run the ${step} script` }, job);
}
