import { asText } from '../../../services/contract/index.ts';
import { commandNumberIn, itemIdOf } from '../load/work.ts';
import { type Evidence, isRising, itemEvents, repeated, turnCompleted } from './read-log.ts';
import { type Fate, fateOf, findRollbacks } from './rollbacks.ts';

/** One time that the model asked for a command. One that was allowed while its task slept is asked for twice. */
export interface Attempt {
  command: number;
  at: number;
  /** Where the log has the response that asked, the command's start, and its end with exit code 0. */
  askedSeq: number | undefined;
  startedSeq: number | undefined;
  succeededSeq: number | undefined;
}

export function findAttempts({ log, exchanges }: Evidence): Attempt[] {
  const responses = itemEvents(log, 'item/completed', 'agentMessage');
  const started = itemEvents(log, 'item/started', 'commandExecution');
  const ended = itemEvents(log, 'item/completed', 'commandExecution');
  return exchanges.flatMap(({ number, command, at }) => {
    if (!command) return [];
    const index = responses.findIndex(({ item }) => item.id === itemIdOf(number));
    const askedSeq = responses[index]?.seq;
    const start = started.find(
      ({ seq, item }) => commandNumberIn(asText(item.command)) === command && seq > (askedSeq ?? Infinity),
    );
    const end = start && ended.find(({ item }) => item.id === start.item.id && item.exitCode === 0);
    return [{ command, at, askedSeq, startedSeq: start?.seq, succeededSeq: end?.seq }];
  });
}

/** Whether each command must, may or must not have left its mark in the files, as of an event. */
export function expectedMarks(
  evidence: Evidence,
  asOf: number,
  rollbacks = findRollbacks(evidence.log),
): Map<number, Fate> {
  const { log, asksApproval, answers, faults } = evidence;
  const fateOfAttempt = ({ command, at, askedSeq, startedSeq, succeededSeq }: Attempt): Fate => {
    if (asksApproval && !answers.some((one) => one.command === command && one.decision === 'accept')) return 'lost';
    // A checkpoint can hold a command whose events died with the sandbox, or in the App Server.
    if (!askedSeq)
      return faults.some(({ kind, until }) => /^(sandbox|App Server) killed/.test(kind) && until >= at)
        ? 'either'
        : 'lost';
    if (askedSeq > asOf || (!startedSeq && turnCompleted(log, askedSeq))) return 'lost';
    if (succeededSeq && succeededSeq <= asOf) return fateOf(rollbacks, { seq: succeededSeq, at }, asOf);
    return fateOf(rollbacks, { seq: askedSeq, at }, asOf) === 'lost' ? 'lost' : 'either';
  };
  const marks = new Map<number, Fate>();
  for (const attempt of findAttempts(evidence)) {
    const fate = fateOfAttempt(attempt);
    const before = marks.get(attempt.command);
    if (before !== 'kept' && !(before && fate === 'lost')) marks.set(attempt.command, fate);
  }
  return marks;
}

/** What is wrong with a ledger that should have these marks. */
export function* judgeLedger(marks: Map<number, Fate>, ledger: number[]): Iterable<string> {
  for (const command of repeated(ledger)) yield `has command ${command} twice`;
  if (!isRising([...new Set(ledger)])) yield `has commands out of order: ${ledger}`;
  for (const command of ledger) {
    if ((marks.get(command) ?? 'lost') === 'lost') yield `has command ${command}, which by the log left nothing`;
  }
  for (const [command, fate] of marks)
    if (fate === 'kept' && !ledger.includes(command)) yield `lacks command ${command}`;
}
