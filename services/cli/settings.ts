import { checkExceptions } from '../../worker/gateway/address-rules.ts';
import { sandboxChoices } from '../../worker/sandbox/driver.ts';
import { imageName, networkModes } from '../contract/index.ts';
import { chatGptApiUrl, chatGptAuthUrl } from '../providers/chatgpt-sign-in.ts';
import { checkApiKey, checkBaseUrl, checkModelName } from '../providers/provider-settings.ts';
import { defaultDataDir } from './package-files.ts';
import {
  type Check,
  codexConfigFile,
  fileText,
  hostRules,
  imagePlaces,
  matching,
  oneOf,
  origins,
  path,
  placement,
  previewUrl,
  program,
  proxies,
  text,
  url,
  wholeNumber,
} from './setting-checks.ts';
import { StartError } from './start-error.ts';

interface Setting {
  check: Check<unknown>;
  /** Written as a user would give it. It goes through the check too. */
  default?: string | number;
  /** Without a value, the setting is read from the file that NAME_FILE names. */
  fromFile?: true;
}

const day = 24 * 3600;
const port = wholeNumber(0, 65_535);
const image = matching(imageName, 'must be an image name, such as node:22-bookworm');
const secretKey = matching(/^.{32,}$/, 'must have 32 characters or more. Make one with: openssl rand -hex 32');
const postgresUrl = matching(/^postgres(ql)?:\/\//, 'must be a URL like postgres://user:password@host:5432/berth');
const issuerUrl = url('https://accounts.example.com', 'https:', 'http:');
const issuer: Check<string> = (given) => issuerUrl(given.replace(/\/\.well-known\/openid-configuration\/?$/, ''));
const domains: Check<string[]> = (given) => ({ value: given.toLowerCase().match(/[^\s,;@]+/g) ?? [] });
const words: Check<string[]> = (given) => ({ value: given.split(/[\s,;]+/).filter(Boolean) });

// `npm run docs` writes docs/settings.md from these groups. The comment above a setting is its description there.
const server = {
  /** The address that the API listens on. */
  BERTH_HOST: { check: text, default: '127.0.0.1' },
  /** The port that the API listens on. 0 picks a free one. */
  BERTH_PORT: { check: port, default: 4700 },
  /** The origin that browsers use to reach Berth [behind a proxy](hosting.md#behind-a-proxy). */
  BERTH_PUBLIC_URL: { check: url('https://berth.example.com', 'http:', 'https:') },
  /** The wildcard origin of [previews](inside.md#previews). Without it, they get names under `localhost`. */
  BERTH_PREVIEW_URL: { check: previewUrl },
  /** A list of other sites whose pages may call the API [with a token](sdk.md#in-a-browser). */
  BERTH_ALLOWED_ORIGINS: { check: origins },
  /** A list of the proxies whose `X-Forwarded-For` is believed: addresses, ranges, `loopback` or `uniquelocal`. */
  BERTH_TRUSTED_PROXIES: { check: proxies },
  /** Who may read the [metrics](monitoring.md#metrics) of an API process or a worker with no token, in that form. */
  BERTH_METRICS_FROM: { check: proxies, default: 'loopback' },
  /** The built-in admin's token. Without it, `serve` generates one, and `api` derives one from the secret key. */
  BERTH_TOKEN: { check: matching(/^[!-~]+$/, 'must be printable ASCII with no spaces'), fromFile: true },
  /** The [key](security.md#the-secret-key) that all processes share: 32 characters or more. `serve` generates one. */
  BERTH_SECRET_KEY: { check: secretKey, fromFile: true },
  /** The old key, while you [rotate it](security.md#the-secret-key). */
  BERTH_PREVIOUS_SECRET_KEY: { check: text },
  /** How many tasks one user may create in a minute, at one API process. */
  BERTH_TASKS_PER_MINUTE: { check: wholeNumber(1, 1_000_000), default: 600 },
  /** How often a [followed pull request or a watched repository](following.md#webhooks-and-polling) is read. */
  BERTH_FORGE_POLL_SECONDS: { check: wholeNumber(1, 3600), default: 60 },
  /** `debug`, `info`, `warn`, `error` or `silent`. */
  BERTH_LOG_LEVEL: { check: oneOf('debug', 'info', 'warn', 'error', 'silent'), default: 'info' },
  /** The time between heartbeats on a quiet event stream. At most 30. */
  BERTH_HEARTBEAT_SECONDS: { check: wholeNumber(1, 30), default: 10 },
  /** How long a client may read nothing from its event stream before it is disconnected. */
  BERTH_STALLED_READER_SECONDS: { check: wholeNumber(1, 3600), default: 15 },
} satisfies Record<string, Setting>;

const storage = {
  /** The [data folder](hosting.md#the-data-folder). By default, `berth` in `$XDG_DATA_HOME` or `~/.local/share`. */
  BERTH_DATA_DIR: { check: path },
  /** A Postgres server. Berth is tested with version 15. Without it, `serve` uses its embedded database. */
  DATABASE_URL: { check: postgresUrl, fromFile: true },
  /** Set it to `transaction` when Postgres is behind [a transaction pooler](hosting.md#postgres). */
  BERTH_DATABASE_POOLER: { check: oneOf('none', 'transaction'), default: 'none' },
  /** A [Redis server](hosting.md#redis), through which processes tell each other of changes at once. */
  REDIS_URL: { check: url('redis://host:6379', 'redis:', 'rediss:'), fromFile: true },
  /** An S3-compatible [bucket](hosting.md#a-bucket) for checkpoints, disks and uploads. */
  BERTH_S3_BUCKET: { check: matching(/^[\w.-]{3,255}$/, "must be a bucket's name alone, with no s3:// and no path") },
  /** The address of the bucket's server, if that is not Amazon's. */
  BERTH_S3_ENDPOINT: { check: url('https://s3.example.com', 'http:', 'https:') },
  /** The bucket's region. */
  AWS_REGION: { check: text, default: 'us-east-1' },
  /** Deletes tasks, archived or not, that have been at rest and untouched this long. Checked every 15 minutes. */
  BERTH_RETENTION_DAYS: { check: wholeNumber(1, 36_500) },
  /** How long the [audit log](accounts.md#the-audit-log) keeps an entry. */
  BERTH_AUDIT_DAYS: { check: wholeNumber(1, 36_500), default: 400 },
} satisfies Record<string, Setting>;

const singleSignOn = {
  /** The issuer URL of an [OpenID Connect provider](accounts.md#single-sign-on). API processes read this group. */
  BERTH_OIDC_ISSUER: { check: issuer },
  /** The id of Berth's client at that provider. */
  BERTH_OIDC_CLIENT_ID: { check: text },
  /** That client's secret. A public client has none. */
  BERTH_OIDC_CLIENT_SECRET: { check: text },
  /** A list of the email domains whose people may join without an invitation. */
  BERTH_OIDC_DOMAINS: { check: domains },
} satisfies Record<string, Setting>;

const model = {
  /** The provider's key, for workers. Without it or a base URL, the home page asks, and saves the answer. */
  OPENAI_API_KEY: { check: checkApiKey, fromFile: true },
  /** A server with the streaming Responses API. With a key alone, it is `https://api.openai.com/v1`. */
  OPENAI_BASE_URL: { check: checkBaseUrl },
  /** The model of tasks that name none. Without it, they get Codex's default. */
  BERTH_MODEL: { check: checkModelName },
  /** A list of models that any task may call besides its own, as a sub-agent does. */
  BERTH_EXTRA_MODELS: { check: words },
  /** How long the provider may be silent, before a response or within one. */
  BERTH_MODEL_TIMEOUT_SECONDS: { check: wholeNumber(1, day), default: 300 },
  /** Where users of [ChatGPT plans](models.md#who-pays-for-the-model) sign in. API processes read it too. */
  BERTH_CHATGPT_AUTH_URL: { check: checkBaseUrl, default: chatGptAuthUrl },
  /** Where the model requests of those plans go. */
  BERTH_CHATGPT_API_URL: { check: checkBaseUrl, default: chatGptApiUrl },
} satisfies Record<string, Setting>;

const worker = {
  /** How many tasks a worker runs at once. The rest queue, and users [take turns](accounts.md#limits). */
  BERTH_WORKER_SLOTS: { check: wholeNumber(1, 1000), default: 4 },
  /** Where a worker takes [the API's calls](architecture.md#calls-to-a-worker). `0.0.0.0` advertises its host name. */
  BERTH_WORKER_HOST: { check: text, default: '127.0.0.1' },
  /** The port for those calls, and for the worker's `/healthz` and `/metrics`. 0 picks a free one. */
  BERTH_WORKER_PORT: { check: port, default: 0 },
  /** How many [spare sandboxes](spares.md) a worker keeps ready, besides its slots. */
  BERTH_WARM: { check: wholeNumber(0, 100), default: 2 },
  /** How many sandboxes it keeps running, besides its slots, for tasks that wait for a person or a quota. */
  BERTH_WAITING_SANDBOXES: { check: wholeNumber(0, 1000), default: 8 },
  /** How many [sleeping tasks](history.md#sleep) keep their disk on the worker's host, so that they wake quickly. */
  BERTH_STOPPED_SANDBOXES: { check: wholeNumber(0, 100_000), default: 100 },
  /** How long an [automatic setup](auto-setup.md) may take. One of its actions may take half. 0 turns it off. */
  BERTH_AUTO_SETUP_SECONDS: { check: wholeNumber(0, day), default: 1200 },
  /** How long a task stays at rest before it goes to sleep. */
  BERTH_IDLE_SECONDS: { check: wholeNumber(0, 365 * day), default: 600 },
  /** The time between checkpoints during a long turn. */
  BERTH_CHECKPOINT_SECONDS: { check: wholeNumber(1, day), default: 180 },
  /** How long a running turn may be silent before the timeline says so. */
  BERTH_SILENCE_SECONDS: { check: wholeNumber(1, day), default: 120 },
  /** How long a worker may be silent before another takes its tasks. */
  BERTH_LEASE_SECONDS: { check: wholeNumber(1, 3600), default: 15 },
  /** How long Berth waits for a sandbox that no worker can reach. By default, four times the lease. */
  BERTH_GRACE_SECONDS: { check: wholeNumber(1, 7 * day) },
  /** How long a stopping worker waits for its model requests to finish. */
  BERTH_DRAIN_SECONDS: { check: wholeNumber(0, 3600), default: 25 },
} satisfies Record<string, Setting>;

const sandbox = {
  /** The [driver](sandboxes.md): `docker`, `bubblewrap` or `kubernetes`. `auto` tries Docker, then bubblewrap. */
  BERTH_SANDBOX: { check: oneOf(...sandboxChoices), default: 'auto' },
  /** `off` gives sandboxes no [root](machine.md), and a read-only system. */
  BERTH_SANDBOX_SUDO: { check: oneOf('on', 'off'), default: 'on' },
  /** A Docker runtime such as `runsc`, or a pod's `runtimeClassName`. With it, `auto` means Docker. */
  BERTH_SANDBOX_RUNTIME: { check: matching(/^[\w.-]+$/, "must be a runtime's name, such as runsc or gvisor") },
  /** The Docker or Podman engine. Without it, Berth [finds the engine](sandboxes.md#which-engine) as `docker` does. */
  DOCKER_HOST: { check: text },
  /** A Linux image with git, `/bin/sh` and the usual text tools. It is pulled if the engine lacks it. */
  BERTH_IMAGE: { check: image, default: 'node:22-bookworm' },
  /** A list of places such as `ghcr.io/acme`, whose [private images](sandboxes.md#private-images) any task may use. */
  BERTH_SHARED_IMAGES: { check: imagePlaces },
  /** In Docker, the image that the relay's Node.js is copied from. */
  BERTH_TOOLKIT_IMAGE: { check: image, default: 'node:22-bookworm' },
  /** A Linux build of Codex to run in place of the pinned one. Pods do not use it. */
  BERTH_CODEX_BIN: { check: program },
  /** A `config.toml` for every sandbox's Codex. Berth's own provider settings and network features override it. */
  BERTH_CODEX_CONFIG: { check: codexConfigFile },
  /** Each sandbox's memory. Bubblewrap needs [a delegated cgroup](machine.md#memory-cpu-and-process-limits) for it. */
  BERTH_SANDBOX_MEMORY_MB: { check: wholeNumber(128, 2 ** 24), default: 4096 },
  /** Each sandbox's processors. Bubblewrap needs that cgroup for this too. */
  BERTH_SANDBOX_CPUS: { check: wholeNumber(1, 1024), default: 4 },
  /** Each sandbox's disk. A turn whose sandbox uses more is stopped. */
  BERTH_SANDBOX_DISK_MB: { check: wholeNumber(16, 2 ** 30), default: 20_480 },
} satisfies Record<string, Setting>;

const pods = {
  /** Berth's own image, of the worker's release. The [Helm chart](kubernetes.md) sets this and the next two. */
  BERTH_POD_IMAGE: { check: image },
  /** The namespace for sandboxes. By default, that of the current context. */
  BERTH_POD_NAMESPACE: { check: matching(/^[a-z\d-]{1,63}$/, "must be a namespace's name") },
  /** JSON with a pod's `nodeSelector`, `tolerations`, `affinity`, `priorityClassName` or `imagePullSecrets`. */
  BERTH_POD_PLACEMENT: { check: placement },
  /** The memory that the scheduler sets aside for each sandbox. */
  BERTH_POD_REQUEST_MEMORY_MB: { check: wholeNumber(1, 2 ** 24), default: 1024 },
  /** The processor time that it sets aside, in thousandths of a core. */
  BERTH_POD_REQUEST_MILLICPUS: { check: wholeNumber(1, 1_024_000), default: 250 },
  /** How long a pod may wait for a node and for its image. */
  BERTH_POD_START_SECONDS: { check: wholeNumber(1, day), default: 600 },
  /** `open` accepts pods that can reach the network, and so can get around the [network rules](network.md). */
  BERTH_POD_NETWORK: { check: oneOf('closed', 'open'), default: 'closed' },
} satisfies Record<string, Setting>;

const network = {
  /** The [policy](network.md#policies) of tasks with no environment: `off`, `allowlist` or `public`. */
  BERTH_NETWORK: { check: oneOf(...networkModes), default: 'allowlist' },
  /** A list of hosts for that allowlist, besides the package registries. */
  BERTH_ALLOWED_HOSTS: { check: hostRules },
  /** A list of [private hosts and ranges](network.md#addresses) that policies may allow and members may fetch from. */
  BERTH_PRIVATE_HOSTS: { check: checkExceptions },
  /** A file of [more certificate authorities](network.md#behind-a-proxy). Set it in the environment, not in `.env`. */
  NODE_EXTRA_CA_CERTS: { check: fileText },
} satisfies Record<string, Setting>;

export const settingGroups = { server, storage, singleSignOn, model, worker, sandbox, pods, network };
const declared = { ...server, ...storage, ...singleSignOn, ...model, ...worker, ...sandbox, ...pods, ...network };

type Declared = typeof declared;
type Values = { [Name in keyof Declared]: Declared[Name]['check'] extends Check<infer T> ? T : never };
type WithDefault = { [Name in keyof Declared]: 'default' extends keyof Declared[Name] ? Name : never }[keyof Declared];
export type Settings = Partial<Values> & Pick<Values, WithDefault | 'BERTH_DATA_DIR'>;

/** An error never repeats the value of such a setting. */
const secret = /KEY|TOKEN|SECRET|_URL/;

/** Checks every setting, and names all that are wrong at once. An empty one counts as unset. */
export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  const settings: Record<string, unknown> = { BERTH_DATA_DIR: defaultDataDir(environment) };
  const problems: string[] = [];
  for (const [name, setting] of Object.entries<Setting>(declared)) {
    const file = setting.fromFile && !environment[name]?.trim() && environment[`${name}_FILE`]?.trim();
    const read = file ? fileText(file) : { value: environment[name] };
    if ('problem' in read) problems.push(`${name}_FILE is ${JSON.stringify(file)}, but ${read.problem}.`);
    const given = ('value' in read && read.value?.trim()) || setting.default?.toString();
    if (!given) continue;
    const checked = setting.check(given);
    if ('value' in checked) settings[name] = checked.value;
    else problems.push(`${name}${secret.test(name) ? '' : ` is ${JSON.stringify(given)}, but`} ${checked.problem}.`);
  }
  if (!environment.BERTH_OIDC_ISSUER?.trim() !== !environment.BERTH_OIDC_CLIENT_ID?.trim())
    problems.push('Single sign-on needs both BERTH_OIDC_ISSUER and BERTH_OIDC_CLIENT_ID.');
  if (problems.length > 0) throw new StartError(problems.join('\n'));
  return settings as Settings;
}
