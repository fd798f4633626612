import { randomUUID } from 'node:crypto';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { asNumber, asRecord, asText } from '../contract/index.ts';
import { type Bus, localBus, type WakeUp } from './bus.ts';

const reconnectDelayMs = 500;

function readWakeUp(message: string, self: string): WakeUp | null {
  try {
    const { from, kind, taskId, seq } = asRecord(JSON.parse(message));
    if (from === self) return null;
    return kind === 'events'
      ? { kind, taskId: asText(taskId), seq: asNumber(seq) ?? 0 }
      : { kind: 'commands', taskId: asText(taskId) };
  } catch {
    return null;
  }
}

/**
 * Wakes this process at once, and the others through Redis for as long as Redis is there. Events have a channel of
 * their own, since there is one for each delta and a worker has no use for them.
 */
export function redisBus(url: string, installationId: string, log: Logger, hearsEvents = true): Bus {
  const local = localBus();
  const self = randomUUID();
  const [events, commands] = [`berth:${installationId}`, `berth:${installationId}:commands`];
  const options = { enableOfflineQueue: false, autoResubscribe: false, maxRetriesPerRequest: 0, commandTimeout: 2000 };
  const connect = (): Redis => new Redis(url, { ...options, retryStrategy: () => reconnectDelayMs });
  const [publisher, subscriber] = [connect(), connect()];
  let [reported, subscribed] = [false, false];
  const report = (error: Error): void => {
    if (!reported)
      log.warn(`Redis is away (${error.message || error.name}), so streams lag by up to a second. Check REDIS_URL.`);
    reported = true;
  };
  publisher.on('error', report);
  subscriber.on('error', report);
  subscriber.on('ready', () => {
    subscriber.subscribe(commands, ...(hearsEvents ? [events] : [])).then(() => {
      subscribed = true;
      if (reported) log.info('Redis is back');
      reported = false;
      local.publish({ kind: 'everything' });
    }, report);
  });
  subscriber.on('close', () => {
    if (!subscribed) return;
    subscribed = false;
    local.publish({ kind: 'everything' });
  });
  subscriber.on('message', (_channel: string, message: string) => {
    const wakeUp = readWakeUp(message, self);
    if (wakeUp) local.publish(wakeUp);
  });
  return {
    publish: (wakeUp): void => {
      local.publish(wakeUp);
      if (publisher.status !== 'ready') return;
      // The wake-ups of one commit go in one write.
      const { stream } = publisher;
      stream.cork();
      process.nextTick(() => stream.uncork());
      publisher
        .publish(wakeUp.kind === 'events' ? events : commands, JSON.stringify({ ...wakeUp, from: self }))
        .catch(report);
    },
    subscribe: local.subscribe,
    hearsAll: (): boolean => subscribed,
    close: (): void => {
      local.close();
      publisher.disconnect();
      subscriber.disconnect();
    },
  };
}

export async function pingRedis(url: string): Promise<void> {
  const redis = new Redis(url, { retryStrategy: () => null, connectTimeout: 5000, commandTimeout: 5000 });
  // The command itself fails only with "Connection is closed".
  const failed = new Promise<never>((_resolve, reject) => redis.on('error', reject));
  await Promise.race([failed, redis.ping()]).finally(() => redis.disconnect());
}
