import { provideBubblewrap } from '../support/hosts/bubblewrap.ts';
import { provideDocker } from '../support/hosts/docker.ts';
import { setUpHosts } from '../support/hosts/set-up-hosts.ts';
import { readOptions } from './options.ts';

export default function setup(): Promise<() => Promise<void>> {
  const dashes = process.argv.indexOf('--');
  process.env.BERTH_CHAOS_ARGUMENTS = JSON.stringify(dashes < 0 ? [] : process.argv.slice(dashes + 1));
  return setUpHosts(readOptions().sandbox === 'docker' ? { docker: provideDocker } : { bubblewrap: provideBubblewrap });
}
