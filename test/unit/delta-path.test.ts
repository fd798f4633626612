// The short cuts on a delta's way, each at the point where it must give way to the ordinary path.
import { randomBytes } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { createServer as createHttp2Server } from 'node:http2';
import { connect, createServer } from 'node:net';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SseWriter } from '../../services/api/stream/sse-writer.ts';
import { flowAtOnce } from '../../worker/relay/flow-at-once.ts';
import { writeNow } from '../../worker/relay/write-now.ts';
import { Channel } from '../../worker/sandbox/channel.ts';
import { stillStands } from '../../worker/task/check-disk.ts';
import { listen } from '../support/listen.ts';

async function dial(server) {
  const socket = connect(await listen(server), '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(socket, 'connect');
  return socket;
}

test('what a full socket cannot take at once arrives later and in order, though its buffer is reused', async () => {
  const server = createServer();
  const [writer, [reader]] = await Promise.all([dial(server), once(server, 'connection')]);
  const [reused, sent] = [Buffer.alloc(100_001), []];
  for (let refusals = 0; refusals < 3; ) {
    sent.push(randomBytes(reused.length));
    reused.set(sent.at(-1));
    if (!writeNow(writer, reused)) refusals++;
  }
  writer.end();
  expect((await buffer(reader)).equals(Buffer.concat(sent))).toBe(true);
});

test('a stream that flows at once gives every chunk in order, and none while it is paused', async () => {
  const property = fc.asyncProperty(fc.array(fc.constantFrom('push', 'pause', 'resume', 'tick')), async (actions) => {
    const stream = flowAtOnce(new Readable({ read: () => {} }));
    const [pushed, got] = [[], []];
    stream.on('data', (chunk) => got.push(stream.isPaused() ? 'while paused' : String(chunk)));
    for (const action of actions) {
      if (action === 'push') stream.push(Buffer.from(`${pushed.push(pushed.length + 1)},`));
      else await (action === 'tick' ? new Promise(setImmediate) : stream[action]());
    }
    stream.resume().push(null);
    await once(stream, 'end');
    expect(got.join('')).toBe(pushed.map((number) => `${number},`).join(''));
  });
  await fc.assert(property, { seed: 5, numRuns: 200 });
});

test('a few lines are acknowledged together after a while, and many without that wait', async () => {
  const [relay, heard] = [createHttp2Server(), new EventEmitter()];
  relay.on('stream', (stream, headers) => {
    stream.on('error', () => {}).respond();
    heard.emit(headers[':path'], headers[':path'] === '/lines' ? stream : headers.through);
  });
  const channel = new Channel(await dial(relay));
  onTestFinished(() => channel.close());
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const lines = channel.lines(0);
  const first = lines.next();
  const [spool] = await once(heard, '/lines');

  spool.write('1 o {}\n2 o {}\n');
  await first;
  channel.acknowledge(1);
  channel.acknowledge(2);
  vi.advanceTimersByTime(5000);
  expect(await once(heard, '/acknowledge')).toEqual(['2']);

  spool.write(`3 o "${'a'.repeat(200_000)}"\n`);
  await lines.next();
  channel.acknowledge(3);
  expect(await once(heard, '/acknowledge')).toEqual(['3']);
});

test('a stream takes bytes at once only between pages, and while its reader keeps up', async () => {
  const written = [];
  const response = Object.assign(new EventEmitter(), {
    writableLength: 0,
    write: (bytes) => written.push(String(bytes)),
    end: () => {},
  });
  const writer = new SseWriter(response, { heartbeatMs: 60_000, drainDeadlineMs: 60_000 });
  const sending = writer.send(() => Buffer.from('page'));
  const taken = [writer.sendNow(Buffer.from('during a page'))];
  await sending;
  await new Promise(setImmediate);
  taken.push(writer.sendNow(Buffer.from('after it')));
  response.writableLength = 16 * 1024;
  taken.push(writer.sendNow(Buffer.from('to a slow reader')));
  response.writableLength = 0;
  await writer.end();
  taken.push(writer.sendNow(Buffer.from('after the end')));
  expect(taken).toEqual([false, true, false, false]);
  expect(written.slice(1)).toEqual(['page', 'after it']);
});

test.each([
  ['little has changed', 200, [5000, 4950], 10_000, true],
  ['one file system has filled', 200, [5000, 4800], 10_000, false],
  ['others have freed much', 200, [5200, 5000], 10_000, false],
  ['it is old', 200, [5000, 5000], 120_000, false],
  ['the relay gives no figures', 200, [], 10_000, false],
  ['it was over the limit', 1001, [5000, 5000], 10_000, false],
])("whether a disk's reading stands when %s", (_, usedBytes, freeBytes, now, stands) => {
  expect(stillStands({ at: 0, usedBytes, freeBytes: [5000, 5000] }, freeBytes, 1000, now)).toBe(stands);
});
