import { writeSync } from 'node:fs';
import type { Socket } from 'node:net';

/**
 * Writes to a socket as `socket.write` does, and returns the same. While the socket has room, this takes one system
 * call and none of a stream's bookkeeping, which costs several times more. The caller may reuse `bytes`.
 */
export function writeNow(socket: Socket, bytes: Buffer): boolean {
  let written = 0;
  try {
    // Node has no public way to a socket's descriptor.
    if (socket.writable && socket.writableLength === 0)
      written = writeSync((socket as unknown as { _handle: { fd: number } })._handle.fd, bytes);
  } catch {
    // The socket is full or broken, and the stream deals with either.
  }
  return written === bytes.length || socket.write(Buffer.from(bytes.subarray(written)));
}
