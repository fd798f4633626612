import { type ChildProcess, spawn } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { rootCertificates } from 'node:tls';
import { flowAtOnce } from './flow-at-once.ts';
import { LineSplitter } from './line-splitter.ts';
import { keepErrors } from './processes.ts';
import {
  codexAuthoritiesFile,
  codexHome,
  lineKinds,
  maxLineBytes,
  type Notice,
  quote,
  sandboxFolders,
  shellStartupFile,
} from './protocol.ts';
import { asAgent, giveToAgent } from './root.ts';
import shellStartup from './shell-startup.sh';
import type { Spool } from './spool.ts';

const fullDiskRetryMs = 1000;

function oomKills(): number {
  const file = ['/sys/fs/cgroup/memory.events', '/sys/fs/cgroup/memory/memory.oom_control'].find(existsSync);
  return Number(file && /^oom_kill (\d+)/m.exec(readFileSync(file, 'utf8'))?.[1]) || 0;
}

/** Starts `codex app-server`, and spools what it says and how it ends. */
export function startAppServer(binary: string, config: string, spool: Spool): ChildProcess {
  mkdirSync(codexHome, { recursive: true });
  writeFileSync(`${codexHome}/config.toml`, config);
  const { BASH_ENV: ofImage } = process.env;
  writeFileSync(
    shellStartupFile,
    `${ofImage ? `export BASH_ENV=${quote(ofImage)}` : 'unset BASH_ENV'}\n${shellStartup}`,
  );
  // When Codex is given a certificate authority, it loads the image's by a path that saves 30 ms on every model
  // request.
  writeFileSync(codexAuthoritiesFile, rootCertificates[0] ?? '');
  giveToAgent(codexHome, `${codexHome}/config.toml`, shellStartupFile, codexAuthoritiesFile);
  const child = spawn(binary, ['app-server'], {
    ...asAgent(),
    cwd: sandboxFolders.workspace,
    env: { CODEX_CA_CERTIFICATE: codexAuthoritiesFile, ...process.env, CODEX_HOME: codexHome },
    // A group of its own keeps a command's `kill 0` away from the relay.
    detached: true,
  });
  const notify = (notice: Notice): void => spool.append(lineKinds.notice, [Buffer.from(JSON.stringify(notice))]);
  const splitter = new LineSplitter(maxLineBytes);
  flowAtOnce(child.stdout).on('data', (chunk: Buffer) => {
    const lines: Buffer[] = [];
    for (const line of splitter.push(chunk)) {
      if (Buffer.isBuffer(line)) {
        lines.push(line);
      } else {
        spool.append(lineKinds.appServer, lines.splice(0));
        notify({ type: 'tooLong', ...line });
      }
    }
    if (lines.length > 0) spool.append(lineKinds.appServer, lines);
  });
  let retries: NodeJS.Timeout | undefined;
  spool.on('change', () => {
    if (spool.blocked === Boolean(retries)) return;
    clearInterval(retries);
    retries = spool.blocked ? setInterval(() => spool.flush(), fullDiskRetryMs) : undefined;
    if (retries) child.stdout.pause();
    else child.stdout.resume();
  });

  const stderr = keepErrors(child);
  // The exit notice below tells the worker of a write that failed.
  child.stdin.on('error', () => {});
  // A process that Codex started can hold its pipes open, and the `close` event would wait for them.
  child.on('exit', () => setTimeout(() => [child.stdout, child.stderr].map((pipe) => pipe.destroy()), 500));
  child.on('close', (code, signal) => {
    notify({ type: 'exit', code, signal, outOfMemory: signal === 'SIGKILL' && oomKills() > 0, stderr: stderr() });
  });
  return child;
}
