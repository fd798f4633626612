import { baseFiles, ledgerPath, outputFile, parseLedger } from '../load/work.ts';
import { isUnsaved } from './full-volume.ts';
import { expectedMarks, findAttempts, judgeLedger } from './ledger.ts';
import { type Evidence, eventsOf } from './read-log.ts';
import { type Fate, findRollbacks, rollbackAt } from './rollbacks.ts';

function* judgeFiles(marks: Map<number, Fate>, files: Record<string, string>): Iterable<string> {
  const unexplained = new Set(Object.keys(files));
  for (const [path, content] of Object.entries(baseFiles)) {
    unexplained.delete(path);
    if (path !== ledgerPath && files[path] !== content) yield `changes ${path}`;
  }
  for (const [command, fate] of marks) {
    const { path, content } = outputFile(command);
    if (fate !== 'lost') unexplained.delete(path);
    if (fate === 'kept' && files[path] !== content) yield `has ${path} missing or wrong`;
  }
  for (const path of unexplained) yield `has ${path}, which no command left`;
}

/** The diff at each rest applies to the base commit, and gives the files that the commands so far have made. */
export function* checkDiffs(evidence: Evidence): Iterable<string> {
  const { log, trees, exchanges } = evidence;
  const attempts = findAttempts(evidence);
  let earlier: number[] = [];
  for (const { seq, files } of trees) {
    const whose = `has a diff at event ${seq} that`;
    if (!files) {
      yield `${whose} does not apply`;
      continue;
    }
    // With no room to save, the diff stays at the last checkpoint. The sandbox keeps the rest, which later diffs must have.
    const rest = log[seq - 1];
    const rollbacks = [...findRollbacks(log), ...(rest && isUnsaved(evidence, seq) ? [rollbackAt(log, rest)] : [])];
    const marks = expectedMarks(evidence, seq, rollbacks);
    const ledger = parseLedger(files[ledgerPath] ?? '');
    const startsWith = (lines: number[]): boolean => lines.every((line, index) => ledger[index] === line);
    for (const problem of [...judgeLedger(marks, ledger), ...judgeFiles(marks, files)]) yield `${whose} ${problem}`;
    // These three leave no room where the log alone would allow a command either way.
    const counted = eventsOf(log.slice(0, seq), 'task/checkpoint').at(-1)?.params.changes.additions ?? 0;
    if (ledger.length !== counted) yield `${whose} adds ${ledger.length} lines, where its checkpoint says ${counted}`;
    if (!startsWith(earlier)) yield `${whose} undoes part of the diff before it`;
    const since = rollbacks.findLast((rollback) => rollback.seq <= seq)?.seq ?? 0;
    const latest = attempts.findLast(({ succeededSeq = 0 }) => since < succeededSeq && succeededSeq <= seq);
    const printed = exchanges.findLast(({ sawLedger }) => latest && sawLedger?.command === latest.command)?.sawLedger;
    if (printed && !startsWith(printed.ledger)) yield `${whose} lacks part of what command ${printed.command} printed`;
    earlier = ledger;
  }
}
