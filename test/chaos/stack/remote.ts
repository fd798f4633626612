import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse, request as send } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { closeServer, listen, serveGit } from '../../support/index.ts';
import { stopWithTest } from '../../support/stop-with-test.ts';

/** The push never arrives, or it is made and its reply is lost, or it is made some time after its sender was cut off. */
export type RemoteFault = 'cut' | 'reply lost' | { lateMs: number };

export interface Remote {
  /** The address of a repository from `makeRepo`. */
  url(repo: string): string;
  /** Gives the branch whose push met the fault. */
  failNext(fault: RemoteFault): Promise<string>;
}

/** Git's own HTTP backend, behind a proxy that spoils a push when the schedule says so. */
export async function startRemote(): Promise<Remote> {
  const git = await serveGit();
  const armed: { fault: RemoteFault; onHit(branch: string): void }[] = [];

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { url = '', method, headers } = request;
    const body = await buffer(request);
    const branch = url.endsWith('/git-receive-pack') && / refs\/heads\/([^\0]+)\0/.exec(body.toString('latin1'))?.[1];
    const { fault, onHit } = (branch && armed.shift()) || {};
    try {
      if (fault === 'cut') return void response.destroy();
      if (typeof fault === 'object') await sleep(fault.lateMs, response.destroy());
      const sent = send(git.origin + url, { method, headers, agent: false }).end(body);
      const [reply] = (await once(sent, 'response')) as [IncomingMessage];
      const answer = await buffer(reply);
      if (fault) response.destroy();
      else response.writeHead(reply.statusCode ?? 502, reply.headers).end(answer);
    } finally {
      if (branch) onHit?.(branch);
    }
  }

  const server = createServer({ keepAliveTimeout: 600_000 }, (request, response) => {
    handle(request, response).catch(() => response.destroy());
  });
  const origin = `http://127.0.0.1:${await listen(server)}`;
  stopWithTest(() => closeServer(server));
  return {
    url: (repo) => git.url(repo).replace(git.origin, origin),
    failNext: (fault) => new Promise((onHit) => armed.push({ fault, onHit })),
  };
}
