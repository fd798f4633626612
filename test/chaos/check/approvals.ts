import { asText } from '../../../services/contract/index.ts';
import { commandNumberIn } from '../load/work.ts';
import { commandsWithoutRoom } from './full-volume.ts';
import { findAttempts } from './ledger.ts';
import { type Evidence, eventsOf, nextRest, turnStatus } from './read-log.ts';

/** An approval is asked once, and its answer is stored and reaches the command. */
export function* checkApprovals(evidence: Evidence): Iterable<string> {
  const { log, answers } = evidence;
  const opened = eventsOf(log, 'request/opened');
  const resolved = eventsOf(log, 'request/resolved');
  const attempts = findAttempts(evidence);
  for (const { seq, params } of opened) {
    const answer = answers.find(({ requestId }) => requestId === params.id);
    const closing = resolved.find((event) => event.params.id === params.id);
    if (!closing || closing.params.decision !== (answer?.decision ?? null)) {
      yield `does not close the request at event ${seq} with the answer that was acknowledged (${answer?.decision})`;
      continue;
    }
    const rest = nextRest(log, closing.seq);
    const turns = log.slice(closing.seq, rest?.seq).map(turnStatus).filter(Boolean);
    const undisturbed = rest?.params.status === 'completed' && turns.every((status) => status === 'completed');
    if (answer?.decision !== 'accept' || !undisturbed) continue;
    const { command } = answer;
    const ran = [...attempts.filter(({ succeededSeq }) => succeededSeq), ...commandsWithoutRoom(evidence)];
    if (!ran.some((attempt) => attempt.command === command)) yield `never ran command ${command}, which was allowed`;
    if (opened.some((later) => later.seq > seq && commandNumberIn(asText(later.params.params.command)) === command))
      yield `asked again for command ${command}, which was allowed`;
  }
}
