import type { WebSocket } from 'ws';
import { Connection, type RemoteDeps } from './connection.ts';

export function serveWebSocket(deps: RemoteDeps, socket: WebSocket): void {
  const connection = new Connection(deps, (line) => new Promise((resolve) => socket.send(line, () => resolve())));
  let inHand = 0;
  socket.on('message', (data) => {
    if (++inHand > 100) socket.pause();
    void connection.receive(String(data)).finally(() => --inHand === 0 && socket.resume());
  });
  socket.on('error', () => {}).on('close', () => void connection.close());
}
