import { createServer, type IncomingHttpHeaders } from 'node:http';
import { text } from 'node:stream/consumers';
import { closeServer, listen } from './listen.ts';
import { stopWithTest } from './stop-with-test.ts';

export interface Receiver {
  url: string;
  host: string;
  calls: { path?: string; headers: IncomingHttpHeaders; body: string }[];
  /** The status of each next answer, and after those 204. 0 never answers. */
  statuses: number[];
}

/** A server for webhooks. */
export async function startReceiver(): Promise<Receiver> {
  const [calls, statuses]: [Receiver['calls'], number[]] = [[], []];
  const server = createServer(async (request, response) => {
    calls.push({ path: request.url, headers: request.headers, body: await text(request) });
    const status = statuses.shift() ?? 204;
    if (status) response.writeHead(status, { location: '/elsewhere' }).end();
  });
  const host = `127.0.0.1:${await listen(server)}`;
  stopWithTest(() => closeServer(server));
  return { url: `http://${host}/hook`, host, calls, statuses };
}
