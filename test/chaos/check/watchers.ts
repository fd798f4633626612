import { isDeepStrictEqual } from 'node:util';
import { foldTimeline } from '../../../services/contract/index.ts';
import type { Evidence } from './read-log.ts';

/** Every watcher saw exactly the log after its cursor, and so ends with the timeline that Berth has. */
export function* checkWatchers({ watchers, log, items }: Evidence): Iterable<string> {
  for (const { start, events, error } of watchers) {
    const who = `has a watcher from event ${start.seq} that`;
    const due = log.slice(start.seq);
    const wrong = events.findIndex((event, index) => !isDeepStrictEqual(event, due[index]));
    if (error) yield `${who} failed: ${error}`;
    else if (wrong >= 0) yield `${who} saw something else in place of event ${start.seq + wrong + 1}`;
    else if (events.length < due.length) yield `${who} never saw event ${start.seq + events.length + 1}`;
    else if (!isDeepStrictEqual(JSON.parse(JSON.stringify(foldTimeline(start, events).items)), items))
      yield `${who} ended with a different timeline`;
  }
}
