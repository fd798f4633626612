import { asText } from '../../../services/contract/index.ts';
import { printedLedgerIn } from '../load/work.ts';
import { commandsWithoutRoom } from './full-volume.ts';
import { expectedMarks, findAttempts, judgeLedger } from './ledger.ts';
import { type Evidence, itemEvents, repeated, turnCompleted } from './read-log.ts';

/** Each command ran once. The proof is the ledger that it printed, as the model received it. */
export function* checkCommands(evidence: Evidence): Iterable<string> {
  const { log, exchanges, answers } = evidence;
  const attempts = findAttempts(evidence);
  const withoutRoom = commandsWithoutRoom(evidence).map(({ command }) => command);
  for (const { command, askedSeq, succeededSeq } of attempts) {
    if (withoutRoom.includes(command)) continue;
    const declined = answers.some((answer) => answer.command === command && answer.decision === 'decline');
    if (askedSeq && !succeededSeq && !declined && turnCompleted(log, askedSeq) && !wasAskedAgain(evidence, askedSeq))
      yield `completed a turn in which command ${command} did not run to its end`;
  }
  const outputs = itemEvents(log, 'item/completed', 'commandExecution');
  for (const { sawLedger } of exchanges) {
    if (!sawLedger) continue;
    const { command, ledger } = sawLedger;
    const whose = `gave the model a ledger from command ${command} that`;
    const logged = outputs.findLast(({ item }) => printedLedgerIn(asText(item.aggregatedOutput))?.command === command);
    if (!logged) {
      // Its end died with the sandbox, so there is no place in the log to judge it from.
      for (const twice of repeated(ledger)) yield `${whose} has command ${twice} twice`;
      continue;
    }
    if (`${printedLedgerIn(asText(logged.item.aggregatedOutput))?.ledger}` !== `${ledger}`)
      yield `${whose} differs from the output in the log`;
    for (const problem of judgeLedger(expectedMarks(evidence, logged.seq), ledger)) yield `${whose} ${problem}`;
  }
}

/** A response can be cut between its text and its tool call. */
function wasAskedAgain({ log }: Evidence, askedSeq: number): boolean {
  const next = log.slice(askedSeq).find(({ method }) => method === 'error' || method === 'item/started');
  return next !== undefined && itemEvents([next], 'item/started', 'commandExecution').length === 0;
}
