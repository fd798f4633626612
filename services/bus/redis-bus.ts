import { createCipheriv, createDecipheriv, hkdfSync, randomFillSync, randomUUID } from 'node:crypto';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { type Commit, LocalBus, type WakeUp, type Watcher } from './bus.ts';

export interface RedisBusOptions {
  url: string;
  installationId: string;
  /** Messages are encrypted with it, so whoever can use Redis can neither read a task's events nor forge one. */
  secretKey: string;
  log: Logger;
  /** False for a worker, which has no use for changes to the list. */
  hearsList: boolean;
}

const reconnectDelayMs = 500;
/** Every API process hears of changes to the list, so a process announces them no more often than this. */
const listGapMs = 100;
const ivBytes = 12;
const tagBytes = 16;

/**
 * Delivers within this process at once, and to the others through Redis for as long as Redis is there. Each task has a
 * channel for its events, to which only the processes that watch it subscribe.
 */
export class RedisBus extends LocalBus {
  readonly #self = randomUUID();
  readonly #prefix: string;
  readonly #key: Buffer;
  readonly #log: Logger;
  readonly #publisher: Redis;
  readonly #subscriber: Redis;
  readonly #iv = Buffer.alloc(ivBytes);
  #sentCount = 0;
  #isSubscribed = false;
  #hasReported = false;
  #listTimer: NodeJS.Timeout | undefined;

  constructor({ url, installationId, secretKey, log, hearsList }: RedisBusOptions) {
    super();
    this.#prefix = `berth:${installationId}:`;
    this.#key = Buffer.from(hkdfSync('sha256', secretKey, '', 'berth bus', 32));
    this.#log = log;
    const options = {
      enableOfflineQueue: false,
      autoResubscribe: false,
      maxRetriesPerRequest: 0,
      commandTimeout: 2000,
    };
    const connect = (): Redis =>
      new Redis(url, { ...options, retryStrategy: () => reconnectDelayMs }).on('error', this.#report);
    this.#publisher = connect();
    this.#subscriber = connect()
      .on('ready', () => void this.#resubscribe(hearsList ? ['commands', 'list'] : ['commands']).catch(this.#report))
      .on('close', () => this.#setSubscribed(false))
      .on('messageBuffer', (_channel: Buffer, sealed: Buffer) => this.#receive(sealed));
  }

  override publish(message: WakeUp | Commit): void {
    super.publish(message);
    if (message.kind !== 'list') return this.#send(message);
    this.#listTimer ??= setTimeout(() => {
      this.#listTimer = undefined;
      this.#send(message);
    }, listGapMs).unref();
  }

  override watch(taskId: string, watcher: Watcher): () => void {
    const isReady = (): boolean => this.#subscriber.status === 'ready';
    // What is published before Redis has taken the subscription is lost, so the watchers are then told to read.
    if (!this.watchers.has(taskId) && isReady())
      this.#subscriber.subscribe(this.#prefix + taskId).then(() => this.#tellOfGap(taskId), this.#report);
    const stop = super.watch(taskId, watcher);
    return () => {
      stop();
      if (!this.watchers.has(taskId) && isReady())
        this.#subscriber.unsubscribe(this.#prefix + taskId).catch(this.#report);
    };
  }

  override hearsAll(): boolean {
    return this.#isSubscribed;
  }

  override close(): void {
    super.close();
    this.#publisher.disconnect();
    this.#subscriber.disconnect();
  }

  readonly #report = (error: Error): void => {
    const cause = error.message || error.name;
    if (!this.#hasReported)
      this.#log.warn(`Redis is away (${cause}), so streams lag by up to a second. Check REDIS_URL.`);
    this.#hasReported = true;
  };

  async #resubscribe(topics: string[]): Promise<void> {
    await this.#subscriber.subscribe(...[...topics, ...this.watchers.keys()].map((name) => this.#prefix + name));
    if (this.#hasReported) this.#log.info('Redis is back');
    this.#hasReported = false;
    this.#setSubscribed(true);
  }

  #setSubscribed(isSubscribed: boolean): void {
    if (isSubscribed === this.#isSubscribed) return;
    this.#isSubscribed = isSubscribed;
    super.publish({ kind: 'everything' });
    for (const taskId of this.watchers.keys()) this.#tellOfGap(taskId);
  }

  #tellOfGap(taskId: string): void {
    for (const watcher of this.watchers.get(taskId) ?? []) watcher();
  }

  /** 80 random bits and a count repeat no sooner than random bytes for each message would, and cost less. */
  #nextIv(): Buffer {
    const count = this.#sentCount++ % 2 ** 16;
    if (count === 0) randomFillSync(this.#iv);
    this.#iv.writeUInt16BE(count);
    return this.#iv;
  }

  /** A message is a line of JSON and then the batch's bytes, encrypted together. */
  #send(message: WakeUp | Commit): void {
    if (this.#publisher.status !== 'ready') return;
    const { kind, taskId, seq, batch } = message as Partial<Commit>;
    const fields = { kind, taskId, seq, batch: batch && { after: batch.after }, from: this.#self };
    const header = `${JSON.stringify(fields)}\n`;
    const iv = this.#nextIv();
    const cipher = createCipheriv('aes-256-gcm', this.#key, iv);
    const body = cipher.update(batch ? Buffer.concat([Buffer.from(header), batch.bytes]) : header);
    cipher.final();
    // The messages of tasks that committed together go out in one write.
    const { stream } = this.#publisher;
    stream.cork();
    process.nextTick(() => stream.uncork());
    const channel = this.#prefix + (message.kind === 'events' ? message.taskId : message.kind);
    this.#publisher.publish(channel, Buffer.concat([iv, body, cipher.getAuthTag()])).catch(this.#report);
  }

  #receive(sealed: Buffer): void {
    let opened: Buffer;
    try {
      const iv = sealed.subarray(0, ivBytes);
      const decipher = createDecipheriv('aes-256-gcm', this.#key, iv, { authTagLength: tagBytes });
      opened = decipher.setAuthTag(sealed.subarray(-tagBytes)).update(sealed.subarray(ivBytes, -tagBytes));
      decipher.final();
    } catch {
      // Its sender has another key. The timed re-reads find whatever it was about.
      return;
    }
    const bodyAt = opened.indexOf('\n') + 1;
    const { kind, taskId, seq, batch, from } = JSON.parse(opened.toString('utf8', 0, bodyAt));
    if (from !== this.#self)
      super.publish({ kind, taskId, seq, batch: batch && { after: batch.after, bytes: opened.subarray(bodyAt) } });
  }
}

export async function pingRedis(url: string): Promise<void> {
  const redis = new Redis(url, { retryStrategy: () => null, connectTimeout: 5000, commandTimeout: 5000 });
  // The command itself would fail only with "Connection is closed", which hides the cause.
  const failed = new Promise<never>((_resolve, reject) => redis.on('error', reject));
  await Promise.race([failed, redis.ping()]).finally(() => redis.disconnect());
}
