import { join } from 'node:path';
import { dockerClient, type Engine } from '../support/hosts/docker.ts';
import { checkout, tempFolder } from '../support/paths.ts';
import { startProcess } from '../support/start-process.ts';

const script = join(checkout, 'test/support/forward.js');

/** Runs in the network of the process `inside`, if one is given. Returns the port or the path that it listens on. */
export async function forward(from: string, to: string, inside?: { pid: number }): Promise<string> {
  const forwarder = inside
    ? startProcess('nsenter', ['--target', String(inside.pid), '--net', process.execPath, script, from, to])
    : startProcess(process.execPath, [script, from, to]);
  const [, bound = ''] = await forwarder.printed(/on (\S+)\.\n/);
  return bound;
}

export const newSocket = (): string => join(tempFolder('tunnel'), 'tunnel.sock');

/** The origin at which a test reaches a port that the engine publishes on its own loopback. */
export async function reachPublishedPort(engine: Engine, port: number): Promise<string> {
  const socket = await forward(newSocket(), `127.0.0.1:${port}`, engine);
  return `http://127.0.0.1:${await forward('127.0.0.1:0', socket)}`;
}

/** The URL at which the engine's containers reach one of the test's servers, as a server on the engine's host. */
export async function offerToContainers(engine: Engine, url: string): Promise<string> {
  const { IPAM } = await dockerClient(engine.host).getNetwork('bridge').inspect();
  const { Gateway, Subnet = '' } = IPAM?.Config?.[0] ?? {};
  const gateway = Gateway ?? Subnet.replace(/0\/\d+$/, '1');
  const { host, pathname } = new URL(url);
  const port = await forward(`${gateway}:0`, await forward(newSocket(), host), engine);
  return `http://host.docker.internal:${port}${pathname}`;
}
