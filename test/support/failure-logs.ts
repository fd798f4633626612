import type { TestProcess } from './start-process.ts';

const watched = new Set<TestProcess>();
const tailCharacters = 8000;

/** Has this process's stderr printed if a test fails while it runs, or during the test in which it ends. */
export function showOnFailure(process: TestProcess): void {
  watched.add(process);
}

export function reportLogs(failed: boolean): void {
  for (const process of watched) {
    const { name, pid, stderr, running } = process;
    if (failed && stderr) console.error(`--- stderr of ${name} (${pid}) ---\n${stderr.slice(-tailCharacters)}`);
    if (!running) watched.delete(process);
  }
}
