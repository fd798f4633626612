import { createHash } from 'node:crypto';
import type { RequestListener } from 'node:http';
import { buffer, json } from 'node:stream/consumers';

const oidOf = (content: Uint8Array | string): string => createHash('sha256').update(content).digest('hex');

export function lfsPointer(content: Uint8Array | string): string {
  return `version https://git-lfs.github.com/spec/v1\noid sha256:${oidOf(content)}\nsize ${Buffer.byteLength(content)}\n`;
}

export interface LfsStore {
  /** By their ids. */
  objects: Map<string, Buffer>;
  /** Keeps the content, and gives its pointer. */
  add(content: Uint8Array | string): string;
  /** For `serveGit`. */
  api: RequestListener;
}

/** Git LFS's batch API, with the basic transfer. `credentials` is `user:password`. */
export function lfsStore(credentials: string): LfsStore {
  const objects = new Map<string, Buffer>();
  const ticket = { authorization: 'Ticket for objects' };
  const api: RequestListener = async (request, response) => {
    const { url, method, headers } = request;
    const isBatch = url.endsWith('.git/info/lfs/objects/batch');
    if (headers.authorization !== (isBatch ? `Basic ${btoa(credentials)}` : ticket.authorization))
      return response.writeHead(401).end('{"message":"Credentials needed"}');
    if (method === 'PUT') objects.set(url.slice(1), await buffer(request));
    if (!isBatch) return response.end(method === 'GET' ? objects.get(url.slice(1)) : '');
    if (headers.accept !== 'application/vnd.git-lfs+json') return response.writeHead(406).end();
    const { operation, objects: asked } = await json(request);
    const answer = ({ oid }) => {
      if (objects.has(oid) === (operation === 'download'))
        return { actions: { [operation]: { href: `http://${headers.host}/${oid}`, header: ticket } } };
      return operation === 'download' && { error: { code: 404, message: 'Object does not exist' } };
    };
    response.end(JSON.stringify({ transfer: 'basic', objects: asked.map((each) => ({ ...each, ...answer(each) })) }));
  };
  return {
    objects,
    api,
    add(content) {
      objects.set(oidOf(content), Buffer.from(content));
      return lfsPointer(content);
    },
  };
}
