import { basename, dirname } from 'node:path';
import { eventually } from '../eventually.ts';
import { dockerClient } from '../hosts/docker.ts';
import { need } from '../hosts/hosts.ts';

const forwarder = `
const net = require('node:net');
const server = net.createServer((client) => {
  const upstream = net.connect(process.argv[1]);
  client.on('error', () => upstream.destroy()).pipe(upstream).on('error', () => client.destroy()).pipe(client);
});
server.listen(0, '127.0.0.1', () => console.log('port ' + server.address().port + ' open'));
setInterval(() => require('node:fs').existsSync(process.argv[1]) || process.exit(), 1000);
`;

/**
 * Makes a Unix socket answer on the engine's own loopback, and gives the port. A container on the host's network is
 * in that namespace, whoever started the engine. It removes itself once the socket has gone.
 */
export async function forwardPort(socket: string): Promise<number> {
  const container = await dockerClient().createContainer({
    Image: need('docker').image,
    Cmd: ['node', '-e', forwarder, `/socket/${basename(socket)}`],
    Tty: true,
    HostConfig: { NetworkMode: 'host', AutoRemove: true, Init: true, Binds: [`${dirname(socket)}:/socket`] },
  });
  await container.start();
  const [, port] = await eventually(async () => {
    return /port (\d+) open/.exec(String(await container.logs({ stdout: true })));
  });
  return Number(port);
}
