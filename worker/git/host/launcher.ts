// Node starts a program by copying its whole process, which for a worker takes several times longer than most git
// commands do, and holds up every task meanwhile. So a few small shells are kept, and they start git instead.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import type { Socket } from 'node:net';
import { quote } from '../../relay/protocol.ts';

/** A command's input is part of the shell's script, so only this much of it can go through a launcher. */
export const mostLaunchedBytes = 32 * 1024;
const mostIdle = 4;

export interface Command {
  words: string[];
  env: NodeJS.ProcessEnv;
  input: Buffer;
  /** The highest exit code that counts as success. */
  mostCode: number;
}

const idle = new Set<Launcher>();

/** A shell that runs one command at a time. If a command fails, the shell exits with its code. */
export class Launcher {
  /** It leads a process group, which its commands are in. */
  readonly child: ChildProcessWithoutNullStreams = spawn('/bin/sh', [], { env: {}, cwd: '/', detached: true });
  readonly #output: AsyncIterator<Buffer>;

  private constructor() {
    const forget = (): boolean => idle.delete(this);
    // The listener comes first. With no file descriptors left the child has no pipes, and its error comes a tick later.
    this.child.on('error', forget).on('exit', forget).stdin.on('error', forget);
    this.#output = this.child.stdout[Symbol.asyncIterator]();
  }

  static take(): Launcher {
    const [launcher = new Launcher()] = idle;
    idle.delete(launcher);
    launcher.#keepNodeAlive('ref');
    return launcher;
  }

  /** Yields the command's output, and returns whether it succeeded. Only then may the launcher be given back. */
  async *run({ words, env, input, mostCode }: Command): AsyncGenerator<Buffer, boolean> {
    // No repository can hold this, so it can only mean the end of the output.
    const end = randomBytes(16).toString('hex');
    const variables = Object.entries(env).flatMap(([name, value]) =>
      value === undefined ? [] : `${name}=${quote(value)}`,
    );
    const octal = (character: string): string => `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`;
    const source = input.length > 0 ? `printf '${input.toString('latin1').replace(/\W/g, octal)}' |` : '</dev/null';
    const command = [source, ...variables, ...words.map(quote)].join(' ');
    this.child.stdin.write(`${command}; code=$?; [ $code -le ${mostCode} ] || exit $code; printf ${end}\n`);
    for (let held: Buffer = Buffer.alloc(0); ; ) {
      const { done, value } = await this.#output.next();
      if (done) {
        yield held;
        return false;
      }
      const bytes = Buffer.concat([held, value]);
      held = bytes.subarray(-end.length);
      if (bytes.length > end.length) yield bytes.subarray(0, -end.length);
      if (held.toString('latin1') === end) return true;
    }
  }

  giveBack(): void {
    this.#keepNodeAlive('unref');
    if (idle.size < mostIdle && this.child.stdin.writable) idle.add(this);
    else this.child.stdin.end();
  }

  #keepNodeAlive(method: 'ref' | 'unref'): void {
    const { stdin, stdout, stderr } = this.child;
    for (const handle of [this.child, stdin, stdout, stderr] as Socket[]) handle[method]();
  }
}
