/** What the global setup found or started. A host is absent only on a machine where skipping is allowed. */
export interface Hosts {
  postgres?: { url: string };
  redis?: { url: string };
  /** `host` is a value for DOCKER_HOST, and the engine holds `image`. */
  docker?: { host: string; image: string };
  bubblewrap?: { path: string };
  chromium?: { path: string };
  /** The system's own, which a bubblewrap sandbox sees. */
  pip?: { path: string };
  ssh?: { path: string };
  tmux?: { path: string };
  alertmanager?: { path: string };
}

export const hosts: Hosts = JSON.parse(process.env.BERTH_TEST_HOSTS ?? '{}');

/** For `test.skipIf(!has('docker'))`. */
export function has(...names: (keyof Hosts)[]): boolean {
  return names.every((name) => hosts[name]);
}

export class MissingHostError extends Error {
  override readonly name = 'MissingHostError';
}

export function need<Name extends keyof Hosts>(name: Name): NonNullable<Hosts[Name]> {
  const host = hosts[name];
  if (!host) throw new MissingHostError(`This needs ${name}, which the run lacks. Guard it with has('${name}').`);
  return host;
}
