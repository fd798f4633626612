import { hash, randomUUID } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { rootCertificates } from 'node:tls';
import { adminId, gitOrigin, networkCause } from '../../../services/contract/index.ts';
import { type GitSecret, pinHostKey } from '../../../services/store/accounts/git-credentials.ts';
import { readUser } from '../../../services/store/accounts/users.ts';
import type { Source } from '../../../services/store/checkpoints/base-packs.ts';
import type { Database } from '../../../services/store/db/database.ts';
import { unseal } from '../../../services/store/db/seal.ts';
import { anywhere, type Exceptions } from '../../gateway/address-rules.ts';
import { PrivateAddressError, resolveAllowed } from '../../gateway/dial.ts';
import { GitError, type GitOptions, git } from './git.ts';
import { withGitProxy } from './git-proxy.ts';
import { findFreshCredential } from './oauth-tokens.ts';
import { type SshKey, withSshKey } from './ssh-key.ts';

export interface RemoteSettings {
  dataDir: string;
  secretKey: string;
  privateHosts: Exceptions;
  extraCertificates: string | null;
}

type Login = Extract<GitSecret, { token: string }>;
/** What git needs in order to reach a remote as one user. */
export type Access = Pick<GitOptions, 'settings' | 'variables' | 'remote'>;
type Call<T> = (access: Access) => Promise<T>;

/** The token is in a variable, since any user of the machine can read a program's arguments. */
const helper = `!f() { [ "$1" != get ] || printf 'username=%s\\npassword=%s\\n' "$BERTH_GIT_USER" "$BERTH_GIT_TOKEN"; }; f`;

/**
 * Offers a login to one origin, so a redirect elsewhere gets none. The host's helpers are off, or they would store it.
 */
function offer(origin: string | null, login: Login | null): Required<Omit<Access, 'remote'>> {
  if (!login) return { settings: [], variables: {} };
  return {
    settings: ['credential.helper=', `credential.${origin}.helper=${helper}`],
    variables: { BERTH_GIT_USER: login.username, BERTH_GIT_TOKEN: login.token },
  };
}

/**
 * Runs git against a remote for a user, with the credential that they saved for its host. An admin can also use the
 * worker's own credentials, disk and network. A member cannot, and must keep to the address rules.
 */
export class Remotes {
  readonly #sql: Database;
  readonly #settings: RemoteSettings;
  #certificates: Promise<Record<string, string>> | undefined;

  constructor(sql: Database, settings: RemoteSettings) {
    this.#sql = sql;
    this.#settings = settings;
  }

  async exceptionsFor(userId: string): Promise<Exceptions> {
    return (await this.#isAdmin(userId)) ? anywhere : this.#settings.privateHosts;
  }

  git(source: Source, gitDir: string, args: string[], options: GitOptions): Promise<string> {
    return this.withAccess(source, ({ settings = [], ...access }) =>
      git(gitDir, args, { ...options, ...access, settings: [...(options.settings ?? []), ...settings] }),
    );
  }

  /** Changes whenever the user's role or credential does. It throws if they may no longer fetch. */
  async accessKey({ userId, repo }: Source): Promise<string> {
    const rights = await Promise.all([this.#isAdmin(userId), this.#open(userId, gitOrigin(repo))]);
    return hash('sha256', JSON.stringify(rights));
  }

  /** The access lasts for as long as the job does. */
  async withAccess<T>(source: Source, job: Call<T>): Promise<T> {
    const origin = gitOrigin(source.repo);
    const [isAdmin, saved] = await Promise.all([this.#isAdmin(source.userId), this.#open(source.userId, origin)]);
    this.#certificates ??= this.#writeCertificates();
    const own = { ...(await this.#certificates), ...(!isAdmin && { HOME: '/nonexistent' }) };
    const call: Call<T> = ({ settings, variables }) =>
      job({ settings, variables: { ...own, ...variables }, remote: isAdmin });
    if (isAdmin) {
      if (!saved || 'token' in saved) return await call(offer(origin, saved));
      return await withSshKey(this.#settings.dataDir, saved, [], (ssh) =>
        call({ variables: { GIT_SSH_COMMAND: ssh } }),
      );
    }
    return await this.#asMember(origin, saved, call).catch((error: unknown) => {
      if (!(error instanceof PrivateAddressError)) throw error;
      throw new GitError(`${error.message}. An admin can list it in BERTH_PRIVATE_HOSTS`);
    });
  }

  /** Finds the login that git would send to an HTTP host, for requests that the worker makes itself. */
  async findLogin({ userId, repo }: Source, signal: AbortSignal): Promise<Login | null> {
    const origin = gitOrigin(repo);
    const saved = await this.#open(userId, origin);
    if (saved) return 'token' in saved ? saved : null;
    if (!origin || !(await this.#isAdmin(userId))) return null;
    const filled = await git('/nonexistent', ['credential', 'fill'], {
      input: `url=${repo}\n\n`,
      remote: true,
      signal,
    }).catch(() => '');
    const [username = '', token] = ['username', 'password'].map(
      (name) => new RegExp(`^${name}=(.*)`, 'm').exec(filled)?.[1],
    );
    return token ? { username, token } : null;
  }

  async #asMember<T>(origin: string | null, saved: Login | SshKey | null, call: Call<T>): Promise<T> {
    const { dataDir, privateHosts } = this.#settings;
    if (!origin) throw new GitError('a member can use only HTTP and SSH addresses');
    if (saved && 'privateKey' in saved) {
      const { hostname: host, port } = new URL(origin);
      const [first] = await resolveAllowed({ host, port: Number(port || 22) }, privateHosts).catch((error: unknown) => {
        throw error instanceof PrivateAddressError ? error : new GitError(networkCause(error));
      });
      // ssh connects to the address that was checked, and still records the host's key under the host's name.
      const pinning = [`HostName=${first?.address}`, `HostKeyAlias=${port ? `[${host}]:${port}` : host}`];
      return await withSshKey(dataDir, saved, ['-F', '/dev/null', ...pinning.flatMap((each) => ['-o', each])], (ssh) =>
        call({ variables: { GIT_SSH_COMMAND: ssh, GIT_ALLOW_PROTOCOL: 'ssh' } }),
      );
    }
    if (origin.startsWith('ssh:')) throw new GitError(`you have saved no SSH key for ${new URL(origin).host}`);
    const { settings, variables } = offer(origin, saved);
    return await withGitProxy(privateHosts, (proxy) =>
      call({
        settings: [...settings, `http.proxy=${proxy}`],
        variables: { ...variables, GIT_ALLOW_PROTOCOL: 'https:http' },
      }),
    );
  }

  async #isAdmin(userId: string): Promise<boolean> {
    if (userId === adminId) return true;
    const { role, disabled, name } = await readUser(this.#sql, userId);
    if (disabled) throw new GitError(`${name}, whose access it needs, has been disabled`);
    return role === 'admin';
  }

  async #open(userId: string, origin: string | null): Promise<Login | SshKey | null> {
    const saved = origin && (await findFreshCredential(this.#sql, this.#settings.secretKey, userId, origin));
    if (!saved) return null;
    const opened = unseal(this.#settings.secretKey, saved.sealed);
    if (opened === null) throw new GitError(`the credential for ${origin} was encrypted with another BERTH_SECRET_KEY`);
    const secret: GitSecret = JSON.parse(opened);
    if ('token' in secret) return { username: secret.username, token: secret.token };
    return { ...secret, knownHosts: saved.known_hosts, pin: (text) => pinHostKey(this.#sql, saved.id, text) };
  }

  /** Git takes one file with all certificate authorities, so the extra ones are written out together with Node's. */
  async #writeCertificates(): Promise<Record<string, string>> {
    const { dataDir, extraCertificates } = this.#settings;
    if (process.env.GIT_SSL_CAINFO) return { GIT_SSL_CAINFO: process.env.GIT_SSL_CAINFO };
    if (!extraCertificates) return {};
    const [path, draft] = [join(dataDir, 'certificates.pem'), join(dataDir, 'keys', randomUUID())];
    await mkdir(join(dataDir, 'keys'), { recursive: true, mode: 0o700 });
    await writeFile(draft, [...rootCertificates, extraCertificates].join('\n'));
    await rename(draft, path);
    return { GIT_SSL_CAINFO: path };
  }
}
