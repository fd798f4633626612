import { EventEmitter } from 'node:events';
import { ftruncateSync, openSync, readSync, writeSync } from 'node:fs';

const readBytes = 256 * 1024;
const newline = 0x0a;
const nothing = Buffer.alloc(0);

/**
 * Numbers lines and keeps them on disk until the worker has committed them. The file's first `reserveBytes` are
 * allocated at the start and reused, so the relay still works when the agent has filled the disk. Lines that do not fit
 * wait in memory, with `blocked` true, until an acknowledgement makes room.
 */
export class Spool extends EventEmitter<{ change: [] }> {
  readonly #fd: number;
  readonly #reserveBytes: number;
  /** Offsets count every byte ever written. This is the offset of the file's first byte. */
  #fileStart = 0;
  /** The offset just past each written line from `#acknowledged` on, that line included. */
  #ends = [0];
  #acknowledged = 0;
  #count = 0;
  #waiting: Buffer[] = [];
  /** What has just been written, for a reader that is waiting for it. */
  #newest: Buffer = nothing;

  constructor(path: string, reserveBytes: number) {
    super();
    this.#fd = openSync(path, 'w+');
    this.#reserveBytes = reserveBytes;
    writeSync(this.#fd, Buffer.alloc(reserveBytes));
  }

  get blocked(): boolean {
    return this.#waiting.length > 0;
  }

  get #end(): number {
    return this.#ends.at(-1) ?? 0;
  }

  append(kind: string, lines: Buffer[]): void {
    for (const line of lines) {
      const prefix = `${++this.#count} ${kind} `;
      const numbered = Buffer.allocUnsafe(prefix.length + line.length + 1);
      numbered.write(prefix);
      numbered.set(line, prefix.length);
      numbered[numbered.length - 1] = newline;
      this.#waiting.push(numbered);
    }
    this.flush();
  }

  /** Writes as many waiting lines as fit. */
  flush(): void {
    let written = 0;
    const start = this.#end;
    const bytes = (this.#waiting.length === 1 && this.#waiting[0]) || Buffer.concat(this.#waiting);
    try {
      written = writeSync(this.#fd, bytes, 0, undefined, start - this.#fileStart);
    } catch {
      // The disk is full. The lines go on waiting.
    }
    let whole = 0;
    for (const line of this.#waiting) {
      written -= line.length;
      if (written < 0) break;
      this.#ends.push(this.#end + line.length);
      whole++;
    }
    this.#waiting.splice(0, whole);
    this.#newest = this.blocked ? nothing : bytes;
    this.emit('change');
    this.#newest = nothing;
  }

  /** Where the line after `position` starts, or undefined if that line is gone or `position` was never written. */
  offsetAfter(position: number): number | undefined {
    return this.#ends[position - this.#acknowledged];
  }

  read(offset: number): Buffer {
    if (offset === this.#end) return nothing;
    if (offset === this.#end - this.#newest.length) return this.#newest;
    const bytes = Buffer.allocUnsafe(Math.min(this.#end - offset, readBytes));
    return bytes.subarray(0, readSync(this.#fd, bytes, 0, bytes.length, offset - this.#fileStart));
  }

  acknowledge(position: number): void {
    if (this.offsetAfter(position) === undefined) return;
    this.#ends = this.#ends.slice(position - this.#acknowledged);
    this.#acknowledged = position;
    if (this.#ends.length > 1) return;
    if (this.#end - this.#fileStart > this.#reserveBytes) ftruncateSync(this.#fd, this.#reserveBytes);
    this.#fileStart = this.#end;
    if (this.blocked) this.flush();
  }
}
