// Most of a small fetch goes to starting git's HTTP helper, connecting, signing in, and asking what the server can do.
// A line keeps that helper running, and speaks version 2 of git's protocol through it, as `git fetch` itself does. The
// helper still handles credentials, proxies and certificates. See gitprotocol-v2(5) and gitremote-helpers(7).
import { PassThrough } from 'node:stream';
import { aborted } from 'node:util';
import type { Source } from '../../../services/store/checkpoints/base-packs.ts';
import { git, streamGit } from './git.ts';
import type { Access, Remotes } from './remotes.ts';

/** The remote is not reached by a plain HTTP address, or does not speak version 2. */
export class NoLineError extends Error {}

export interface RemoteRef {
  id: string;
  /** The branch that a symbolic ref names. */
  target: string | undefined;
}

const idleMs = 10 * 60_000;
const mostOpen = 8;
const mostRefs = 200_000;
const lengthBytes = 4;
/** A packet whose length is under `lengthBytes` is only a mark. */
const marks = { flush: 0, delimiter: 1, responseEnd: 2 };
const packBand = 1;

/** The one that was used longest ago comes first. */
const open = new Set<RemoteLine>();

function packet(text: string): string {
  return `${(Buffer.byteLength(text) + lengthBytes + 1).toString(16).padStart(lengthBytes, '0')}${text}\n`;
}

/** A standing connection to one remote. It takes one request at a time, and must be closed after any failure. */
export class RemoteLine {
  /** Stands for the rights and the credential that it was opened with. */
  readonly accessKey: string;
  readonly #requests = new PassThrough();
  readonly #closing = new AbortController();
  readonly #idle = setTimeout(() => this.close(), idleMs).unref();
  readonly #output: Promise<AsyncGenerator<Buffer>>;
  #unread: Buffer = Buffer.alloc(0);
  #isGreeted = false;

  constructor(remotes: Remotes, source: Source, gitDir: string, accessKey: string) {
    this.accessKey = accessKey;
    const { signal } = this.#closing;
    this.#output = new Promise((resolve, reject) => {
      const hold = async (access: Access): Promise<void> => {
        // The host's settings may put another address in its place.
        const url = await git(gitDir, ['ls-remote', '--get-url', '--', source.repo], { ...access, signal });
        // A credential in the address would show in the helper's arguments for as long as the line stood.
        if (!/^https?:\/\/[^/@]*(\/|$)/.test(url)) throw new NoLineError();
        resolve(streamGit(gitDir, ['remote-http', url, url], { ...access, input: this.#requests, signal }));
        await aborted(signal, this);
      };
      remotes.withAccess(source, hold).catch(reject);
    });
    this.#output.catch(() => {});
  }

  get isClosed(): boolean {
    return this.#closing.signal.aborted;
  }

  close(): void {
    open.delete(this);
    clearTimeout(this.#idle);
    this.#closing.abort();
    this.#output.then((output) => output.return(undefined)).catch(() => {});
  }

  /** The remote's `HEAD`, branches and tags, by their full names. */
  async listRefs(): Promise<Map<string, RemoteRef>> {
    const prefixes = ['HEAD', 'refs/heads/', 'refs/tags/'].map((prefix) => `ref-prefix ${prefix}`);
    const refs = new Map<string, RemoteRef>();
    for await (const line of this.#ask('ls-refs', ['symrefs', ...prefixes])) {
      const [, id, name, target] = /^([\da-f]{40}) ([^\0- ]+)(?: symref-target:([^\0- ]+))?\n?$/.exec(`${line}`) ?? [];
      if (!id || !name || refs.size >= mostRefs) throw new Error('The list of refs cannot be read');
      // A server is free to ignore the prefixes.
      if (/^(HEAD$|refs\/(heads|tags)\/)/.test(name)) refs.set(name, { id, target });
    }
    return refs;
  }

  /** Streams a thin pack. It fails if the remote has more to say than that, as a shallow one does. */
  async *fetchPack(wants: string[], haves: string[]): AsyncGenerator<Buffer> {
    const objects = [...wants.map((id) => `want ${id}`), ...haves.map((id) => `have ${id}`)];
    let isInPack = false;
    for await (const data of this.#ask('fetch', ['thin-pack', 'ofs-delta', 'no-progress', ...objects, 'done'])) {
      if (!isInPack && `${data}`.trim() !== 'packfile') throw new Error('The remote sent more than a pack');
      if (isInPack && data[0] === packBand) yield data.subarray(1);
      isInPack = true;
    }
  }

  async *#ask(command: string, args: string[]): AsyncGenerator<Buffer> {
    this.#idle.refresh();
    open.delete(this);
    for (const oldest of open) if (open.size >= mostOpen) oldest.close();
    open.add(this);
    if (!this.#isGreeted) await this.#greet();
    this.#requests.write(`${packet(`command=${command}`)}0001${args.map(packet).join('')}0000`);
    yield* this.#packetsUntil(marks.responseEnd);
  }

  async #greet(): Promise<void> {
    this.#requests.write('stateless-connect git-upload-pack\n');
    // The helper agrees with an empty line, and then passes on the server's capabilities.
    if (`${await this.#read(1)}` !== '\n') throw new NoLineError();
    for await (const _ of this.#packetsUntil(marks.flush));
    this.#isGreeted = true;
  }

  async *#packetsUntil(mark: number): AsyncGenerator<Buffer> {
    for (;;) {
      const length = Number(`0x${await this.#read(lengthBytes)}`);
      if (length === mark) return;
      if (Number.isNaN(length)) throw new Error('The remote sent something that is not a packet');
      if (length > lengthBytes) yield await this.#read(length - lengthBytes);
    }
  }

  async #read(count: number): Promise<Buffer> {
    while (this.#unread.length < count) {
      const { done, value } = await (await this.#output).next();
      if (done) throw new Error('The line has closed');
      this.#unread = Buffer.concat([this.#unread, value]);
    }
    const bytes = this.#unread.subarray(0, count);
    this.#unread = this.#unread.subarray(count);
    return bytes;
  }
}
