import { git } from './git.ts';

/** Where a task starts. It is pinned once, and every diff is against it. */
export interface Base {
  /** Null for a repository with no commits, and for no repository. */
  commit: string | null;
  /** Null when the ref is not a branch. */
  branch: string | null;
  /** The remote's branches that the sandbox gets, by name: the task's and the default one. */
  remoteBranches: Record<string, string>;
  /** Whether the commit was the tip of the default branch. */
  onDefaultBranch?: boolean;
  /** Earlier bases of the task that its checkpoints still need, and that `commit` does not lead to. */
  formerTips?: string[];
}

export const emptyBase: Base = { commit: null, branch: 'main', remoteBranches: {} };

export function baseTips({ commit, remoteBranches, formerTips = [] }: Base): string[] {
  return [...new Set([commit ?? [], Object.values(remoteBranches), formerTips].flat())];
}

const heads = 'refs/heads/';

interface Listing {
  /** Each ref's object, by its full name. */
  refs: Map<string, string>;
  branches: string[];
  defaultBranch: string | undefined;
}

/** Reads `git ls-remote --symref`. */
export function readListing(listing: string): Listing {
  const rows = listing.split('\n').map((line) => line.split('\t'));
  const refs = new Map(rows.flatMap(([id = '', name]) => (name && !id.startsWith('ref: ') ? [[name, id]] : [])));
  const branches = [...refs.keys()].filter((name) => name.startsWith(heads)).map((name) => name.slice(heads.length));
  // A bare repository's HEAD often names a branch that nobody pushed.
  const defaultBranch = [
    rows.find(([id, name]) => name === 'HEAD' && id?.startsWith('ref: '))?.[0]?.slice(`ref: ${heads}`.length),
    ...(refs.has('HEAD') ? [] : [branches.length === 1 ? branches[0] : undefined, 'main', 'master', 'trunk']),
  ].find((name) => name !== undefined && branches.includes(name));
  return { refs, branches, defaultBranch };
}

/**
 * Finds a ref in a listing. If the ref looks like a whole or shortened commit id, it is returned as `commit` unchecked.
 */
export function resolveRef(listing: string, ref: string | null, repo: string): Base {
  const { refs, branches, defaultBranch } = readListing(listing);
  const some =
    branches.length > 0 ? `Its branches include ${branches.slice(0, 10).join(', ')}.` : 'It has no branches.';
  const at = (commit: string | undefined, branch?: string): Base => ({
    commit: commit ?? null,
    branch: branch ?? null,
    onDefaultBranch: commit === refs.get(heads + defaultBranch),
    remoteBranches: Object.fromEntries(
      [branch ?? [], defaultBranch ?? []].flat().map((name) => [name, refs.get(heads + name) ?? '']),
    ),
  });
  if (ref === null || ref === 'HEAD') {
    if (defaultBranch) return at(refs.get(heads + defaultBranch), defaultBranch);
    if (refs.has('HEAD')) return at(refs.get('HEAD'));
    if (branches.length === 0) return emptyBase;
    throw new Error(`The repository ${repo} has no default branch. Give a ref. ${some}`);
  }
  const name = [heads + ref, `refs/tags/${ref}`, ref, `refs/${ref}`, ref.replace(/^origin\//, heads)].find((each) =>
    refs.has(each),
  );
  if (name)
    return at(refs.get(`${name}^{}`) ?? refs.get(name), name.startsWith(heads) ? name.slice(heads.length) : undefined);
  if (/^[\da-f]{4,40}$/i.test(ref)) return at(ref.toLowerCase());
  throw new Error(`The repository ${repo} has no branch, tag or commit ${ref}. Check the ref. ${some}`);
}

/** Where a fetch leaves the remote's `HEAD`. */
export const headRef = 'refs/berth/head';

export interface LocalRef {
  id: string;
  /** Unset for a tag that does not point straight at a commit. */
  commit: string | undefined;
}

/** A mirror's refs, by their full names. */
export async function readLocalRefs(gitDir: string): Promise<Map<string, LocalRef>> {
  const format = '--format=%(objectname)%09%(refname)%09%(objecttype)%09%(*objectname)%09%(*objecttype)';
  const rows = (await git(gitDir, ['for-each-ref', format])).split('\n').filter(Boolean);
  return new Map(
    rows.map((row) => {
      const [id = '', name = '', type, inner, innerType] = row.split('\t');
      return [name, { id, commit: [type, innerType].includes('commit') ? inner || id : undefined }];
    }),
  );
}

/**
 * What `git ls-remote --symref` would say, read from a mirror that has just fetched. A fetch brings the commit of
 * `HEAD` and not the name of its branch, so this is null unless just one branch is at that commit.
 */
export async function readLocalListing(gitDir: string): Promise<string | null> {
  const refs = await readLocalRefs(gitDir);
  const head = refs.get(headRef)?.id;
  const branches = [...refs].filter(([name, { id }]) => id === head && name.startsWith(heads));
  if (branches.length !== 1) return null;
  // A tag with no commit is left out. The remote's own listing then resolves it.
  const lines = [...refs].flatMap(([name, { commit }]) => (name === headRef || !commit ? [] : `${commit}\t${name}`));
  return [`ref: ${branches[0]?.[0]}\tHEAD`, `${head}\tHEAD`, ...lines].join('\n');
}
