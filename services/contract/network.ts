import type { Checked } from './repo-address.ts';

export const networkModes = ['off', 'allowlist', 'public'] as const;

/** Setup covers the setup and resume scripts. All that runs after them is the agent's. */
export const networkPhases = ['setup', 'agent'] as const;
export type NetworkPhase = (typeof networkPhases)[number];

export interface NetworkPolicy {
  mode: (typeof networkModes)[number];
  /** Whether the allowlist has `registryHosts`. */
  registries: boolean;
  /** `example.com`, `*.example.com`, or either with a port. */
  hosts: string[];
}

export const defaultNetworkPolicy: NetworkPolicy = { mode: 'allowlist', registries: true, hosts: [] };

/** Where the common package managers download from, by default. */
export const registryHosts: readonly string[] = [
  ...['registry.npmjs.org', 'registry.yarnpkg.com', 'repo.yarnpkg.com', 'jsr.io', 'npm.jsr.io', 'nodejs.org'],
  ...['pypi.org', 'files.pythonhosted.org', 'conda.anaconda.org'],
  ...['crates.io', 'index.crates.io', 'static.crates.io', 'static.rust-lang.org'],
  ...['proxy.golang.org', 'sum.golang.org'],
  ...['repo.maven.apache.org', 'repo1.maven.org', 'plugins.gradle.org', 'plugins-artifacts.gradle.org'],
  ...['rubygems.org', 'index.rubygems.org', 'repo.packagist.org', 'api.nuget.org', 'pub.dev', 'repo.hex.pm'],
];

export interface Destination {
  /** In the form that a URL gives it: lower case, in ASCII, and an IPv6 address in brackets. */
  host: string;
  port: number;
}

const usualPorts = [80, 443];

/** Takes a host as people type or paste it, a whole URL included. */
export function checkHostRule(input: string): Checked<string> {
  const [, star = '', rest = ''] = /^(?:[a-z]+:\/\/)?(\*?\.)?([^/?#]*)/i.exec(input.trim()) ?? [];
  const [, name = '', port] = /^(.*?)(?::(\d{1,5}))?$/.exec(rest) ?? [];
  const url = URL.canParse(`http://${name}`) && !/[@\s]|:[^\]]*$/.test(name) ? new URL(`http://${name}`) : null;
  const host = url?.hostname.replace(/\.$/, '') ?? '';
  if (
    !/^([\w-]+(\.[\w-]+)*|\[[\da-f:]+\])$/.test(host) ||
    host.length > 253 ||
    Number(port) > 65_535 ||
    Number(port) === 0
  ) {
    return {
      problem: `${JSON.stringify(input.slice(0, 100))} is not a host. Give one like example.com, *.example.com or example.com:8443`,
    };
  }
  return { value: `${star && '*.'}${host}${port ? `:${Number(port)}` : ''}` };
}

/** The narrowest rule that lets a destination through. */
export function ruleFor({ host, port }: Destination): string {
  return usualPorts.includes(port) ? host : `${host}:${port}`;
}

/** A rule with no port covers 80 and 443. A star covers every name below a domain, and not the domain itself. */
export function matchesRule(rule: string, { host, port }: Destination): boolean {
  const [, name = '', given] = /^(.*?)(?::(\d+))?$/.exec(rule) ?? [];
  const named = name.startsWith('*.') ? host.endsWith(name.slice(1)) : host === name;
  return named && (given ? port === Number(given) : usualPorts.includes(port));
}

export function policyAllows({ mode, registries, hosts }: NetworkPolicy, destination: Destination): boolean {
  if (mode !== 'allowlist') return mode === 'public';
  return [...hosts, ...(registries ? registryHosts : [])].some((rule) => matchesRule(rule, destination));
}
