import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { sandboxUser } from '../driver.ts';
import { type ToolkitFile, toolkitMount } from '../toolkit.ts';

/** The host's Node under a name that `pkill node` misses. */
export const relayProgram = `${toolkitMount}/berth-relay`;

export const searchPath = `/usr/local/bin:/usr/bin:/bin:/usr/local/sbin:/usr/sbin:/sbin:${toolkitMount}/bin`;

/** What programs in /usr need from /etc. The rest of /etc can hold secrets. */
const harmlessEtc =
  /^(alternatives|ld\.so\..*|localtime|os-release|mime\.types|protocols|services|fonts|java-.*|python3.*|perl)$/;

function hostFolder(path: string): string[] {
  if (!existsSync(path)) return [];
  return lstatSync(path).isSymbolicLink() ? ['--symlink', readlinkSync(path), path] : ['--ro-bind', path, path];
}

/** The isolation, the host's programs and the toolkit: all that sandboxes have in common. */
export function commonArguments(toolkit: ToolkitFile[], dataDir: string): string[] {
  const etc = [...readdirSync('/etc').filter((name) => harmlessEtc.test(name)), 'ssl/certs'].map(
    (name) => `/etc/${name}`,
  );
  // A home, a data folder or a checkout with its .env can be under /usr.
  const hidden = [homedir(), dataDir, process.cwd()].filter(existsSync).map((path) => realpathSync(path));
  return [
    ...['--unshare-all', '--unshare-user', '--disable-userns', '--cap-drop', 'ALL', '--hostname', 'berth'],
    ...['--uid', String(sandboxUser), '--gid', String(sandboxUser)],
    ...['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64'].flatMap(hostFolder),
    ...hidden
      .filter((path) => /^\/usr\/[^/]+\/(?!s?bin$|lib$)/.test(path))
      .flatMap((path) => ['--tmpfs', path, '--remount-ro', path]),
    ...etc.flatMap((path) => ['--ro-bind-try', path, path]),
    ...['--proc', '/proc', '--dev', '/dev'],
    ...toolkit.flatMap(({ source, target }) => ['--ro-bind', source, `${toolkitMount}/${target}`]),
    ...['--ro-bind', process.execPath, relayProgram, '--ro-bind', process.execPath, `${toolkitMount}/bin/node`],
  ];
}
