import type { ChildProcess } from 'node:child_process';
import { existsSync, readFileSync, statfsSync } from 'node:fs';
import {
  createServer,
  type Http2Server,
  type Http2Session,
  type IncomingHttpHeaders,
  type ServerHttp2Stream,
} from 'node:http2';
import { text } from 'node:stream/consumers';
import { eraseSecrets } from './erase-secrets.ts';
import { joinPort, sendStat } from './look-inside.ts';
import { nowInTicks, stopCommands } from './processes.ts';
import { type RelayOptions, relayVersion, sandboxFolders, windowBytes } from './protocol.ts';
import { runScript } from './run-script.ts';
import type { Spool } from './spool.ts';
import type { Tunnels } from './tunnels.ts';

interface Parts {
  options: RelayOptions;
  /** The path of Codex's program. */
  codex: string;
  spool: Spool;
  tunnels: Tunnels;
  appServer: ChildProcess;
}

type Route = (stream: ServerHttp2Stream, headers: IncomingHttpHeaders) => void | Promise<void>;

function reply(stream: ServerHttp2Stream, status: number, headers = {}): void {
  stream.resume();
  stream.respond({ ':status': status, ...headers }, { endStream: true });
}

/** Names the system, such as `debian 12 x64`. System files from a layer can break a system with another name. */
function systemName(): string {
  const release = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'latin1') : '';
  const id = /^ID=["']?([\w.-]+)/m.exec(release)?.[1] ?? 'linux';
  // Alpine's third number counts only fixes.
  const version = /^VERSION_ID=["']?(\d+(\.\d+)?)/m.exec(release)?.[1];
  return [id, version, process.arch].filter(Boolean).join(' ');
}

function sendLines(stream: ServerHttp2Stream, spool: Spool, from: number): void {
  let offset = from;
  const send = (): void => {
    while (stream.writable && !stream.writableNeedDrain) {
      const bytes = spool.read(offset);
      if (bytes.length === 0) return;
      offset += bytes.length;
      stream.write(bytes);
    }
  };
  stream.respond();
  spool.on('change', send);
  stream.on('drain', send).on('close', () => spool.off('change', send));
  send();
}

/** The relay's end of the channel. It serves one worker at a time: the latest with the highest epoch. */
export function createRelayServer({ options, codex, spool, tunnels, appServer }: Parts): Http2Server {
  let epoch = 0;
  let holder: Http2Session | undefined;
  let delivered = 0;
  let turnStartTicks = 0;
  const orphaned = setTimeout(() => holder || stopCommands(appServer.pid, 0), options.orphanSeconds * 1000);

  if (options.lingerSeconds) {
    process.once('SIGTERM', () => {
      holder?.destroy();
      setTimeout(() => process.exit(143), Number(options.lingerSeconds) * 1000);
    });
  }

  const identity = { version: relayVersion, sandbox: options.sandboxId, system: systemName() };
  const hello: Route = (stream, headers) => {
    if (headers.sandbox !== options.sandboxId || !(Number(headers.epoch) >= epoch)) return reply(stream, 409, identity);
    epoch = Number(headers.epoch);
    if (holder !== stream.session) holder?.destroy();
    holder = stream.session;
    reply(stream, 200, { ...identity, delivered });
  };

  const routes: Record<string, Route> = {
    '/lines': (stream, headers) => {
      const offset = spool.offsetAfter(Number(headers.after));
      return offset === undefined ? reply(stream, 410) : sendLines(stream, spool, offset);
    },
    '/acknowledge': (stream, headers) => {
      spool.acknowledge(Number(headers.through));
      reply(stream, 200);
    },
    '/send': async (stream, headers) => {
      const line = Buffer.concat(await stream.toArray());
      // A stream that was cut can end quietly, and half a line must never reach the App Server.
      if (line.at(-1) !== 0x0a) return reply(stream, 400);
      if (Number(headers.number) > delivered) {
        delivered = Number(headers.number);
        if (headers['starts-turn']) turnStartTicks = nowInTicks();
        appServer.stdin?.write(line);
      }
      reply(stream, 200);
    },
    '/stop-commands': (stream) => {
      stopCommands(appServer.pid, turnStartTicks);
      reply(stream, 200);
    },
    '/erase-secrets': async (stream) => {
      const request = JSON.parse(await text(stream.iterator({ destroyOnReturn: false })));
      stream.respond();
      stream.end(JSON.stringify(await eraseSecrets(request).catch((error: Error) => ({ error: error.message }))));
    },
    '/tunnel': (stream) => tunnels.offer(stream),
    '/withdraw-tunnels': (stream) => {
      tunnels.withdrawOffers();
      reply(stream, 200);
    },
    '/script': (stream, headers) => {
      const argv = JSON.parse(decodeURIComponent(String(headers.argv)));
      runScript(stream, argv, codex, headers['as-root'] ? options.machine?.root : undefined);
    },
    '/free-space': (stream) => {
      const systems = ['/', sandboxFolders.workspace, sandboxFolders.state].flatMap((folder) =>
        existsSync(folder) ? statfsSync(folder) : [],
      );
      reply(stream, 200, { bytes: systems.map(({ bavail, bsize }) => bavail * bsize).join(' ') });
    },
    '/stat': (stream, headers) => sendStat(stream, decodeURIComponent(String(headers.file))),
    '/port': (stream, headers) => joinPort(stream, Number(headers.port)),
  };

  return createServer({ settings: { initialWindowSize: windowBytes }, maxSessionMemory: 64 })
    .on('session', (session) => {
      session.setLocalWindowSize(8 * windowBytes);
      session.on('close', () => {
        if (holder !== session) return;
        if (options.spare && epoch === 0) process.exit(0);
        holder = undefined;
        orphaned.refresh();
      });
    })
    .on('stream', async (stream, headers) => {
      stream.on('error', () => {});
      const path = String(headers[':path']);
      const route = path === '/hello' ? hello : stream.session === holder && routes[path];
      try {
        await (route ? route(stream, headers) : reply(stream, stream.session === holder ? 404 : 409));
      } catch {
        stream.destroy();
      }
    });
}
