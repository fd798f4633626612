// In a sandbox with a full root the relay is root, and all that it starts for the agent runs as the agent.

import { type SpawnOptions, spawn } from 'node:child_process';
import { chmodSync, chownSync, existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openGlobalFolders } from './global-folders.ts';
import {
  agentId,
  forgeProgram,
  type Machine,
  quote,
  type RootKind,
  sandboxFolders,
  sudoProgram,
  sudoSocket,
} from './protocol.ts';
import launchSudo from './sudo/launch.sh';

const toolkit = fileURLToPath(new URL('.', import.meta.url));
/** In a container the toolkit's Node runs under a loader of its own. */
const node = existsSync(`${toolkit}runtime`)
  ? [`${toolkit}berth-relay`, '--library-path', `${toolkit}lib`, `${toolkit}runtime`]
  : [process.execPath];
/** `sudo` runs Node through this link, so that it is not taken for one of the relay's own processes. */
const sudoRuntime = `${sandboxFolders.state}/libexec/sudo`;
const sudoCommand = [sudoRuntime, ...node.slice(1), `${toolkit}sudo.mjs`];
const forgeRuntime = `${sandboxFolders.state}/libexec/forge`;
const forgeCommand = [forgeRuntime, ...node.slice(1), `${toolkit}forge.mjs`];
const preparedMark = `${sandboxFolders.state}/machine-prepared`;

const isRoot = (): boolean => process.getuid?.() === 0;

/** Options for `spawn` that make the child the agent. A change from root to another user drops every capability. */
export function asAgent(): Pick<SpawnOptions, 'uid' | 'gid'> {
  return isRoot() ? { uid: agentId, gid: agentId } : {};
}

/** Makes the agent the owner of what the relay has written for it. */
export function giveToAgent(...paths: string[]): void {
  if (isRoot()) for (const path of paths) chownSync(path, agentId, agentId);
}

/** Gives the words to put before a command so that it has the sandbox's fullest rights, if the relay lacks them. */
export function rootPrefix(kind: RootKind | undefined): string[] {
  // The user keeps its number, so files keep their owner, and it gains the right to read and write all of them.
  return kind === 'single-user' ? ['/usr/bin/unshare', '--map-current-user', '--keep-caps', '--'] : [];
}

function sudoScript({ root, limitation }: Machine): string {
  const words = [root, limitation ?? '', ...sudoCommand, root];
  return `#!/bin/sh\nset -- ${words.map(quote).join(' ')} "$@"\n${launchSudo}`;
}

/** Each caller gets a process of its own, so that nothing it does can stall or end the relay. */
function serveSudo(): void {
  rmSync(sudoSocket, { force: true });
  const [program = '', ...args] = sudoCommand;
  createServer({ pauseOnConnect: true }, (socket) => {
    const options: SpawnOptions = { cwd: '/', env: {}, stdio: [socket, 'ignore', 'ignore'], detached: true };
    spawn(program, [...args, 'serve'], options).on('error', () => {});
    socket.destroy();
  }).listen({ path: sudoSocket, readableAll: true, writableAll: true });
}

/** This runs once for each disk, so that it never undoes what the agent does to these files later. */
export function prepareDisk(machine: Machine | undefined): void {
  if (!machine || machine.root === 'none' || existsSync(preparedMark)) return;
  // An image's own `sudo` needs the set-user-ID bit, which has no effect here.
  for (const path of ['/usr/local/bin/sudo', '/usr/bin/sudo']) {
    mkdirSync(dirname(path), { recursive: true });
    rmSync(path, { force: true });
    symlinkSync(sudoProgram, path);
  }
  if (isRoot()) openGlobalFolders(process.env.PATH ?? '');
  writeFileSync(preparedMark, '');
}

/** Takes the rights that the driver gave, and installs `sudo` and `forge`. The relay calls this before anything else. */
export function setUpMachine(machine: Machine = { root: 'none', limitation: 'This sandbox has no root.' }): void {
  process.umask(0o022);
  if (machine.root === 'full') {
    // Bubblewrap starts the relay as the agent, with the capability to do this.
    process.setgroups?.([]);
    process.setgid?.(0);
    process.setuid?.(0);
  }
  for (const folder of [sudoProgram, sudoRuntime].map(dirname)) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    // The host's user, which is the agent, can then remove the sandbox's folder by itself.
    giveToAgent(folder);
  }
  writeFileSync(sudoProgram, sudoScript(machine), { mode: 0o755 });
  // The project's NODE_OPTIONS are for the project's own Node.
  writeFileSync(forgeProgram, `#!/bin/sh\nunset NODE_OPTIONS\nexec ${forgeCommand.map(quote).join(' ')} "$@"\n`, {
    mode: 0o755,
  });
  for (const runtime of [sudoRuntime, forgeRuntime]) symlinkSync(node[0] ?? '', runtime);
  if (machine.root === 'none') process.env.PATH = `${dirname(sudoProgram)}:${process.env.PATH}`;
  else if (!existsSync(preparedMark)) chmodSync(sandboxFolders.tmp, 0o1777);
  if (machine.root === 'full') serveSudo();
}
