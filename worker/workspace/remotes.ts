import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gitOrigin } from '../../services/contract/index.ts';
import type { Database } from '../../services/store/database.ts';
import {
  findGitCredential,
  type GitCredentialRow,
  type GitSecret,
  pinHostKey,
} from '../../services/store/git-credentials.ts';
import { unseal } from '../../services/store/seal.ts';
import { quote } from '../environment/quote.ts';
import { GitError, type GitOptions, git } from './git.ts';

/** The token is in a variable, since any user of the machine can read a program's arguments. */
const helper = `!f() { [ "$1" != get ] || printf 'username=%s\\npassword=%s\\n' "$BERTH_GIT_USER" "$BERTH_GIT_TOKEN"; }; f`;
const sshOptions = [
  'IdentitiesOnly=yes',
  'IdentityAgent=none',
  'BatchMode=yes',
  'StrictHostKeyChecking=accept-new',
  'GlobalKnownHostsFile=/dev/null',
  'UpdateHostKeys=no',
];

type Call = (options: Pick<GitOptions, 'settings' | 'variables'>) => Promise<string>;

/** Runs git against a repository's host: with the credential saved for that host, or else with the machine's own. */
export class Remotes {
  readonly #sql: Database;
  readonly #settings: { dataDir: string; secretKey: string };

  constructor(sql: Database, settings: { dataDir: string; secretKey: string }) {
    this.#sql = sql;
    this.#settings = settings;
  }

  async git(
    repo: string,
    gitDir: string,
    args: string[],
    options: Pick<GitOptions, 'signal' | 'input'>,
  ): Promise<string> {
    const call: Call = (access) => git(gitDir, args, { ...options, ...access, remote: true });
    const origin = gitOrigin(repo);
    const saved = origin && (await findGitCredential(this.#sql, origin));
    if (!saved) return await call({});
    const opened = unseal(this.#settings.secretKey, saved.sealed);
    if (opened === null) throw new GitError(`the credential for ${origin} was encrypted with another BERTH_SECRET_KEY`);
    const secret: GitSecret = JSON.parse(opened);
    if ('privateKey' in secret) return await this.#withKey(saved, secret.privateKey, call);
    // Git asks anew for each origin, so a redirect gets nothing. The machine's own helpers would store the token.
    const settings = ['credential.helper=', `credential.${origin}.helper=${helper}`];
    return await call({ settings, variables: { BERTH_GIT_USER: secret.username, BERTH_GIT_TOKEN: secret.token } });
  }

  async #withKey({ id, known_hosts: pinned }: GitCredentialRow, privateKey: string, call: Call): Promise<string> {
    const folder = join(this.#settings.dataDir, 'keys', randomUUID());
    const [key, knownHosts] = [join(folder, 'key'), join(folder, 'known_hosts')];
    await mkdir(folder, { recursive: true, mode: 0o700 });
    try {
      await Promise.all([writeFile(key, privateKey, { mode: 0o600 }), writeFile(knownHosts, pinned)]);
      const options = [...sshOptions, `UserKnownHostsFile="${knownHosts}"`].flatMap((option) => ['-o', option]);
      const output = await call({
        variables: { GIT_SSH_COMMAND: ['ssh', '-i', key, ...options].map(quote).join(' ') },
      });
      if (!pinned) await pinHostKey(this.#sql, id, await readFile(knownHosts, 'utf8'));
      return output;
    } catch (error) {
      if (!/Host key verification failed/.test(String(error))) throw error;
      throw new GitError(
        'its SSH host key is not the one that Berth first saw. If the host really has a new one, delete its credential and save it again',
      );
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }
}
