import { hash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import pRetry from 'p-retry';
import { gather } from '../../../services/bus/gather.ts';
import { unlessAborted } from '../../../services/bus/unless-aborted.ts';
import { adminId, type Branches } from '../../../services/contract/index.ts';
import type { Source } from '../../../services/store/checkpoints/base-packs.ts';
import type { Database } from '../../../services/store/db/database.ts';
import { restoreHistory, storeHistory } from './base-history.ts';
import { avoidCaseClashes, ignoresCase } from './case-clashes.ts';
import { asLines, GitError, git, hasObjects, memorySettings } from './git.ts';
import { QuickFetch } from './quick-fetch.ts';
import { type RemoteSettings, Remotes } from './remotes.ts';
import { type Base, baseTips, headRef, readListing, readLocalListing, resolveRef } from './resolve-ref.ts';

const listTimeoutMs = 30_000;
const allRefs = ['+refs/heads/*:refs/heads/*', '+refs/tags/*:refs/tags/*'];
const fetchFlags = '--quiet --prune --no-tags --no-write-fetch-head --update-shallow --no-recurse-submodules --stdin';
const lockRetries = 5;

function keyOf({ repo, userId }: Source): string {
  return userId === adminId ? repo : `${userId}\n${repo}`;
}

export function mirrorName(source: Source): string {
  return `${hash('sha256', keyOf(source), 'hex').slice(0, 32)}.git`;
}

/** The worker's bare copy of one repository, for one user. It is only a cache. */
export class Mirror {
  readonly gitDir: string;
  readonly source: Source;
  readonly #sql: Database;
  readonly #remotes: Remotes;
  /** The user whose credential reaches the remote. */
  readonly #fetcherId: string;
  readonly #quickFetch: QuickFetch;
  readonly #storeQueue = pLimit(1);
  readonly #fetchQueue = pLimit(1);
  /** What the remote listed before the last fetch. While it lists the same, there is nothing to fetch. */
  #fetchedListing = '';
  #lastTags: { listing: string; commit: string; tags: string[] } | undefined;

  constructor(sql: Database, remotes: Remotes, root: string, source: Source, fetcherId: string) {
    this.#sql = sql;
    this.#remotes = remotes;
    this.gitDir = join(root, mirrorName(source));
    this.source = source;
    this.#fetcherId = fetcherId;
    this.#quickFetch = new QuickFetch(remotes, { ...source, userId: fetcherId }, this.gitDir);
  }

  /** Asks the remote every time, so that a push just before the task is in it. */
  async pin(ref: string | null, signal: AbortSignal): Promise<Base> {
    // The quick way reads the mirror's own refs, which a disk that ignores case can mix up.
    const quick = this.#fetchedListing && !ignoresCase(this.gitDir) ? await this.#pinByFetching(ref, signal) : null;
    if (quick) return quick;
    const listing = await this.#list(ref, signal);
    const base = resolveRef(listing, ref, this.source.repo);
    if (!base.commit) return base;
    await this.#fetchQueue(async () => {
      await this.#catchUp(listing, signal);
      await this.#fetchMissing(
        baseTips(base).filter((id) => id.length === 40),
        signal,
      ).catch(() => signal.throwIfAborted());
    });
    const commit = await git(this.gitDir, ['rev-parse', '--verify', `${base.commit}^{commit}`]).catch(() => {
      throw new Error(`The repository ${this.source.repo} has no branch, tag or commit ${ref}. Check the ref.`);
    });
    const pinned = { ...base, commit };
    // A base never changes, so it must not name a commit that was force-pushed away between the listing and the fetch.
    if (await hasObjects(this.gitDir, baseTips(pinned))) return pinned;
    throw new Error(`The repository ${this.source.repo} changed while it was being fetched. Retry.`);
  }

  /** Fetches whatever is new, and makes `HEAD` the default branch. It gives the commit of each branch, by name. */
  async refresh(signal: AbortSignal): Promise<Map<string, string>> {
    const listing = await this.#list(null, signal);
    const { refs, branches, defaultBranch } = readListing(listing);
    await this.#fetchQueue(async () => {
      await this.#catchUp(listing, signal);
      if (defaultBranch) await git(this.gitDir, ['symbolic-ref', 'HEAD', `refs/heads/${defaultBranch}`]);
    });
    return new Map(branches.map((name) => [name, refs.get(`refs/heads/${name}`) ?? '']));
  }

  async branches(): Promise<Branches> {
    const { branches, defaultBranch = null } = readListing(await this.#list(null, new AbortController().signal));
    return { defaultBranch, items: branches };
  }

  /** Makes sure that the mirror has a base that was pinned earlier, perhaps by another worker. */
  async ensure(base: Base, signal: AbortSignal): Promise<void> {
    const tips = baseTips(base);
    if (tips.length === 0 || (existsSync(this.gitDir) && (await hasObjects(this.gitDir, tips)))) return;
    await this.#fetchQueue(async () => {
      await this.#create();
      await restoreHistory(this.#sql, this.source, this.gitDir, tips, signal);
      if (await hasObjects(this.gitDir, tips)) return;
      await this.#fetchAll(signal);
      await this.#fetchMissing(tips, signal);
    });
  }

  /** The tags in a commit's history, as lines of `packed-refs`. */
  async tagsIn(commit: string): Promise<string[]> {
    if (this.#fetchedListing && !this.#fetchedListing.includes('\trefs/tags/')) return [];
    const listing = this.#fetchedListing;
    // Finding them walks the whole history, and tasks often start on the same commit.
    if (listing && this.#lastTags?.listing === listing && this.#lastTags.commit === commit) return this.#lastTags.tags;
    const format = '--format=%(objectname) %(refname)';
    const listed = await git(this.gitDir, ['for-each-ref', '--merged', commit, format, 'refs/tags']);
    const tags = listed ? listed.split('\n') : [];
    this.#lastTags = { listing, commit, tags };
    return tags;
  }

  /** Stores a base's history, once. */
  keep(base: Base): Promise<void> {
    return this.#storeQueue(() => storeHistory(this.#sql, this.source, this.gitDir, baseTips(base)));
  }

  /**
   * Pins a ref with one call to the remote. On null the caller uses `ls-remote`, which also reports any failure's
   * cause.
   */
  async #pinByFetching(ref: string | null, signal: AbortSignal): Promise<Base | null> {
    const listing = await unlessAborted(this.#refresh(undefined), signal);
    if (!listing) return null;
    this.#fetchedListing = listing;
    const { refs } = readListing(listing);
    const isListed = ref === null || refs.has(`refs/heads/${ref}`) || refs.has(`refs/tags/${ref}`);
    return isListed ? resolveRef(listing, ref, this.source.repo) : null;
  }

  /** Tasks that start together share a fetch. A task never uses a fetch that began before it asked. */
  readonly #refresh = gather(async (calls: undefined[]): Promise<(string | null)[]> => {
    const refresh = async (): Promise<string | null> => {
      const overdue = AbortSignal.timeout(listTimeoutMs);
      const listing = await this.#quickFetch.run(overdue);
      if (listing) return listing;
      await this.#fetch([...allRefs, `+HEAD:${headRef}`], overdue);
      return await readLocalListing(this.gitDir);
    };
    const listing = await this.#fetchQueue(refresh).catch(() => null);
    return calls.map(() => listing);
  });

  async #list(ref: string | null, signal: AbortSignal): Promise<string> {
    const silent = new AbortController();
    const timer = setTimeout(
      () => silent.abort(new GitError(`it did not answer in ${listTimeoutMs / 1000} seconds`)),
      listTimeoutMs,
    );
    const patterns = ['HEAD', 'refs/heads/*', 'refs/tags/*', ...(ref?.includes('/') ? [ref] : [])];
    const args = ['ls-remote', '--symref', '--', this.source.repo, ...patterns];
    return await this.#remote(args, AbortSignal.any([signal, silent.signal])).finally(() => clearTimeout(timer));
  }

  async #create(): Promise<void> {
    if (existsSync(this.gitDir)) return;
    const draft = `${this.gitDir}.${randomUUID()}`;
    await mkdir(draft, { recursive: true });
    await git(draft, ['init', '--quiet', '--bare', '--template=']);
    // Another worker with the same data folder may have got there first.
    await rename(draft, this.gitDir).catch(() => rm(draft, { recursive: true }));
  }

  async #catchUp(listing: string, signal: AbortSignal): Promise<void> {
    if (listing !== this.#fetchedListing || !existsSync(this.gitDir)) await this.#fetchAll(signal, listing);
    this.#fetchedListing = listing;
  }

  async #fetchAll(signal: AbortSignal, listing?: string): Promise<void> {
    await this.#create();
    const exceptions = ignoresCase(this.gitDir) ? avoidCaseClashes(listing ?? (await this.#list(null, signal))) : [];
    await this.#fetch([...allRefs, ...exceptions], signal);
  }

  /** Fetches commits that no branch or tag leads to, such as a pull request's. */
  async #fetchMissing(ids: string[], signal: AbortSignal): Promise<void> {
    if (!(await hasObjects(this.gitDir, ids))) await this.#fetch(ids, signal);
  }

  async #fetch(refspecs: string[], signal: AbortSignal): Promise<void> {
    // A tag can be made again on the same commit, which leaves the listing as it was.
    this.#lastTags = undefined;
    const flags = fetchFlags.split(' ');
    // For a path, the sending git runs on this host too, and git passes none of its settings on to it.
    const sender = [...memorySettings, 'pack.compression=1'].map((setting) => `-c ${setting}`).join(' ');
    if (/^(\/|file:)/.test(this.source.repo)) flags.push(`--upload-pack=git ${sender} upload-pack`);
    const fetch = async (attempt: number): Promise<void> => {
      // A running git holds a lock only for a moment. One that has outlasted every retry was left by a killed git.
      if (attempt > lockRetries) await this.#removeLocks();
      await this.#remote(['fetch', ...flags, '--', this.source.repo], signal, asLines(refspecs));
    };
    const shouldRetry = ({ error }: { error: Error }): boolean => /cannot lock|\.lock'/.test(error.message);
    await pRetry(fetch, { retries: lockRetries, minTimeout: 200, shouldRetry, signal });
  }

  async #removeLocks(): Promise<void> {
    const locks = (await readdir(this.gitDir, { recursive: true })).filter((name) => name.endsWith('.lock'));
    await Promise.all(locks.map((name) => rm(join(this.gitDir, name), { force: true })));
  }

  async #remote(args: string[], signal: AbortSignal, input?: string): Promise<string> {
    try {
      return await this.#remotes.git({ ...this.source, userId: this.#fetcherId }, this.gitDir, args, { signal, input });
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      const cause = error.message.replace(/ Could not read from remote repository\..*/, '').replace(/\.$/, '');
      const cure =
        "Check the address, and that the worker's machine can reach it. If it is private, save a credential for its host under Settings.";
      throw new Error(`The repository ${this.source.repo} could not be fetched: ${cause}. ${cure}`, { cause: error });
    }
  }
}

export class Mirrors {
  readonly remotes: Remotes;
  readonly #sql: Database;
  readonly #root: string;
  readonly #mirrors = new Map<string, Mirror>();

  constructor(sql: Database, settings: RemoteSettings) {
    this.#sql = sql;
    this.remotes = new Remotes(sql, settings);
    this.#root = join(settings.dataDir, 'mirrors');
  }

  /**
   * When someone acts on a teammate's task, the mirror is the owner's, and `fetcherId` says whose credential to use.
   */
  of(source: Source, fetcherId: string = source.userId): Mirror {
    const key = `${fetcherId}\n${keyOf(source)}`;
    const mirror = this.#mirrors.get(key) ?? new Mirror(this.#sql, this.remotes, this.#root, source, fetcherId);
    this.#mirrors.set(key, mirror);
    // The job that removes unused mirrors reads this time. A mirror that does not exist yet gets it when it is made.
    utimes(mirror.gitDir, new Date(), new Date()).catch(() => {});
    return mirror;
  }
}
