// Processor time, process by process, from the scheduler's own count in /proc.
import { readdirSync } from 'node:fs';
import { listProcesses, readProcessFile } from '../../worker/relay/processes.ts';

/** The first pattern that a command line matches names its kind. A launcher's line holds that of what it launched. */
const kinds = {
  Launchers: /^[^\0]*(bwrap|docker-init|tini)\0/,
  Codex: /^[^\0]*\/codex(-code-mode-host)?\0/,
  Relay: /\/relay\.mjs\0/,
  Bridge: /\/bridge\.mjs\0/,
  'Docker engine': /^[^\0]*(dockerd|containerd)/,
  Broadcaster: /\/broadcaster\.js\0/,
  Worker: /\/berth\.js\0worker\0/,
  API: /\/berth\.js\0api\0/,
  '`berth serve`': /\/berth\.js\0serve\0/,
  Postgres: /^[^\0]*postgres[:\0]/,
  Redis: /^[^\0]*redis-server/,
};

export type Kind = keyof typeof kinds;
export const allKinds = Object.keys(kinds) as Kind[];

/** The processes that are of any kind, by their ids. */
export function findProcesses(): Map<number, Kind> {
  return new Map(
    listProcesses().flatMap(({ pid }) => {
      const commandLine = readProcessFile(pid, 'cmdline');
      const kind = allKinds.find((each) => kinds[each].test(commandLine));
      return kind ? [[pid, kind]] : [];
    }),
  );
}

/** Each thread's time so far, in microseconds. A process's own count is in ticks of 10 ms, which is too coarse. */
function readThreads(processes: Map<number, Kind>): Map<string, { kind: Kind; used: number }> {
  const threads = new Map<string, { kind: Kind; used: number }>();
  for (const [pid, kind] of processes)
    for (const thread of readProcessFile(pid, 'stat') ? readdirSync(`/proc/${pid}/task`) : [])
      threads.set(thread, {
        kind,
        used: Number(readProcessFile(pid, `task/${thread}/schedstat`).split(' ')[0]) / 1000,
      });
  return threads;
}

/** Returns a function that gives the microseconds that each kind has used since this call. */
export function countProcessorTime(processes: Map<number, Kind>): () => Map<Kind, number> {
  const before = readThreads(processes);
  return () => {
    const byKind = new Map<Kind, number>();
    for (const [thread, { kind, used }] of readThreads(processes))
      byKind.set(kind, (byKind.get(kind) ?? 0) + Math.max(used - (before.get(thread)?.used ?? 0), 0));
    return byKind;
  };
}
