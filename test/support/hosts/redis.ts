import { freePort } from '../listen.ts';
import { tempFolder } from '../paths.ts';
import { startProcess } from '../start-process.ts';
import { type Daemon, startDaemon } from './daemon.ts';
import { needProgram } from './packages.ts';

/** Starts a Redis server for the caller alone. */
export async function startRedis(): Promise<Daemon> {
  const program = await needProgram('redis-server', 'redis-server');
  const port = await freePort();
  const cwd = tempFolder('redis');
  return startDaemon({
    url: `redis://127.0.0.1:${port}`,
    launch: () => startProcess(program, ['--bind', '127.0.0.1', '--port', String(port), '--save', ''], { cwd }),
    ready: { line: /Ready to accept connections/, on: 'stdout' },
    signals: { kill: 'SIGKILL', stop: 'SIGTERM' },
  });
}
