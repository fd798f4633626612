import { createServer, type Socket } from 'node:net';
import { listen } from '../../support/index.ts';

export interface TcpServer {
  port: number;
  stop(): void;
}

/** Listens on loopback. Stopping also ends the connections, which `close` alone would wait for. */
export async function startTcpServer(serve: (client: Socket) => void): Promise<TcpServer> {
  const clients = new Set<Socket>();
  const server = createServer({ noDelay: true }, (client) => {
    clients.add(client);
    serve(client.on('error', () => {}).on('close', () => clients.delete(client)));
  });
  return {
    port: await listen(server),
    stop() {
      server.close();
      for (const client of clients) client.destroy();
    },
  };
}

/** Each side of a proxied connection ends with the other, once it has written what it holds. */
export function endTogether(a: Socket, b: Socket): void {
  a.on('close', () => b.destroySoon());
  b.on('close', () => a.destroySoon());
}
