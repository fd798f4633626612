// All that a full data folder excuses. A full volume under Postgres excuses nothing, since every write can wait.
import { asText, type TaskEvent } from '../../../services/contract/index.ts';
import { commandNumberIn } from '../load/work.ts';
import { type Evidence, eventsOf, itemEvents, overlaps, turnStatus } from './read-log.ts';

/** Git and dash leave the cause out of some of their messages. */
export const noRoom =
  /No space left on device|ENOSPC|is full|Out of diskspace|I\/O error|write error|(failed|unable) to write|could(n't| not) write/i;

export function wasFull({ sharedFaults }: Evidence, from: number, until: number): boolean {
  return overlaps(
    sharedFaults.filter(({ kind }) => kind === 'data folder full'),
    from,
    until,
  );
}

/**
 * Whether the text of an event names a lack of room, and the folder was really full in the work that the event ends.
 * That work began with the turn, or with the start of the sandbox.
 */
export function isForLackOfRoom(evidence: Evidence, { seq, at }: TaskEvent, text: string): boolean {
  if (!noRoom.test(text)) return false;
  const began = eventsOf(evidence.log.slice(0, seq - 1), 'task/status').findLast(({ params }) =>
    ['preparing', 'running'].includes(params.status),
  );
  return wasFull(evidence, Date.parse(began?.at ?? at), Date.parse(at));
}

/** The agent's own commands that could not write. Each may have left any part of its work. */
export function commandsWithoutRoom(evidence: Evidence): { seq: number; command: number | undefined }[] {
  const failed = itemEvents(evidence.log, 'item/completed', 'commandExecution').filter(({ seq, item }) => {
    const event = evidence.log[seq - 1];
    return event && item.exitCode !== 0 && isForLackOfRoom(evidence, event, asText(item.aggregatedOutput));
  });
  return failed.map(({ seq, item }) => ({ seq, command: commandNumberIn(asText(item.command)) }));
}

/** Whether the user has been told, since the last checkpoint, that the files could not be saved for lack of room. */
export function isUnsaved(evidence: Evidence, asOf: number): boolean {
  const log = evidence.log.slice(0, asOf);
  return eventsOf(log.slice(eventsOf(log, 'task/checkpoint').at(-1)?.seq), 'task/log').some(
    (notice) =>
      notice.params.level === 'error' &&
      notice.params.message.includes('The diff is that of the last checkpoint') &&
      isForLackOfRoom(evidence, notice, notice.params.message),
  );
}

/**
 * Codex keeps in memory what it has no room to write to the conversation's file. So the agent may forget what was said
 * while the folder was full, but only if Codex or its sandbox was then killed before the turn's files were saved.
 */
export function mayBeForgotten(evidence: Evidence, seq: number, from: number): boolean {
  const { log, faults } = evidence;
  const end = log.slice(seq).find(turnStatus);
  const saved = eventsOf(log.slice(end?.seq ?? log.length), 'task/checkpoint')[0] ?? log.at(-1);
  const kills = faults.filter(({ kind }) => /^(sandbox|App Server) killed/.test(kind));
  return (
    wasFull(evidence, from, Date.parse(log[seq - 1]?.at ?? '')) && overlaps(kills, from, Date.parse(saved?.at ?? ''))
  );
}
