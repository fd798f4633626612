import type { IncomingMessage, Server } from 'node:http';
import { type Duplex, pipeline } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { createWebSocketStream, type WebSocket, WebSocketServer } from 'ws';
import { limits, readTerminalSize } from '../../contract/index.ts';
import { addAuditEntry } from '../../store/accounts/audit.ts';
import type { Database } from '../../store/database.ts';
import { type Auth, requireBearer } from '../access/auth.ts';
import { requireRight } from '../access/authorize.ts';
import type { Revocations } from '../access/revocations.ts';
import type { Bridges } from '../bridges.ts';
import { readTaskId } from '../inputs.ts';
import type { PreviewHosts } from './preview-hosts.ts';
import { proxyUpgrade } from './preview-proxy.ts';
import { refuseUpgrade } from './refuse-upgrade.ts';
import type { WorkerClient } from './worker-client.ts';

interface Deps {
  sql: Database;
  auth: Auth;
  revocations: Revocations;
  workers: WorkerClient;
  previews: PreviewHosts;
  bridges: Bridges;
  heartbeatMs: number;
}

const terminalPath = /^\/api\/v1\/tasks\/([^/?]+)\/terminal(?:\?(.*))?$/;

/** Some clients offer HTTP/2 with every plain request. The server reads such a request again, without the offer. */
function declineOffer(server: Server, request: IncomingMessage, socket: Duplex, head: Buffer): void {
  const lines = request.rawHeaders.flatMap((name, index) =>
    index % 2 === 0 && name.toLowerCase() !== 'upgrade' ? `${name}: ${request.rawHeaders[index + 1]}\r\n` : [],
  );
  const start = `${request.method} ${request.url} HTTP/${request.httpVersion}\r\n${lines.join('')}\r\n`;
  socket.unshift(Buffer.concat([Buffer.from(start, 'latin1'), head]));
  server.emit('connection', socket);
}

/** A laptop that has gone to sleep must not keep a sandbox awake, or a stream open. */
function dropWhenSilent(webSocket: WebSocket, heartbeatMs: number): void {
  let silentBeats = 0;
  const pings = setInterval(() => (++silentBeats > 3 ? webSocket.terminate() : webSocket.ping()), heartbeatMs);
  webSocket.on('close', () => clearInterval(pings));
  webSocket.on('pong', () => {
    silentBeats = 0;
  });
}

/** WebSockets: a task's terminal, those of previews, and clients of the App Server protocol. */
export function acceptUpgrades(app: FastifyInstance, deps: Deps): void {
  const { sql, auth, revocations, workers, previews, heartbeatMs } = deps;
  const webSockets = new WebSocketServer({ noServer: true, maxPayload: 1024 * 1024, clientTracking: false });
  const appServers = new WebSocketServer({ noServer: true, maxPayload: limits.bodyBytes, clientTracking: false });
  const open = new Set<Duplex>();

  async function openTerminal(
    request: IncomingMessage,
    socket: Duplex,
    head: Buffer,
    [, id = '', query]: string[],
  ): Promise<void> {
    // A WebSocket is a GET that any page may open, and this one writes.
    const sent = { method: 'POST', headers: request.headers, cookies: app.parseCookie(request.headers.cookie ?? '') };
    const userId = await revocations.guard(socket, async () => {
      const caller = await auth.identify(sent);
      await requireRight(sql, caller, readTaskId({ id }), 'drive');
      return caller.id;
    });
    const taskId = readTaskId({ id });
    const address = request.socket.remoteAddress ?? '';
    await addAuditEntry(sql, { userId, action: 'task.terminal', target: taskId, address, detail: {} });
    const given = [...new URLSearchParams(query)].map(([name, value]) => [name, Number(value)]);
    const size = readTerminalSize(Object.fromEntries(given));
    const terminal = await workers.open(await workers.wake(taskId), 'terminal', { taskId, size });
    if (socket.destroyed) return void terminal.destroy();
    socket.on('close', () => terminal.destroy());
    webSockets.handleUpgrade(request, socket, head, (webSocket) => {
      dropWhenSilent(webSocket, heartbeatMs);
      const stream = createWebSocketStream(webSocket);
      pipeline(stream, terminal, stream, () => {});
    });
  }

  async function openAppServer(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const token = requireBearer(request.headers);
    await revocations.guard(socket, () => auth.identifyToken(token));
    const serve = await deps.bridges.openAppServer(token);
    appServers.handleUpgrade(request, socket, head, (webSocket) => {
      dropWhenSilent(webSocket, heartbeatMs);
      serve(webSocket);
    });
  }

  app.server.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    const preview = previews.read(request.headers.host);
    const terminal = terminalPath.exec(request.url ?? '');
    const isWebSocket = request.headers.upgrade?.toLowerCase() === 'websocket';
    // Codex takes no path in the address of a remote App Server.
    if (!isWebSocket || !(preview || terminal || request.url === '/'))
      return declineOffer(app.server, request, socket, head);
    open.add(socket);
    socket.on('error', () => {}).on('close', () => open.delete(socket));
    if (preview && preview !== 'expired')
      revocations.guard(socket, async () => previews.require(request.headers.host)).catch(() => socket.destroy());
    const opening = preview
      ? proxyUpgrade(workers, preview, request, socket, head)
      : terminal
        ? openTerminal(request, socket, head, terminal)
        : openAppServer(request, socket, head);
    opening.catch((error: unknown) => refuseUpgrade(socket, error));
  });
  app.addHook('preClose', async () => {
    for (const socket of open) socket.destroy();
  });
}
