// Joins an exec's standard input and output to the relay's socket. Every delta crosses it twice, so it reads into one
// buffer and writes at once, where a pipe of streams would cost several times more.
import { connect, type OnReadOpts, Socket, type SocketConstructorOpts } from 'node:net';
import { relaySocket } from './protocol.ts';
import { writeNow } from './write-now.ts';

const giveUpAt = Date.now() + 20_000;
const retryMs = 5;
const buffer = Buffer.allocUnsafe(64 * 1024);
const output = new Socket({ fd: 1, readable: false });

/** A callback that returns false pauses its reader. */
function pourInto(target: Socket): OnReadOpts {
  return { buffer, callback: (length) => writeNow(target, buffer.subarray(0, length)) };
}

function dial(): void {
  const socket = connect({ path: relaySocket, onread: pourInto(output) }, () => {
    const input = new Socket({ fd: 0, writable: false, onread: pourInto(socket) } as SocketConstructorOpts);
    input.on('end', () => socket.end());
    output.on('drain', () => socket.resume());
    socket.removeAllListeners('error').on('error', () => {});
    socket.on('drain', () => input.resume()).on('close', () => output.write('', () => process.exit(0)));
  });
  // The relay may still be starting.
  socket.on('error', (error) => {
    if (Date.now() > giveUpAt) throw error;
    setTimeout(dial, retryMs);
  });
}

dial();
