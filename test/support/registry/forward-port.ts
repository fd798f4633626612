import { copyFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { eventually } from '../eventually.ts';
import { dockerClient } from '../hosts/docker.ts';
import { need } from '../hosts/hosts.ts';

/**
 * Makes a Unix socket answer on the engine's own loopback, and gives the port. A container on the host's network is
 * in that namespace, whoever started the engine. It removes itself once the socket has gone.
 */
export async function forwardPort(socket: string): Promise<number> {
  copyFileSync(new URL('../forward.js', import.meta.url), join(dirname(socket), 'forward.mjs'));
  const container = await dockerClient().createContainer({
    Image: need('docker').image,
    Cmd: ['node', '/socket/forward.mjs', '127.0.0.1:0', `/socket/${basename(socket)}`],
    Tty: true,
    HostConfig: { NetworkMode: 'host', AutoRemove: true, Init: true, Binds: [`${dirname(socket)}:/socket`] },
  });
  await container.start();
  const [, port] = await eventually(async () => /on (\d+)\./.exec(String(await container.logs({ stdout: true }))));
  return Number(port);
}
