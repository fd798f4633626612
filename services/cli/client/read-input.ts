import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { type JsonSchema, limits, type NewAttachment } from '../../contract/index.ts';
import { Exit } from './exit.ts';

async function readStandardInput(): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of process.stdin) {
    bytes += chunk.length;
    if (bytes > 4 * limits.promptCharacters)
      throw new Exit('misuse', `Standard input is over the limit of ${limits.promptCharacters} characters.`);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** Standard input is read when there are no words, or a dash among them. A pipeline's may otherwise never end. */
export async function readPrompt(given: (string | undefined)[]): Promise<string> {
  const words = given.filter((word) => word !== '-').join(' ');
  const reads = given.includes('-') || (given.length === 0 && !process.stdin.isTTY);
  const prompt = [words, reads ? await readStandardInput() : ''].filter((part) => part.trim()).join('\n\n');
  if (prompt) return prompt;
  throw new Exit('misuse', 'There is no prompt. Give it as an argument, or on standard input.');
}

function readFile(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw new Exit('misuse', `${file} cannot be read: ${(error as Error).message}.`);
  }
}

export function readImage(file: string): NewAttachment {
  return { name: basename(file), url: `data:;base64,${readFile(file).toString('base64')}` };
}

export function readSchema(file: string): JsonSchema {
  const text = new TextDecoder().decode(readFile(file));
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Exit('misuse', `${file} is not JSON: ${(error as Error).message}.`);
  }
}
