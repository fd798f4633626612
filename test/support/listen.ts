import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import { type AddressInfo, createServer, type Server } from 'node:net';

/** Listens on loopback, and gives the port. */
export async function listen(server: Server, port = 0, host = '127.0.0.1'): Promise<number> {
  await once(server.listen(port, host), 'listening');
  return (server.address() as AddressInfo).port;
}

export function closeServer(server: HttpServer): Promise<void> {
  return new Promise((resolve) => server.close(() => resolve()).closeAllConnections());
}

/** A port below the range that the kernel hands out, so that it stays free while its server restarts. */
export async function freePort(): Promise<number> {
  for (let attempt = 0; attempt < 50; attempt++) {
    const probe = createServer();
    const port = await listen(probe, randomInt(12_000, 32_000)).catch(() => null);
    await new Promise((resolve) => probe.close(resolve));
    if (port) return port;
  }
  throw new Error('Found no free port');
}
