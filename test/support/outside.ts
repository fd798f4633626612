// Servers that stand in for the hosts that a sandbox reaches through the gateway.
import { createServer, type RequestListener, request } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { connect } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { pack } from 'tar-stream';
import { makeCertificate } from './certificate.ts';
import { closeServer, listen } from './listen.ts';
import { stopWithTest } from './stop-with-test.ts';

/** On loopback, but not an address for which a sandbox's programs skip the proxy. */
export const outsideAddress = '127.0.0.2';

export interface Outside {
  url: string;
  /** With its port. */
  host: string;
  certFile?: string;
  /** The path of each request. */
  asked: string[];
}

export async function serveOutside(answer: RequestListener, { secure = false } = {}): Promise<Outside> {
  const asked: string[] = [];
  const tls = secure ? await makeCertificate(outsideAddress) : undefined;
  const server = (tls ? createSecureServer(tls) : createServer()).on('request', (incoming, response) => {
    asked.push(incoming.url ?? '');
    answer(incoming, response);
  });
  const host = `${outsideAddress}:${await listen(server, 0, outsideAddress)}`;
  stopWithTest(() => closeServer(server));
  return { url: `${secure ? 'https' : 'http'}://${host}`, host, certFile: tls?.certFile, asked };
}

/** An npm registry over TLS, with one package, `shout`, for those who have the token. */
export async function serveNpmRegistry(token: string): Promise<Outside> {
  const manifest = { name: 'shout', version: '1.0.0' };
  const files = pack();
  files.entry({ name: 'package/package.json' }, JSON.stringify(manifest));
  files.entry({ name: 'package/index.js' }, 'module.exports = (text) => text.toUpperCase();');
  files.finalize();
  const tarball = gzipSync(await buffer(files));
  const registry = await serveOutside(
    ({ url, headers }, response) => {
      const versions = { '1.0.0': { ...manifest, dist: { tarball: `${registry.url}/shout.tgz` } } };
      if (headers.authorization !== `Bearer ${token}`) response.writeHead(401).end('{}');
      else if (url === '/shout')
        response
          .setHeader('content-type', 'application/json')
          .end(JSON.stringify({ name: 'shout', 'dist-tags': { latest: '1.0.0' }, versions }));
      else response.writeHead(url === '/shout.tgz' ? 200 : 404).end(tarball);
    },
    { secure: true },
  );
  return registry;
}

/** A company's proxy, which asks for a password. It goes only to `outsideAddress`. */
export async function serveProxy(): Promise<{ url: string; asked: string[] }> {
  const asked: string[] = [];
  const admits = ({ method, url = '', headers }: Parameters<RequestListener>[0]): boolean =>
    headers['proxy-authorization'] === `Basic ${btoa('berth:p@ss')}` && asked.push(`${method} ${url}`) > 0;
  const server = createServer((incoming, response) => {
    if (!admits(incoming)) return void response.writeHead(407).end();
    const { port, pathname: path } = new URL(incoming.url ?? '');
    incoming.pipe(request({ host: outsideAddress, port, path }, (reply) => reply.pipe(response)));
  }).on('connect', (incoming, socket) => {
    if (!admits(incoming)) return void socket.end('HTTP/1.1 407 No\r\n\r\n');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    const onward = connect(Number(incoming.url?.split(':').at(-1)), outsideAddress);
    for (const end of [socket, onward]) end.on('error', () => {});
    socket.pipe(onward).pipe(socket);
  });
  stopWithTest(() => closeServer(server));
  return { url: `http://berth:p%40ss@127.0.0.1:${await listen(server)}`, asked };
}
