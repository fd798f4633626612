import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { test } from 'vitest';
import { now } from '../../support/model/start-model.ts';
import { scale } from '../conditions.ts';
import { interleave } from '../interleave.ts';
import { berthLogs, type Log, type NewLog, peerLogs } from '../logs.ts';
import { openStream } from '../read-stream.ts';
import { compare } from '../report.ts';
import { timed } from '../starts.ts';

const peerName = '`@durable-streams/server`';
const loads = {
  'one writer, one event at a time': { writers: 1, batch: 1, appends: 500 },
  '20 writers, one event at a time': { writers: 20, batch: 1, appends: 100 },
  '20 writers, 100 events at a time': { writers: 20, batch: 100, appends: 25 },
};

async function makeLogs(newLog: NewLog, count: number): Promise<Log[]> {
  const logs = [];
  while (logs.length < count) logs.push(await newLog());
  return logs;
}

async function eventsPerSecond(logs: Log[], load: { writers: number; batch: number; appends: number }) {
  const [deltas, appends] = [Array<string>(load.batch).fill('word '), load.appends * scale];
  const write = logs.map((log) => async () => {
    for (let done = 0; done < appends; done++) await log.append(deltas);
  });
  const ms = await timed(() => Promise.all(write.map((each) => each())));
  return (load.writers * appends * load.batch * 1000) / ms;
}

async function delaysToReader(newLog: NewLog): Promise<number[]> {
  const log = await newLog();
  const seen = new EventEmitter();
  const stream = await openStream(log.url, log.token, (text) => text.includes('"delta"') && seen.emit('delta', now()));
  const delays = [];
  while (delays.length < 200) {
    await sleep(5);
    const start = now();
    const [[at]] = await Promise.all([once(seen, 'delta'), log.append(['word '])]);
    delays.push(at - start);
  }
  stream.destroy();
  return delays;
}

test('appending', async () => {
  const [{ newLog: own }, peer] = [await berthLogs(), await peerLogs()];
  const rounds = { warmUps: 1, rounds: 5 };
  for (const [name, load] of Object.entries(loads)) {
    // Every round has the same logs, since the peer keeps only 100 files open.
    const [ours, theirs] = [await makeLogs(own, load.writers), await makeLogs(peer, load.writers)];
    const rates = await interleave(
      { own: () => eventsPerSecond(ours, load), peer: () => eventsPerSecond(theirs, load) },
      rounds,
    );
    compare({
      title: `Committed events: ${name}`,
      unit: 'a second',
      baseline: { [peerName]: rates.peer },
      measures: { Berth: rates.own },
      least: 1,
    });
  }
  const delays = await interleave({ own: () => delaysToReader(own), peer: () => delaysToReader(peer) }, rounds);
  compare({
    title: 'From an append to its reader',
    baseline: { [peerName]: delays.peer.flat() },
    measures: { Berth: delays.own.flat() },
    most: 1,
  });
});
