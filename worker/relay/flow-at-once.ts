import type { Readable } from 'node:stream';

/**
 * Has a stream of buffers hand each chunk straight to its `data` listeners while it flows and holds nothing. It would
 * otherwise follow each with a read on the next tick, and that is a sixth of what a delta costs the relay.
 */
export function flowAtOnce<Stream extends Readable>(stream: Stream): Stream {
  const push = stream.push.bind(stream);
  stream.push = (chunk: Buffer | null): boolean =>
    (chunk !== null && stream.readableFlowing === true && stream.readableLength === 0 && stream.emit('data', chunk)) ||
    push(chunk);
  return stream;
}
