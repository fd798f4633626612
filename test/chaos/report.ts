import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Violation } from './check/check.ts';
import type { Run } from './record.ts';

export function describeViolations(violations: Violation[], shownPerCheck = 12): string {
  const lines = [...new Set(violations.map(({ check }) => check))].flatMap((name) => {
    const found = violations.filter(({ check }) => check === name);
    return [`${name}: ${found.length}`, ...found.slice(0, shownPerCheck).map(({ detail }) => `  ${detail}`)];
  });
  return lines.join('\n');
}

/** A seed repeats the schedule but not the timing, so a failure may never come again. Says where the run is kept. */
export async function saveRun(run: Run): Promise<string> {
  const path = join(await mkdtemp(join(tmpdir(), 'berth-chaos-')), 'run.json');
  await writeFile(path, JSON.stringify(run));
  return `The record, the logs and the final state are in ${path}`;
}
