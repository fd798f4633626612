import { existsSync, readdirSync, readFileSync } from 'node:fs';

export interface HostProcess {
  pid: number;
  parent: number;
  commandLine: string;
}

/** Empty where there is no /proc. */
export function listProcesses(): HostProcess[] {
  const pids = existsSync('/proc') ? readdirSync('/proc').filter((name) => /^\d+$/.test(name)) : [];
  return pids.flatMap((pid) => {
    try {
      const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
      const parent = Number(stat.slice(stat.lastIndexOf(')')).split(' ')[2]);
      const commandLine = readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ').trim();
      return [{ pid: Number(pid), parent, commandLine }];
    } catch {
      // It ended after the listing.
      return [];
    }
  });
}

export function descendantsOf(pid: number, all = listProcesses()): HostProcess[] {
  return all.filter(({ parent }) => parent === pid).flatMap((child) => [child, ...descendantsOf(child.pid, all)]);
}
