import { existsSync } from 'node:fs';
import { provideBubblewrap } from './hosts/bubblewrap.ts';
import { provideChromium } from './hosts/chromium.ts';
import { provideDocker } from './hosts/docker.ts';
import { needProgram } from './hosts/packages.ts';
import { startPostgres } from './hosts/postgres.ts';
import { startRedis } from './hosts/redis.ts';
import { setUpHosts } from './hosts/set-up-hosts.ts';

export default function setup(): Promise<() => Promise<void>> {
  return setUpHosts({
    postgres: startPostgres,
    redis: startRedis,
    docker: provideDocker,
    bubblewrap: provideBubblewrap,
    chromium: provideChromium,
    pip: async () => ({
      path: await needProgram('/usr/bin/pip3', 'python3-pip', (path) => (existsSync(path) ? path : undefined)),
    }),
  });
}
