import {
  defaultNetworkPolicy,
  type Environment,
  type EnvironmentChange,
  type NetworkPolicy,
} from '../../services/contract/index.ts';

export type PolicyDraft = Omit<NetworkPolicy, 'hosts'> & { hosts: string };

export interface SecretDraft {
  key: string;
  name: string;
  /** Empty leaves a saved value as it is. */
  value: string;
  forAgent: boolean;
  saved: boolean;
}

/** An environment as its form holds it. */
export interface Draft
  extends Record<
    'name' | 'repo' | 'image' | 'setup' | 'resume' | 'variables' | 'codexConfig' | 'memoryMb' | 'cpus' | 'diskMb',
    string
  > {
  secrets: SecretDraft[];
  setupNetwork: PolicyDraft;
  agentNetwork: PolicyDraft;
}

/** In the first kind of quotes that the value does not hold. */
function asDotEnv([name, value]: [string, string]): string {
  const mark = /^[^\s#'"`\\]*$/.test(value) ? '' : (["'", '`'].find((each) => !value.includes(each)) ?? '"');
  return `${name}=${mark}${value}${mark}`;
}

export function toDraft(environment: Environment | undefined): Draft {
  const {
    name = '',
    repo,
    image,
    setup = '',
    resume = '',
    variables = {},
    codexConfig = '',
    secrets = [],
    limits,
    network,
  } = environment ?? {};
  const policy = (given = defaultNetworkPolicy): PolicyDraft => ({ ...given, hosts: given.hosts.join('\n') });
  return {
    ...{ name, repo: repo ?? '', image: image ?? '', setup, resume, codexConfig },
    variables: Object.entries(variables).map(asDotEnv).join('\n'),
    ...{ memoryMb: `${limits?.memoryMb ?? ''}`, cpus: `${limits?.cpus ?? ''}`, diskMb: `${limits?.diskMb ?? ''}` },
    secrets: secrets.map((secret) => ({ ...secret, key: secret.name, value: '', saved: true })),
    setupNetwork: policy(network?.setup),
    agentNetwork: policy(network?.agent),
  };
}

function wholeChange(draft: Draft): EnvironmentChange {
  const { memoryMb, cpus, diskMb, secrets, setupNetwork, agentNetwork, ...text } = draft;
  const policy = (given: PolicyDraft): NetworkPolicy => ({ ...given, hosts: given.hosts.split(/[\s,;]+/) });
  const [memory, processors, disk] = [memoryMb, cpus, diskMb].map((typed) => (typed ? Number(typed) : null));
  const filled = secrets.filter(({ name, value }) => name.trim() || value);
  return {
    ...text,
    limits: { memoryMb: memory, cpus: processors, diskMb: disk },
    network: { setup: policy(setupNetwork), agent: policy(agentNetwork) },
    secrets: Object.fromEntries(
      filled.map(({ name, value, forAgent }) => [name.trim(), { value: value || undefined, forAgent }]),
    ),
  };
}

/** Only what was edited, so that what someone else has changed meanwhile stays. */
export function changeBetween(before: Draft, after: Draft): EnvironmentChange {
  const [old, now] = [wholeChange(before), wholeChange(after)];
  const deleted = Object.fromEntries(before.secrets.map(({ name }) => [name, null]));
  const edited = Object.entries(now).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(old[field as keyof EnvironmentChange]),
  );
  return Object.fromEntries(
    edited.map(([field, value]) => [field, field === 'secrets' ? { ...deleted, ...now.secrets } : value]),
  );
}
