import type { ServerHttp2Stream } from 'node:http2';
import { createServer, type Socket } from 'node:net';
import { flowAtOnce } from './flow-at-once.ts';
import { writeNow } from './write-now.ts';

/**
 * Joins each connection to the gateway's port with a stream that the worker has offered. Only the worker can open
 * streams, so with no worker a connection just waits.
 */
export class Tunnels {
  readonly #sockets = new Set<Socket>();
  readonly #offers = new Set<ServerHttp2Stream>();

  constructor(port: number) {
    createServer({ pauseOnConnect: true, allowHalfOpen: true, noDelay: true }, (socket) => {
      this.#sockets.add(socket);
      socket.on('error', () => {}).on('close', () => this.#sockets.delete(socket));
      this.#join();
    }).listen(port, '127.0.0.1');
  }

  offer(stream: ServerHttp2Stream): void {
    this.#offers.add(stream);
    stream.on('close', () => this.#offers.delete(stream));
    this.#join();
  }

  /** For a worker that is leaving: connections from now on wait for the next one. */
  withdrawOffers(): void {
    for (const stream of this.#offers) stream.close();
    this.#offers.clear();
  }

  #join(): void {
    const [socket] = this.#sockets;
    const stream = [...this.#offers].find((offer) => !offer.closed && !offer.destroyed);
    if (!socket || !stream) return;
    this.#sockets.delete(socket);
    this.#offers.delete(stream);
    stream.respond();
    socket.on('drain', () => stream.resume()).pipe(stream);
    flowAtOnce(stream)
      .on('data', (bytes: Buffer) => writeNow(socket, bytes) || stream.pause())
      .on('end', () => socket.end());
    socket.on('close', () => stream.destroy());
    stream.on('close', () => socket.destroySoon());
  }
}
