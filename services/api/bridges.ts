import type { IncomingMessage, ServerResponse } from 'node:http';
import type { WebSocket } from 'ws';

/** Other protocols that the API's port speaks. Each is a client of the public API, with its caller's own token. */
export interface Bridges {
  serveMcp(token: string, request: IncomingMessage, response: ServerResponse, body: unknown): Promise<void>;
  /** Gives what takes over a WebSocket, once that is ready to lose no message. */
  openAppServer(token: string): Promise<(socket: WebSocket) => void>;
}
