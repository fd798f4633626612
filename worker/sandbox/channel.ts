import {
  type ClientHttp2Session,
  type ClientHttp2Stream,
  connect,
  type IncomingHttpHeaders,
  type OutgoingHttpHeaders,
} from 'node:http2';
import { unescape as decode } from 'node:querystring';
import { addAbortSignal, type Duplex, Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { asRecord, asText, parseUntrustedJson, upTo } from '../../services/contract/index.ts';
import { namesFullDisk } from '../../services/store/db/data-disk.ts';
import { flowAtOnce } from '../relay/flow-at-once.ts';
import { LineSplitter } from '../relay/line-splitter.ts';
import { type EraseRequest, maxLineBytes, relayVersion, windowBytes } from '../relay/protocol.ts';
import { SandboxGoneError } from './driver.ts';
import { inBuffers } from './in-buffers.ts';

/** The channel broke. The sandbox itself may still be running, so the caller should try to reconnect. */
export class ChannelClosedError extends Error {
  constructor(cause?: unknown) {
    super('The channel to the sandbox closed', { cause });
  }
}

/** Another worker, with a later epoch, has connected to the relay and now owns the task. */
export class RelayRefusedError extends Error {}

export class SandboxAheadError extends SandboxGoneError {
  constructor() {
    super('is ahead of the database, which must have been put back to an earlier state');
  }
}

/** One of the worker's scripts failed in the sandbox. The message is its untrusted error output. */
export class ScriptError extends Error {}

export interface RelayLine {
  position: number;
  kind: string;
  json: string;
}

export interface ScriptOptions {
  input?: AsyncIterable<Buffer> | Buffer | string;
  /** Output past this size fails the script. */
  maxBytes?: number;
  /** Null lets it run for as long as the channel lasts. */
  timeoutMs?: number | null;
  signal?: AbortSignal;
  /** Runs the script as root. In a sandbox that has no root, it runs as the agent. */
  asRoot?: boolean;
}

const answerTimeoutMs = 30_000;
/** A quiet stream's lines are acknowledged this late, since an acknowledgement costs as much as several lines. */
const acknowledgeAfterMs = 5000;
/** This much is acknowledged without that wait, so that the spool stays within its reserve. */
const acknowledgeAfterBytes = 128 * 1024;
const pingIntervalMs = 20_000;
const scriptTimeoutMs = 20 * 60_000;
const maxStatBytes = 16 * 1024 * 1024;
const prefixBytes = 32;
const killedCode = '137';
/** A disk with less than this free counts as full, since a script that fails may remove what it wrote. */
const fullBytes = 1024 * 1024;
const sessionWindowBytes = 16 * windowBytes;

function responseOf(stream: ClientHttp2Stream): Promise<IncomingHttpHeaders> {
  return new Promise((resolve, reject) =>
    stream.on('response', resolve).on('close', () => reject(new ChannelClosedError())),
  );
}

/** The worker's end of the channel to a relay: HTTP/2 over a driver's byte stream. Nothing read from it is trusted. */
export class Channel {
  /** The sandbox's distribution and processor when it started, once `greet` has been answered. */
  system = '';
  /** The number of the last line that the relay had taken for the App Server, when `greet` was answered. */
  delivered = 0;
  readonly #session: ClientHttp2Session;
  readonly #closed = new AbortController();
  #committed = 0;
  #unacknowledgedBytes = 0;
  #acknowledging: NodeJS.Timeout | undefined;

  /** Call `greet` before any other method, or use `Channel.open`, which does both. */
  constructor(duplex: Duplex) {
    if (duplex.destroyed) throw new ChannelClosedError();
    // Node's HTTP/2 stops reading while it writes, so two ends that both write would deadlock. This end therefore
    // always reads into a buffer, which flow control keeps within the session's window.
    this.#session = connect('http://relay', {
      createConnection: () => flowAtOnce(inBuffers(flowAtOnce(duplex), sessionWindowBytes)),
      settings: { initialWindowSize: windowBytes, enablePush: false },
      maxSessionMemory: 64,
    });
    // This event comes a tick later, even if the channel has closed meanwhile.
    this.#session.on('connect', (session) => session.destroyed || session.setLocalWindowSize(sessionWindowBytes));
    // Pings find a dead channel, because a Docker engine that goes away does not always close its connections.
    let answered = true;
    const pings = setInterval(() => {
      if (!answered || this.#session.destroyed) return this.close();
      answered = false;
      this.#session.ping((error) => {
        answered = !error;
      });
    }, pingIntervalMs).unref();
    const close = (): void => this.close();
    this.#session.on('error', close).on('close', close);
    duplex.on('error', close).on('end', close).on('close', close);
    this.closed.addEventListener('abort', () => {
      clearInterval(pings);
      this.#session.destroy();
      duplex.destroy();
    });
  }

  static async open(duplex: Duplex, sandboxId: string, epoch: number): Promise<Channel> {
    const channel = new Channel(duplex);
    await channel.greet(sandboxId, epoch);
    return channel;
  }

  /** Identifies this worker to the relay, which then closes any other channel whose epoch is the same or lower. */
  async greet(sandboxId: string, epoch: number): Promise<void> {
    try {
      const answer = await this.#call('/hello', { sandbox: sandboxId, epoch });
      if (answer.sandbox !== sandboxId) throw new SandboxGoneError('answered under the name of another');
      if (Number(answer.version) > relayVersion) throw new SandboxGoneError('was made by a newer release of Berth');
      if (Number(answer[':status']) !== 200) throw new RelayRefusedError('The relay has seen a later epoch');
      this.delivered = Number(answer.delivered) || 0;
      this.system = asText(answer.system).slice(0, 100);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  get closed(): AbortSignal {
    return this.#closed.signal;
  }

  close(): void {
    this.#closed.abort(new ChannelClosedError());
  }

  /** Yields the relay's lines after a position. Each batch holds all that arrived while the last was being handled. */
  async *lines(after: number): AsyncGenerator<RelayLine[]> {
    const stream = this.#request('/lines', { after }).end();
    const { ':status': status } = await responseOf(stream);
    if (Number(status) !== 200) throw new SandboxAheadError();
    const splitter = new LineSplitter(maxLineBytes + prefixBytes);
    let position = after;
    for await (const chunk of this.#read(stream)) {
      this.#unacknowledgedBytes += chunk.length;
      const lines = splitter.push(chunk).map((line): RelayLine => {
        const prefix = `${++position} `;
        const whole = Buffer.isBuffer(line) ? line.toString() : '';
        if (!whole.startsWith(prefix)) throw new SandboxGoneError("broke the relay's protocol");
        return { position, kind: whole.charAt(prefix.length), json: whole.slice(prefix.length + 2) };
      });
      if (lines.length > 0) yield lines;
    }
    throw new ChannelClosedError();
  }

  /**
   * Lets the relay drop lines that are committed. Each acknowledgement covers the earlier ones, so they are throttled.
   */
  acknowledge(through: number): void {
    this.#committed = through;
    if (this.#unacknowledgedBytes >= acknowledgeAfterBytes) this.#sendAcknowledgement();
    else this.#acknowledging ??= setTimeout(() => this.#sendAcknowledgement(), acknowledgeAfterMs).unref();
  }

  #sendAcknowledgement(): void {
    clearTimeout(this.#acknowledging);
    this.#acknowledging = undefined;
    this.#unacknowledgedBytes = 0;
    this.#call('/acknowledge', { through: this.#committed }).catch(() => {});
  }

  /**
   * Sends a line to the App Server. Numbers must be sent in order, and the relay ignores one that it has already had.
   */
  async send(number: number, line: string, startsTurn: boolean): Promise<void> {
    const answer = await this.#call('/send', { number, ...(startsTurn && { 'starts-turn': 1 }) }, `${line}\n`);
    if (Number(answer[':status']) !== 200) throw new ChannelClosedError();
  }

  /** Kills what the latest turn started. */
  async stopCommands(): Promise<void> {
    await this.#call('/stop-commands');
  }

  /** Resolves once something in the sandbox has connected to the gateway's port. */
  async acceptTunnel(): Promise<Duplex> {
    const stream = this.#request('/tunnel', {});
    await responseOf(stream);
    return inBuffers(stream);
  }

  async withdrawTunnels(): Promise<void> {
    await this.#call('/withdraw-tunnels');
  }

  /** A connection to a port on the sandbox's loopback, or null if nothing listens there. */
  async connectPort(port: number): Promise<Duplex | null> {
    const stream = this.#request('/port', { port });
    if (Number((await responseOf(stream))[':status']) === 200) return stream;
    stream.destroy();
    return null;
  }

  /** The relay's description of a file or a folder. */
  async stat(path: string): Promise<unknown> {
    const stream = this.#request('/stat', { file: encodeURIComponent(path) }).end();
    stream.setTimeout(answerTimeoutMs, () => stream.destroy());
    return await this.#readJson(stream);
  }

  /** The bytes that are free under the root, the workspace and Berth's state. A relay that cannot say gives none. */
  async freeSpace(): Promise<number[]> {
    return (
      asText((await this.#call('/free-space')).bytes)
        .match(/\d+/g)
        ?.map(Number) ?? []
    );
  }

  /** Has the relay erase secrets from the sandbox's files. Returns its report of where it found them. */
  async eraseSecrets(request: EraseRequest, signal: AbortSignal): Promise<unknown> {
    const stream = addAbortSignal(signal, this.#request('/erase-secrets', {}).end(JSON.stringify(request)));
    stream.setTimeout(scriptTimeoutMs, () => stream.destroy());
    const answer = await this.#readJson(stream).finally(() => signal.throwIfAborted());
    if (Array.isArray(answer)) return answer;
    throw new Error(
      `Setup's secrets could not be erased from its files: ${asText(asRecord(answer).error).slice(0, 500)}`,
    );
  }

  async #readJson(stream: ClientHttp2Stream): Promise<unknown> {
    try {
      const bytes = await buffer(upTo(stream, maxStatBytes, () => new Error("The relay's answer is too large")));
      return parseUntrustedJson(bytes.toString());
    } catch (error) {
      throw new ChannelClosedError(error);
    }
  }

  /** Runs `sh -c script` in the sandbox and yields its output. Data goes in `args`, never into the script's text. */
  async *stream(script: string, args: string[], options: ScriptOptions = {}): AsyncGenerator<Buffer> {
    const { input = '', maxBytes = 1024 * 1024, timeoutMs = scriptTimeoutMs, signal, asRoot } = options;
    signal?.throwIfAborted();
    const stream = this.#request('/script', {
      argv: encodeURIComponent(JSON.stringify([script, ...args])),
      ...(asRoot && { 'as-root': 1 }),
    });
    let failure: unknown;
    const fail = (error: unknown): void => {
      failure ??= error;
      stream.destroy();
    };
    const abort = (): void => fail(signal?.reason);
    const timer = timeoutMs
      ? setTimeout(() => fail(new ScriptError(`it took over ${timeoutMs / 60_000} minutes`)), timeoutMs)
      : undefined;
    signal?.addEventListener('abort', abort);
    let trailers: IncomingHttpHeaders | undefined;
    stream.on('trailers', (received) => {
      trailers = received;
    });
    const source = Readable.from(input, { objectMode: false }).on('error', fail);
    source.pipe(stream);
    try {
      const tooLarge = (): Error => new ScriptError(`it is over the limit of ${Math.round(maxBytes / 2 ** 20)} MiB`);
      yield* upTo(this.#read(stream), maxBytes, tooLarge);
      if (!trailers) throw new ChannelClosedError();
      if (trailers.code !== '0') throw new ScriptError(await this.#explain(trailers));
    } catch (error) {
      throw failure ?? error;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
      source.destroy();
      stream.destroy();
    }
  }

  /** A full disk can also keep a script from saying why it failed, and callers wait for room only if they are told. */
  async #explain({ code, stderr }: IncomingHttpHeaders): Promise<string> {
    const silent = code === killedCode ? 'a script was killed' : `a script ended with code ${Number(code)}`;
    const said = decode(String(stderr)).trim().slice(-2000) || silent;
    if (namesFullDisk(said)) return said;
    const freeBytes = await this.freeSpace().catch(() => []);
    return Number(freeBytes.at(-1)) < fullBytes ? `${said} (no space left on device)` : said;
  }

  async run(script: string, args: string[] = [], options?: ScriptOptions): Promise<string> {
    return await text(this.stream(script, args, options));
  }

  async *#read(stream: ClientHttp2Stream): AsyncGenerator<Buffer> {
    try {
      yield* stream;
    } catch (error) {
      throw new ChannelClosedError(error);
    }
  }

  #request(path: string, headers: OutgoingHttpHeaders): ClientHttp2Stream {
    if (this.#session.closed || this.#session.destroyed) throw new ChannelClosedError();
    return this.#session.request({ ':method': 'POST', ':path': path, ...headers }).on('error', () => {});
  }

  async #call(path: string, headers: OutgoingHttpHeaders = {}, body = ''): Promise<IncomingHttpHeaders> {
    const stream = this.#request(path, headers).end(body).resume();
    const timer = setTimeout(() => this.close(), answerTimeoutMs);
    return await responseOf(stream).finally(() => clearTimeout(timer));
  }
}
