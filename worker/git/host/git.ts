import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { appendFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { attempt } from '../../../services/contract/index.ts';
import { Launcher, mostLaunchedBytes } from './launcher.ts';

export interface GitOptions {
  input?: AsyncIterable<Buffer> | Buffer | string;
  signal?: AbortSignal;
  /** Lets git read the host's settings, for its credential helpers and proxies. Only calls to a remote set this. */
  remote?: boolean;
  /** Accepts exit code 1, for commands such as `grep` that use it as an answer. */
  mayFail?: boolean;
  /** Each is `name=value`. */
  settings?: string[];
  variables?: Record<string, string>;
}

/** The message is git's own. */
export class GitError extends Error {}

/** Git streams a file over this size where it can, and makes no deltas of it. */
export const largeFileBytes = 16 * 2 ** 20;
/** These keep git's memory from growing with the size of a file or a pack. `preamble.sh` repeats them. */
export const memorySettings = [
  `core.bigFileThreshold=${largeFileBytes}`,
  'core.packedGitWindowSize=8m',
  'core.packedGitLimit=64m',
  'core.deltaBaseCacheLimit=32m',
  'pack.windowMemory=32m',
  'pack.deltaCacheSize=32m',
];

const keptErrorCharacters = 2000;
/** A shell's exit code for a program that it cannot find. */
const notFoundCode = 127;
const timeoutMs = 30 * 60_000;
const keptVariables = /^GIT_(SSH|SSL|ASKPASS|PROXY|CONFIG|EXEC_PATH|HTTP)/;
const settings = [
  'gc.auto=0',
  'maintenance.auto=false',
  'core.hooksPath=/dev/null',
  'http.lowSpeedLimit=1',
  'http.lowSpeedTime=120',
  ...memorySettings,
];

function environment(remote: boolean): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !name.startsWith('GIT_') || keptVariables.test(name),
  );
  const own = { LC_ALL: 'C', GIT_TERMINAL_PROMPT: '0', GIT_ALLOW_PROTOCOL: 'https:http:ssh:git:file' };
  return remote
    ? { ...Object.fromEntries(inherited), ...own }
    : { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: '/dev/null', ...own };
}

/** Runs git in one of the worker's own bare repositories, never in one that a sandbox could write. */
export async function* streamGit(gitDir: string, args: string[], options: GitOptions = {}): AsyncGenerator<Buffer> {
  const { input = '', signal, remote } = options;
  signal?.throwIfAborted();
  const flags = [...settings, ...(options.settings ?? [])].flatMap((setting) => ['-c', setting]);
  const words = [...flags, `--git-dir=${gitDir}`, ...args];
  const env = { ...environment(remote ?? false), ...options.variables };
  const mostCode = options.mayFail ? 1 : 0;
  const isSmall = (typeof input === 'string' || Buffer.isBuffer(input)) && input.length <= mostLaunchedBytes;
  // A call to a remote can leave a helper running, which would write into the next command's output.
  const launcher = isSmall && remote === undefined && !words.join().includes('\0') ? Launcher.take() : undefined;
  // With no terminal, ssh cannot stop to ask a question. The group lets one signal end git's helpers too.
  const child = launcher?.child ?? spawn('git', words, { env, cwd: '/', detached: true });
  let failure: unknown;
  let stderr = '';
  const stop = (reason?: unknown): void => {
    failure ??= reason;
    const { pid, exitCode, signalCode } = child;
    // macOS refuses to signal a group whose processes have all ended, even before Node has heard of that.
    if (pid && exitCode === null && signalCode === null) attempt(() => process.kill(-pid), false);
  };
  const abort = (): void => stop(signal?.reason);
  const timer = setTimeout(
    () => stop(new GitError(`git ${args[0]} took over ${timeoutMs / 60_000} minutes`)),
    timeoutMs,
  );
  signal?.addEventListener('abort', abort);
  let onClose = (_code: number | null): void => {};
  const exit = new Promise<number | null>((resolve) => {
    onClose = resolve;
  });
  const onError = (error: Error): void => stop(new Error(`The worker cannot run git: ${error.message}. Install git.`));
  const onStderr = (more: string): void => {
    stderr = (stderr + more).slice(-keptErrorCharacters);
  };
  child.on('close', onClose).on('error', onError).stderr.setEncoding('utf8').on('data', onStderr);
  const source = launcher ? undefined : Readable.from(input, { objectMode: false }).on('error', stop);
  // Git's exit code says why it stopped reading.
  source?.pipe(child.stdin).on('error', () => {});
  let isDone = false;
  try {
    if (launcher)
      isDone = yield* launcher.run({ words: ['git', ...words], env, input: Buffer.from(input as string), mostCode });
    else yield* child.stdout;
    const code = isDone ? 0 : await exit;
    if (launcher && code === notFoundCode) onError(new Error('it is not on the PATH'));
    if (failure) throw failure;
    if (code !== null && code <= mostCode) return;
    const said = stderr.replace(/^(fatal|error): /gm, '').replace(/\s+/g, ' ');
    throw new GitError(said.trim() || `git ${args[0]} failed`);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
    source?.destroy();
    if (launcher && isDone && !failure) {
      child.off('close', onClose).off('error', onError).stderr.off('data', onStderr);
      launcher.giveBack();
    } else {
      stop();
      child.stdout.destroy();
    }
  }
}

/** Gives a short stream as one buffer, with which git starts sooner. A longer one is passed on whole. */
export async function holdIfSmall(stream: AsyncIterable<Buffer>): Promise<Buffer | AsyncIterable<Buffer>> {
  const source = stream[Symbol.asyncIterator]();
  let held = Buffer.alloc(0);
  while (held.length <= mostLaunchedBytes) {
    const { done, value } = await source.next();
    if (done) return held;
    held = Buffer.concat([held, value]);
  }
  return (async function* (): AsyncGenerator<Buffer> {
    try {
      yield held;
      yield* { [Symbol.asyncIterator]: () => source };
    } finally {
      await source.return?.();
    }
  })();
}

export async function git(gitDir: string, args: string[], options?: GitOptions): Promise<string> {
  return (await text(streamGit(gitDir, args, options))).trimEnd();
}

/** Runs git, and gives its output line by line. */
export function gitLines(gitDir: string, args: string[], options?: GitOptions): AsyncIterable<string> {
  return createInterface({ input: Readable.from(streamGit(gitDir, args, options)) });
}

export async function hasObjects(gitDir: string, ids: string[]): Promise<boolean> {
  return !(await git(gitDir, ['cat-file', '--batch-check'], { input: asLines(ids) })).includes('missing');
}

/** Each of `revisions` names an object to send, or, with `^` before it, one that the receiver has. */
export function packObjects(
  gitDir: string,
  revisions: string[],
  signal?: AbortSignal,
  settings?: string[],
): AsyncIterable<Buffer> {
  const args = ['pack-objects', '--quiet', '--revs', '--delta-base-offset', '--stdout'];
  return streamGit(gitDir, args, { input: asLines(revisions), signal, settings });
}

export function isAncestor(gitDir: string, commit: string, of: string): Promise<boolean> {
  return git(gitDir, ['merge-base', '--is-ancestor', commit, of]).then(
    () => true,
    () => false,
  );
}

export function asLines(lines: string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}

export const emptyTree = '4b825dc642cb6eb9a060e54bf8d69288fbee4904';

/** Reads the commits at which a shallow clone's history stops, one to a line. It is empty for any other repository. */
export async function readShallow(gitDir: string): Promise<string> {
  const path = join(gitDir, 'shallow');
  return existsSync(path) ? await readFile(path, 'utf8') : '';
}

export async function writeShallow(gitDir: string, commits: string): Promise<void> {
  if (commits) await appendFile(join(gitDir, 'shallow'), commits);
}
