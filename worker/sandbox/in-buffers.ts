import { Duplex } from 'node:stream';

/**
 * A stream that takes strings, and passes on only buffers. Node's HTTP server writes a head as a string with the body
 * beside it, and a stream of the channel then sends stray memory in the head's place.
 *
 * What is written together goes on as one buffer. HTTP's chunks and HTTP/2's frames each come in several pieces, and
 * every piece would otherwise cost a turn of the event loop and a system call.
 */
export function inBuffers(stream: Duplex, readableHighWaterMark?: number): Duplex {
  const outer = new Duplex({
    readableHighWaterMark,
    read: (): void => void stream.resume(),
    write: (chunk: Buffer, _encoding, done): void => void stream.write(chunk, done),
    writev: (parts, done): void => void stream.write(Buffer.concat(parts.map(({ chunk }) => chunk)), done),
    final: (done): void => void stream.end(done),
    destroy: (error, done): void => {
      stream.destroy();
      done(error);
    },
  });
  stream.on('data', (chunk: Buffer) => outer.push(chunk) || stream.pause()).on('end', () => outer.push(null));
  // What was read before a clean end must still reach its reader.
  stream.on('close', () =>
    stream.readableEnded && outer.readableLength > 0 ? outer.once('end', () => outer.destroy()) : outer.destroy(),
  );
  return outer.setMaxListeners(20).on('error', () => {});
}
