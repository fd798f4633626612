import type { Duplex } from 'node:stream';
import { problemOf } from '../problems.ts';

/** A socket that asked for an upgrade has left the HTTP server, so its refusal is written by hand. */
export function refuseUpgrade(socket: Duplex, error: unknown): void {
  if (!socket.writable) return;
  const problem = problemOf(error);
  const headers = 'content-type: application/problem+json\r\nconnection: close';
  socket.resume().end(`HTTP/1.1 ${problem.status} ${problem.title}\r\n${headers}\r\n\r\n${JSON.stringify(problem)}`);
}
