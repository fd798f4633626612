import { asRecord, asText, isAtRest, type TaskEvent } from '../../../services/contract/index.ts';
import type { FaultKind } from '../faults/schedule.ts';
import { isForLackOfRoom } from './full-volume.ts';
import { type Evidence, eventsOf, isRetry, turnStatus } from './read-log.ts';

/** `stream_max_retries` in Codex's config. */
const maxRetries = 6;

function causeNamedBy(error: string): FaultKind | undefined {
  if (error.startsWith('The Codex App Server was killed')) return 'App Server killed';
  return error.startsWith('The sandbox ') ? 'sandbox killed' : undefined;
}

function noticeIn(events: TaskEvent[], words: string): string | undefined {
  return eventsOf(events, 'task/log').find(({ params }) => params.message.includes(words))?.params.message;
}

/** A turn ends early only for a cause that the run really gave it. No fault of a worker, API or database is one. */
export function* checkEndings(evidence: Evidence): Iterable<string> {
  const { log, faults, stops } = evidence;
  const unspent = { faults: [...faults], stops: [...stops] };
  const spend = <T extends { from: number }>(list: T[], at: string, fits = (_: T): boolean => true): boolean => {
    const index = list.findIndex((cause) => cause.from <= Date.parse(at) && fits(cause));
    return index >= 0 && list.splice(index, 1).length > 0;
  };
  let retries = 0;
  let explained = '';
  for (const event of log) {
    const { seq, at, method, params } = event;
    if (method === 'turn/started') [retries, explained] = [0, ''];
    if (isRetry(event)) retries++;
    if (turnStatus(event) === 'interrupted') {
      // A turn that waits for an approval ends so too, when it goes to sleep or loses its sandbox.
      const loss = causeNamedBy(noticeIn(log.slice(seq - 2, seq), 'Nothing was lost') ?? '');
      const accounted = loss
        ? spend(unspent.faults, at, ({ kind }) => kind.startsWith(loss))
        : noticeIn(log.slice(seq, seq + 2), 'gone to sleep while it waits') || spend(unspent.stops, at);
      if (!accounted) yield `had its turn interrupted at event ${seq}, with no stop or kill to account for it`;
    }
    const [status] = eventsOf([event], 'task/status');
    const turnError = turnStatus(event) === 'failed' && asRecord(asRecord(asRecord(params).turn).error).message;
    const error = asText(turnError || (status?.params.status === 'failed' && status.params.error));
    // A failed status repeats the cause that its turn gave.
    if (!error || (status && explained)) continue;
    const cause = causeNamedBy(error);
    const hadCause =
      isForLackOfRoom(evidence, event, error) ||
      (cause ? spend(unspent.faults, at, ({ kind }) => kind.startsWith(cause)) : retries >= maxRetries);
    if (!hadCause) yield `failed at event ${seq}, for a cause that the run did not give it: ${error}`;
    explained = error;
  }
}

/** A checkpoint that ends a turn gives the turn's diff, and the place of a fork. So no more of that turn may follow it. */
export function* checkLastCheckpoints({ log }: Evidence): Iterable<string> {
  for (const { seq, params } of eventsOf(log, 'task/checkpoint')) {
    if (params.midTurn || !params.turnId) continue;
    const goesOn = (event: TaskEvent): boolean => {
      const { turnId, turn } = asRecord(event.params);
      if (turnStatus(event) === 'completed') return asRecord(turn).id === params.turnId;
      return event.method === 'task/checkpoint' && turnId === params.turnId;
    };
    if (log.slice(seq).some(goesOn)) yield `went on with a turn after its last checkpoint, at event ${seq}`;
  }
}

/** Every task came to rest with nothing left open, and could complete a turn after all that had happened to it. */
export function* checkRest({ task, items, gaveUp }: Evidence): Iterable<string> {
  if (gaveUp) yield `was given up by its user: ${gaveUp.split('\n').at(-1)}`;
  if (task.status !== 'completed') yield `${isAtRest(task.status) ? 'ended as' : 'is still'} ${task.status}`;
  for (const { key, status } of items) {
    if (['inProgress', 'queued', 'sending'].includes(status)) yield `leaves ${key} ${status}`;
  }
}
