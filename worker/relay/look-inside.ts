import { once } from 'node:events';
import type { Stats } from 'node:fs';
import { lstat, opendir, stat } from 'node:fs/promises';
import type { ServerHttp2Stream } from 'node:http2';
import { connect, type Socket } from 'node:net';
import { basename, join } from 'node:path';
import { maxFolderEntries } from './protocol.ts';

function kindOf(stats: Stats): string {
  if (stats.isSymbolicLink()) return 'link';
  return stats.isDirectory() ? 'folder' : stats.isFile() ? 'file' : 'other';
}

async function describe(path: string): Promise<{ name: string; kind: string; bytes: number }> {
  const stats = await stat(path).catch(() => lstat(path));
  return { name: basename(path), kind: kindOf(stats), bytes: stats.size };
}

/** Answers with a file's or a folder's description as JSON, or with the code of the error. */
export async function sendStat(stream: ServerHttp2Stream, path: string): Promise<void> {
  const answer = await describe(path)
    .then(async (info) => {
      const entries = [];
      for await (const { name } of info.kind === 'folder' ? await opendir(path) : []) {
        // A name that is not UTF-8 cannot be asked for again.
        entries.push(await describe(join(path, name)).catch(() => ({ name, kind: 'other', bytes: 0 })));
        if (entries.length > maxFolderEntries) break;
      }
      return { ...info, entries };
    })
    .catch((error: NodeJS.ErrnoException) => ({ error: error.code }));
  stream.resume().respond();
  stream.end(JSON.stringify(answer));
}

async function dial(host: string, port: number): Promise<Socket> {
  const socket = connect({ host, port, noDelay: true, allowHalfOpen: true });
  await once(socket, 'connect');
  return socket;
}

/** Joins a stream to a port on the sandbox's loopback. A server that says "localhost" may be on either address. */
export async function joinPort(stream: ServerHttp2Stream, port: number): Promise<void> {
  const socket = await dial('127.0.0.1', port)
    .catch(() => dial('::1', port))
    .catch(() => null);
  if (!socket || stream.destroyed) {
    socket?.destroy();
    return stream.resume().respond({ ':status': 502 }, { endStream: true });
  }
  socket.on('error', () => stream.destroy());
  stream.on('close', () => socket.destroy()).respond();
  socket.pipe(stream).pipe(socket);
}
