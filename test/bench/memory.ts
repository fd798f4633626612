import { readFileSync } from 'node:fs';

/** The sum of some fields of a process's `smaps_rollup`, in units of 10⁶ bytes. */
export function megabytes(pid: number, ...fields: string[]): number {
  const rollup = readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8');
  const kibibytes = fields.map((field) => Number(new RegExp(`^${field}:\\s+(\\d+)`, 'm').exec(rollup)?.[1]));
  return (kibibytes.reduce((sum, each) => sum + each) * 1024) / 1e6;
}
