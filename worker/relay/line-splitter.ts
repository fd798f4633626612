export interface LongLine {
  bytes: number;
  head: string;
}

const newline = 0x0a;
const headBytes = 256;

/** Splits on the byte `\n` alone, since U+2028 and `\r` are data. Memory stays under the limit for one line. */
export class LineSplitter {
  readonly #maxBytes: number;
  #parts: Buffer[] = [];
  #bytes = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  push(chunk: Buffer): (Buffer | LongLine)[] {
    const lines: (Buffer | LongLine)[] = [];
    let start = 0;
    for (let end = chunk.indexOf(newline); end >= 0; end = chunk.indexOf(newline, start)) {
      const part = chunk.subarray(start, end);
      lines.push(this.#bytes === 0 && end - start <= this.#maxBytes ? part : this.#finish(part));
      start = end + 1;
    }
    if (start < chunk.length) this.#add(chunk.subarray(start));
    return lines;
  }

  #finish(lastPart: Buffer): Buffer | LongLine {
    this.#add(lastPart);
    const [line, bytes] = [Buffer.concat(this.#parts), this.#bytes];
    this.#parts = [];
    this.#bytes = 0;
    return bytes > this.#maxBytes ? { bytes, head: line.toString() } : line;
  }

  #add(part: Buffer): void {
    const before = this.#bytes;
    this.#bytes += part.length;
    if (before > this.#maxBytes) return;
    this.#parts.push(part);
    if (this.#bytes > this.#maxBytes) this.#parts = [Buffer.concat(this.#parts, Math.min(headBytes, this.#maxBytes))];
  }
}
