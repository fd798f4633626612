import { type ExecFileOptions, execFile } from 'node:child_process';

export interface RunOptions extends Pick<ExecFileOptions, 'cwd' | 'env' | 'uid' | 'gid' | 'timeout'> {
  input?: Uint8Array | string;
}

/** Runs a program to its end and gives its trimmed output. A failure carries everything that it printed. */
export function run(program: string, args: string[], { input, ...options }: RunOptions = {}): Promise<string> {
  return new Promise((resolve, reject) => {
    const settings = { maxBuffer: 256 * 1024 * 1024, timeout: 600_000, ...options };
    const child = execFile(program, args, settings, (error, stdout) => {
      if (error) reject(new Error(`${error.message}\n${stdout}`, { cause: error }));
      else resolve(stdout.trim());
    });
    // A program that exits without reading its input is judged by its exit code.
    child.stdin?.on('error', () => {}).end(input);
  });
}
