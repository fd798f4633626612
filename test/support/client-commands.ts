import { join } from 'node:path';
import type { BerthApi } from './berth-api.ts';
import { within } from './eventually.ts';
import { checkout, tempFolder } from './paths.ts';
import { type Env, launchBerth } from './run-berth.ts';
import type { TestProcess } from './start-process.ts';
import { stopWithTest } from './stop-with-test.ts';

export const berthCommand = [process.execPath, join(checkout, 'dist/berth.cjs')];

interface Options {
  cwd?: string;
  env?: Env;
  input?: string;
}

type Server = Pick<BerthApi, 'url' | 'token'>;

export function signedIn({ url, token }: Server): Env {
  return { BERTH_URL: url, BERTH_TOKEN: token };
}

/** Starts a client command, signed in, with a home that is not its working folder. */
export function startCommand(server: Server, args: string[], { cwd, env, input }: Options = {}): TestProcess {
  const command = launchBerth(args, { HOME: tempFolder('home'), ...signedIn(server), ...env }, { cwd });
  if (input !== undefined) command.stdin.end(input);
  stopWithTest(() => command.stop('SIGKILL').then(() => {}));
  return command;
}

export async function ended(command: TestProcess): Promise<{ code: number | null; stdout: string; stderr: string }> {
  const { code } = await within(command.exited, `${command.name} to exit`);
  return { code, stdout: command.stdout, stderr: command.stderr };
}

export function cli(server: Server, args: string[], options?: Options): ReturnType<typeof ended> {
  return ended(startCommand(server, args, options));
}

export function taskIdIn(text: string): string {
  return /[\da-f]{8}-[\da-f-]{27}/.exec(text)?.[0] ?? '';
}
