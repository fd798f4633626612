import type { Run } from '../record.ts';

/** With every task asleep, nothing of any is left, and the model's key is nowhere that a user or a log reader sees. */
export function* checkLeaks({ record, state }: Run): Iterable<string> {
  for (const [kind, left] of Object.entries(state.leftovers)) for (const one of left) yield `left in ${kind}: ${one}`;
  for (const [id, task] of Object.entries(state.tasks)) {
    if (JSON.stringify(task).includes(record.modelKey)) yield `the model's key is in task ${id}`;
  }
  for (const { name, output } of record.processes) {
    if (output.includes(record.modelKey)) yield `the model's key is in the output of ${name}`;
  }
}
