import type { IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { eventually, startBerth } from '../../support/index.ts';
import { scale } from '../conditions.ts';
import { interleave } from '../interleave.ts';
import { megabytes } from '../memory.ts';
import { startPeer } from '../peers/start-peer.ts';
import { openStream } from '../read-stream.ts';
import { compare } from '../report.ts';

/** One address has 28,000 ports, and a process often has 20,000 descriptors. */
const count = Math.min(10_000 * scale, 19_000);
const topics = 1000;
/** Longer than a heartbeat. */
const holdMs = 12_000;

interface Server {
  pid: number;
  token: string;
  urls: string[];
  publish(topic: number, text: string): Promise<unknown>;
  stop(): Promise<unknown>;
}

async function berthServer(): Promise<Server> {
  const berth = await startBerth({ form: 'split', worker: false, env: { BERTH_TASKS_PER_MINUTE: '1000000' } });
  const ids: string[] = [];
  while (ids.length < topics) ids.push((await berth.client.createTask({ prompt: 'Stream' })).id);
  return {
    pid: berth.api.pid,
    token: berth.token,
    urls: ids.map((id) => `${berth.url}/api/v1/tasks/${id}/events`),
    publish: (topic, text) => berth.client.sendMessage(ids[topic] ?? '', { text }),
    stop: berth.stop,
  };
}

async function bareServer(): Promise<Server> {
  const { url, process } = await startPeer('broadcaster');
  return {
    pid: process.pid,
    token: '',
    urls: Array.from({ length: topics }, (_, topic) => `${url}/events/${topic}`),
    publish: (topic, body) => fetch(`${url}/publish/${topic}`, { method: 'POST', body }),
    stop: process.stop,
  };
}

/** Counts only if every stream is still open, and gets an event, after the wait. */
async function memoryOf({ pid, token, urls, publish, stop }: Server): Promise<number> {
  const streams: IncomingMessage[] = [];
  let reached = 0;
  const open = (index: number): Promise<IncomingMessage> =>
    openStream(urls[index % topics] ?? '', token, (text) => text.includes('Still there') && reached++);
  while (streams.length < count)
    streams.push(...(await Promise.all(Array.from({ length: 100 }, (_, index) => open(streams.length + index)))));
  await sleep(holdMs);
  for (const topic of urls.keys()) await publish(topic, 'Still there');
  await eventually(() => expect(reached).toBe(count));
  expect(streams.filter((stream) => stream.destroyed)).toHaveLength(0);
  const resident = megabytes(pid, 'Rss');
  for (const stream of streams) stream.destroy();
  await stop();
  return resident;
}

test('many open streams', async () => {
  const samples = await interleave(
    { bare: async () => memoryOf(await bareServer()), own: async () => memoryOf(await berthServer()) },
    { rounds: 3 },
  );
  compare({
    title: `${count.toLocaleString('en')} open streams, none dropped`,
    unit: 'MB',
    baseline: { 'The broadcaster': samples.bare },
    measures: { "Berth's API": samples.own },
    most: 2,
  });
});
