// Brings a mirror up to date over a standing line, in the usual case that only branches have moved.
import type { Source } from '../../../services/store/checkpoints/base-packs.ts';
import { asLines, git, holdIfSmall, readShallow } from './git.ts';
import { NoLineError, RemoteLine, type RemoteRef } from './remote-line.ts';
import type { Remotes } from './remotes.ts';
import { headRef, type LocalRef, readLocalRefs } from './resolve-ref.ts';

const mostHaves = 256;

const isBranch = (name: string): boolean => name.startsWith('refs/heads/');

/** What `git ls-remote --symref` would say, less the tags that do not point straight at a commit. */
function asListing(remote: Map<string, RemoteRef>, local: Map<string, LocalRef>): string {
  const target = remote.get('HEAD')?.target;
  const lines = [...remote].flatMap(([name, { id }]) => {
    const commit = name.startsWith('refs/tags/') ? local.get(name)?.commit : id;
    return commit ? `${commit}\t${name}` : [];
  });
  return [...(target ? [`ref: ${target}\tHEAD`] : []), ...lines].join('\n');
}

export class QuickFetch {
  readonly #remotes: Remotes;
  readonly #source: Source;
  readonly #gitDir: string;
  #line: RemoteLine | undefined;
  #canHaveLine: boolean;

  /** `source` names the user whose credential reaches the remote. */
  constructor(remotes: Remotes, source: Source, gitDir: string) {
    this.#remotes = remotes;
    this.#source = source;
    this.#gitDir = gitDir;
    this.#canHaveLine = /^https?:/.test(source.repo);
  }

  /** Gives the remote's listing, all of which the mirror then has. On null, `git fetch` must do the work instead. */
  async run(signal: AbortSignal): Promise<string | null> {
    if (!this.#canHaveLine) return null;
    const close = (): void => this.#line?.close();
    signal.addEventListener('abort', close);
    try {
      // A line must not outlast its user's rights, or the credential that it signed in with.
      const accessKey = await this.#remotes.accessKey(this.#source);
      signal.throwIfAborted();
      if (this.#line?.accessKey !== accessKey) close();
      if (!this.#line || this.#line.isClosed)
        this.#line = new RemoteLine(this.#remotes, this.#source, this.#gitDir, accessKey);
      return await this.#catchUp(this.#line, signal);
    } catch (error) {
      close();
      if (error instanceof NoLineError) this.#canHaveLine = false;
      return null;
    } finally {
      signal.removeEventListener('abort', close);
    }
  }

  async #catchUp(line: RemoteLine, signal: AbortSignal): Promise<string | null> {
    const [remote, local] = await Promise.all([line.listRefs(), readLocalRefs(this.#gitDir)]);
    const head = remote.get('HEAD');
    // No branch need lead to a detached `HEAD`.
    if (head && remote.get(head.target ?? '')?.id !== head.id) return null;
    const changed = [...new Set([...remote.keys(), ...local.keys()])].filter(
      (name) => name !== 'HEAD' && name !== headRef && remote.get(name)?.id !== local.get(name)?.id,
    );
    if (changed.length === 0) return asListing(remote, local);
    if (!changed.every(isBranch) || (await readShallow(this.#gitDir))) return null;
    const idsOf = (refs: Map<string, { id: string }>, names: string[]): string[] =>
      names.flatMap((name) => refs.get(name)?.id ?? []);
    const had = new Set(idsOf(local, [head?.target ?? '', ...changed, ...local.keys()]));
    const wants = [...new Set(idsOf(remote, changed))].filter((id) => !had.has(id));
    if (wants.length > 0) {
      const input = await holdIfSmall(line.fetchPack(wants, [...had].slice(0, mostHaves)));
      const args = Buffer.isBuffer(input) ? ['unpack-objects', '-q'] : ['index-pack', '--stdin', '--fix-thin'];
      // `--strict` refuses a pack that refers to an object which is nowhere.
      await git(this.#gitDir, [...args, '--strict'], { input, signal });
    }
    const updates = changed.map((name) =>
      remote.has(name) ? `update ${name} ${remote.get(name)?.id}` : `delete ${name}`,
    );
    await git(this.#gitDir, ['update-ref', '--stdin'], { input: asLines(updates) });
    return asListing(remote, local);
  }
}
