// Joins an exec's standard input and output to the relay's socket.
import { connect } from 'node:net';
import { relaySocket } from './protocol.ts';

const giveUpAt = Date.now() + 20_000;
const retryMs = 5;

function dial(): void {
  const socket = connect(relaySocket, () => {
    socket.removeAllListeners('error').on('error', () => {});
    socket.on('close', () => process.stdout.write('', () => process.exit(0)));
    process.stdin.pipe(socket).pipe(process.stdout);
  });
  // The relay may still be starting.
  socket.on('error', (error) => {
    if (Date.now() > giveUpAt) throw error;
    setTimeout(dial, retryMs);
  });
}

dial();
