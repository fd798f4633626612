import { setUpHosts } from '../support/hosts/set-up-hosts.ts';

/** Only the run's folder and its janitor: each deployment brings its own hosts. */
export default function setup(): Promise<() => Promise<void>> {
  return setUpHosts({});
}
