import { spawn } from 'node:child_process';
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gitEnv } from './git.ts';
import { closeServer, listen } from './listen.ts';
import { runFolder } from './paths.ts';
import { stopWithTest } from './stop-with-test.ts';

export interface GitServer {
  origin: string;
  /** The URL of a repository from `makeRepo`. */
  url(repo: string): string;
  stop(): Promise<void>;
}

async function runBackend(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { pathname, search } = new URL(request.url ?? '', 'http://git');
  const env = {
    ...gitEnv,
    GIT_PROJECT_ROOT: runFolder(),
    GIT_HTTP_EXPORT_ALL: '1',
    GIT_PROTOCOL: String(request.headers['git-protocol'] ?? ''),
    REQUEST_METHOD: request.method,
    PATH_INFO: decodeURIComponent(pathname)
      .replace(/^\/acme\//, '/')
      .replace(/^(\/[^/]+)\.git\//, '$1/'),
    QUERY_STRING: search.slice(1),
    CONTENT_TYPE: request.headers['content-type'],
    HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
    // The backend takes pushes only from a named user.
    REMOTE_USER: 'tests',
  };
  const backend = spawn('git', ['http-backend'], { env, stdio: ['pipe', 'pipe', 'ignore'] });
  request.pipe(backend.stdin.on('error', () => {}));
  const output = await buffer(backend.stdout);
  const end = output.indexOf('\r\n\r\n');
  for (const line of output.subarray(0, end).toString().split('\r\n')) {
    const [name = '', value = ''] = line.split(': ');
    if (name === 'Status') response.statusCode = Number.parseInt(value, 10);
    else response.setHeader(name, value);
  }
  response.end(output.subarray(end + 4));
}

interface GitServerOptions {
  /** `user:password`. */
  credentials?: string;
  host?: string;
  /** Answers the paths that are not git's own. */
  api?: RequestListener;
}

/** Serves every repository from `makeRepo` by smart HTTP on loopback. They are also under the owner `acme`. */
export async function serveGit({ credentials, host = '127.0.0.1', api }: GitServerOptions = {}): Promise<GitServer> {
  const server = createServer((request, response) => {
    if (api && !/\/(info\/refs|git-\w+-pack)/.test(request.url ?? '')) return api(request, response);
    if (credentials && request.headers.authorization !== `Basic ${btoa(credentials)}`) {
      response.writeHead(401, { 'www-authenticate': 'Basic realm="git"' }).end();
    } else {
      runBackend(request, response).catch(() => response.destroy());
    }
  });
  const origin = `http://${host}:${await listen(server, 0, host)}`;
  const stop = (): Promise<void> => closeServer(server);
  stopWithTest(stop);
  return { origin, url: (repo) => `${origin}/${basename(repo)}.git`, stop };
}
