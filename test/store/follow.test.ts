import { Redis } from 'ioredis';
import { pino } from 'pino';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { RedisBus } from '../../services/bus/redis-bus.ts';
import { Feeds } from '../../services/log/follow.ts';
import { readPage } from '../../services/log/read.ts';
import { writeStep } from '../../services/store/leases/write-step.ts';
import { eventually, has, need } from '../support/index.ts';
import { addTask, change, claim, openStore } from './databases.ts';

describe.skipIf(!has('postgres', 'redis'))('through Redis', () => {
  let store;
  beforeAll(async () => {
    store = await openStore('postgres');
  });
  afterAll(() => store.close());

  async function openBus(installationId, secretKey = 'key') {
    const log = pino({ level: 'silent' });
    const bus = new RedisBus({ url: need('redis').url, installationId, secretKey, log, hearsList: true });
    onTestFinished(() => bus.close());
    await eventually(() => bus.hearsAll());
    return bus;
  }

  function openRedis() {
    const redis = new Redis(need('redis').url);
    onTestFinished(() => redis.disconnect());
    return redis;
  }

  test("a process subscribes to a task's channel only while it watches, and no other key opens its messages", async () => {
    const name = crypto.randomUUID();
    const [writer, reader, stranger] = [await openBus(name), await openBus(name), await openBus(name, 'another')];
    const [redis, overhearing] = [openRedis(), openRedis()];
    const channels = () => redis.pubsub('CHANNELS', `berth:${name}:task-*`);
    const heard = [];
    const stop = reader.watch('task-1', (commit) => heard.push(commit));
    await eventually(() => heard.length === 1);
    expect([heard, await channels()]).toEqual([[undefined], [`berth:${name}:task-1`]]);

    const overheard = [];
    await overhearing.on('pmessage', (_pattern, _channel, text) => overheard.push(text)).psubscribe(`berth:${name}:*`);
    const commit = { kind: 'events', taskId: 'task-1', seq: 2, batch: { after: 1, bytes: Buffer.from('private\n') } };
    stranger.publish({ ...commit, seq: 9 });
    await eventually(() => overheard.length === 1);
    writer.publish({ ...commit, taskId: 'task-2' });
    writer.publish(commit);
    await eventually(() => heard.length > 1 && overheard.length === 3);
    expect(heard).toEqual([undefined, commit]);
    expect(overheard.join()).not.toContain('private');
    stop();
    await eventually(async () => (await channels()).length === 0);
  });

  test('a watcher forwards a batch that starts at its cursor, and reads what was lost, late or repeated', async () => {
    const { sql } = store;
    const id = await addTask(sql);
    const { lease } = await claim(sql);
    const name = crypto.randomUUID();
    const [writer, reader] = [await openBus(name), await openBus(name)];
    const failures = [];
    const feeds = new Feeds(sql, reader, { onLive: () => {}, onFailure: (error) => void failures.push(error) });
    onTestFinished(() => feeds.close());
    let seen = '';
    const send = async (read) => {
      seen += await read();
    };
    // This sink takes only its first batch at once, and must get the others in their turn.
    let offers = 0;
    const sendNow = (bytes) => {
      if (offers++ === 0) seen += bytes;
      return offers === 1;
    };
    void feeds.watch(id).follow({ gone: new AbortController().signal, send, sendNow }, 0);
    await eventually(() => seen.includes('id: 2\n'));
    const commit = async (step) => {
      const { row, batch } = await writeStep(sql, lease, step, () => change([{ method: 'thing', params: step }]));
      const published = { after: batch.fence.seq, bytes: Buffer.from(batch.frames) };
      return { kind: 'events', taskId: id, seq: row.seq, batch: published };
    };

    // Every read of the log waits for this lock, so only a forwarded batch can reach the watcher.
    await sql.begin(async (tx) => {
      await tx`lock table shared_logs`;
      writer.publish(await commit(0));
      await eventually(() => seen.includes('id: 3\n'));
      writer.publish(await commit(1));
      await eventually(() => seen.includes('id: 4\n'));
    });
    const [late, next] = [await commit(2), await commit(3)];
    for (const message of [next, late, next]) writer.publish(message);
    await commit(4);
    await eventually(() => seen.includes('id: 7\n'));
    expect([seen, failures]).toEqual([String((await readPage(sql, id, 0)).bytes), []]);
  });
});
