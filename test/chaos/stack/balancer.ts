import { once } from 'node:events';
import { connect } from 'node:net';
import { endTogether, startTcpServer, type TcpServer } from './tcp-server.ts';

/** Gives each connection to the next API process that takes it, so that a broken stream resumes on another. */
export function startBalancer(ports: number[]): Promise<TcpServer> {
  let connections = 0;
  return startTcpServer(async (client) => {
    const first = connections++ % ports.length;
    for (const port of [...ports.slice(first), ...ports.slice(0, first)]) {
      const api = connect({ host: '127.0.0.1', port, noDelay: true }).on('error', () => {});
      if (!(await once(api, 'connect').catch(() => false))) continue;
      if (client.destroyed) return void api.destroy();
      endTogether(client, api);
      return void client.pipe(api).pipe(client);
    }
    client.destroy();
  });
}
