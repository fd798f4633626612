import type { TaskEvent } from '../../../services/contract/index.ts';
import { costlyKills, type Evidence, eventsOf, nextRest, type Typed } from './read-log.ts';

export interface Rollback {
  seq: number;
  at: number;
  message: string;
  /** What the task went back to. With none, that is its start. */
  checkpoint: Typed<'task/checkpoint'> | undefined;
  /** The checkpoint holds all that the log has up to here. One in mid-turn is taken some time before it commits. */
  holdsThrough: number;
}

/** What going back to the last checkpoint would do at this event. */
export function rollbackAt(log: TaskEvent[], { seq, at }: TaskEvent, message = ''): Rollback {
  const checkpoint = eventsOf(log.slice(0, seq), 'task/checkpoint').at(-1);
  const before = log.slice(0, (checkpoint?.seq ?? 1) - 1);
  const mark = checkpoint?.params.midTurn
    ? before.findLast(({ method }) => method === 'task/checkpoint' || method === 'turn/started')
    : checkpoint;
  return { seq, at: Date.parse(at), message, checkpoint, holdsThrough: mark?.seq ?? 0 };
}

export function findRollbacks(log: TaskEvent[]): Rollback[] {
  const notices = eventsOf(log, 'task/log').filter(({ params }) => params.message.includes('were rolled back to'));
  return notices.map((notice) => rollbackAt(log, notice, notice.params.message));
}

/** `either` is for what happened while a checkpoint was being taken. */
export type Fate = 'kept' | 'either' | 'lost';

/** What the rollbacks up to `asOf` made of a thing that the log has at `seq`, and that began no earlier than `at`. */
export function fateOf(rollbacks: Rollback[], { seq, at }: { seq: number; at: number }, asOf: number): Fate {
  const undoing = rollbacks.filter((one) => one.holdsThrough < seq && seq < one.seq && one.seq <= asOf);
  if (undoing.length === 0) return 'kept';
  const tooLate = undoing.some(({ checkpoint }) => !checkpoint?.params.midTurn || at > Date.parse(checkpoint.at));
  return tooLate ? 'lost' : 'either';
}

/** Each rollback needs a kill of its own. Without this check, a rollback would excuse any loss. The task must then rest. */
export function* checkRollbacks({ log, faults }: Evidence): Iterable<string> {
  const kills = costlyKills(faults);
  for (const [index, { seq, at, message, checkpoint }] of findRollbacks(log).entries()) {
    if (kills.filter(({ from }) => from <= at).length <= index)
      yield `was rolled back at event ${seq}, though its sandbox was not killed`;
    const rest = nextRest(log, seq);
    const ranOn = log.slice(seq, rest?.seq).some(({ method }) => method === 'turn/started');
    if (ranOn || !rest?.params.error) yield `did not rest with the cause after its rollback at event ${seq}`;
    if (message.includes('the start of the task') === Boolean(checkpoint))
      yield `names the wrong point for its rollback at event ${seq}`;
  }
}
