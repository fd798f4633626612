import { readdirSync, readFileSync } from 'node:fs';

/** The sum of some fields of a process's `smaps_rollup`, in units of 10⁶ bytes. */
export function megabytes(pid: number, ...fields: string[]): number {
  const rollup = readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8');
  const kibibytes = fields.map((field) => Number(new RegExp(`^${field}:\\s+(\\d+)`, 'm').exec(rollup)?.[1]));
  return (kibibytes.reduce((sum, each) => sum + each) * 1024) / 1e6;
}

/** The engine may number processes differently, so a container's are found by a file that it mounts for them. */
export function processesIn(containerId: string): number[] {
  const mounts = (pid: number): string => {
    try {
      return readFileSync(`/proc/${pid}/mountinfo`, 'utf8');
    } catch {
      // The process has ended.
      return '';
    }
  };
  const pids = readdirSync('/proc').map(Number).filter(Boolean);
  return pids.filter((pid) => mounts(pid).includes(`${containerId}/hostname /etc/hostname`));
}
