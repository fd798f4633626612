import type { LocalChanges } from '../../../services/contract/index.ts';
import { readChunks } from '../../../services/store/blobs/chunks.ts';
import { readUploadHashes } from '../../../services/store/blobs/uploads.ts';
import type { Database } from '../../../services/store/db/database.ts';
import { sandboxFolders } from '../../relay/protocol.ts';
import { sendFiles } from '../../sandbox/send-files.ts';
import type { Extras } from '../host/extras.ts';
import { asLines, packObjects, readShallow } from '../host/git.ts';
import { objectPath } from '../host/lfs/pointers.ts';
import type { LfsFile } from '../host/lfs/transfer.ts';
import type { Mirror } from '../host/mirror.ts';
import { type Base, baseTips } from '../host/resolve-ref.ts';
import script from './checkout.sh';
import lfsFilter from './lfs-filter.sh';
import { foldersOf, type RepoChannel } from './repo-channel.ts';

/** A repository in a sandbox includes these settings, and so do its submodules. */
const lfsConfig = (lfsFolder: string, workspace: string): string => `[filter "lfs"]
clean = sh ${lfsFolder}/filter clean ${workspace}
smudge = sh ${lfsFolder}/filter smudge ${workspace}
required = true
[lfs]
storage = ${lfsFolder}
`;

/** A script's arguments must be small, so more refs than this are sent apart. */
const mostRefCharacters = 8000;
const replaceRefs = `cd ${sandboxFolders.workspace}/.git && cat >new-refs && mv -f new-refs packed-refs`;

/** Everything that decides what a fresh checkout holds. */
export interface Checkout {
  /** It is null if the task has no repository, or one with no commits. */
  mirror: Mirror | null;
  base: Base;
  /** What the agent's repository names as its remote. */
  origin: string;
  /** Lines of `packed-refs`. */
  refs: string[];
  shallow: string;
}

export async function planCheckout(from: Mirror | null, base: Base, origin: string): Promise<Checkout> {
  const mirror = base.commit ? from : null;
  const [tags, shallow] =
    mirror && base.commit ? await Promise.all([mirror.tagsIn(base.commit), readShallow(mirror.gitDir)]) : [[], ''];
  const branches = Object.entries(base.remoteBranches).map(([name, id]) => `${id} refs/remotes/origin/${name}`);
  return { mirror, base, origin, refs: [...branches, ...tags], shallow };
}

function objectsOf({ base, refs }: Checkout): string[] {
  return [...new Set([...baseTips(base), ...refs.map((line) => line.slice(0, 40))])];
}

async function sendLfs(channel: RepoChannel, objects: LfsFile[], signal: AbortSignal): Promise<void> {
  const { workspace, state } = foldersOf(channel);
  const lfsFolder = `${state}/lfs`;
  const config = lfsConfig(lfsFolder, workspace);
  const texts = Object.entries({ filter: lfsFilter, config, base: asLines(objects.map(({ oid }) => oid)) });
  const files = [
    ...texts.map(([name, text]) => ({ name, content: Buffer.from(text) })),
    ...objects.map(({ oid, file, size }) => ({ name: objectPath(oid), file, size })),
  ];
  await sendFiles(channel, lfsFolder, files, signal);
}

/** Fills Berth's own repository in a sandbox. A checkout and a restore both begin with this. */
export async function sendObjects(
  channel: RepoChannel,
  { shallow, pack, extras }: { shallow: string; pack: AsyncIterable<Buffer> | null; extras: Extras },
  signal: AbortSignal,
): Promise<void> {
  await channel.run(script, ['create_own_repository', shallow, pack ? 'yes' : 'no'], { input: pack ?? '', signal });
  for (const { mirror, commit } of extras.submodules)
    await channel.run(script, ['receive_pack'], { input: packObjects(mirror.gitDir, [commit], signal), signal });
  if (extras.lfs) await sendLfs(channel, extras.lfs, signal);
}

export async function placeSubmodules(
  channel: RepoChannel,
  { submodules }: Extras,
  signal: AbortSignal,
): Promise<void> {
  for (const { path, commit, parent, name, mirror } of submodules)
    await channel.run(script, ['place_submodule', path, commit, parent, name, mirror.source.repo], { signal });
}

export async function makeCheckout(
  channel: RepoChannel,
  checkout: Checkout,
  extras: Extras,
  signal: AbortSignal,
): Promise<void> {
  const { mirror, base, origin, refs, shallow } = checkout;
  const pack = mirror && packObjects(mirror.gitDir, objectsOf(checkout), signal);
  await sendObjects(channel, { shallow, pack, extras }, signal);
  // With no mirror, the base comes later, together with the task's local changes.
  const args = ['check_out', (mirror && base.commit) ?? '', base.branch ?? '', origin];
  await channel.run(script, args, { input: asLines(refs), signal });
  await placeSubmodules(channel, extras, signal);
}

/** Turns an untouched checkout into another of the same repository, and sends only what differs. */
export async function advanceCheckout(
  channel: RepoChannel,
  from: Checkout,
  to: Checkout,
  signal: AbortSignal,
): Promise<void> {
  const { mirror, base, refs } = to;
  if (!mirror || [from.base.commit, from.base.branch, from.refs].join() === [base.commit, base.branch, refs].join())
    return;
  const pack = packObjects(mirror.gitDir, [...objectsOf(to), ...objectsOf(from).map((id) => `^${id}`)], signal);
  const args = ['move_checkout', from.base.commit ?? '', base.commit ?? '', base.branch ?? ''];
  const packedRefs = asLines(refs);
  const fits = encodeURIComponent(packedRefs).length <= mostRefCharacters;
  await Promise.all([
    channel.run(script, fits ? [...args, packedRefs] : args, { input: pack, signal }),
    fits || channel.run(replaceRefs, [], { input: packedRefs, signal }),
  ]);
}

/** Call this once a checkout is over a second old, so that git can trust the index and need not read the files. */
export async function settleIndex(channel: RepoChannel, signal: AbortSignal): Promise<void> {
  await channel.run(script, ['settle_index'], { signal });
}

/** The uploaded pack is untrusted, so the sandbox opens it. It reaches the worker's git with the first checkpoint. */
export async function addLocalChanges(
  sql: Database,
  channel: RepoChannel,
  { upload, head, work }: LocalChanges,
  signal: AbortSignal,
): Promise<void> {
  const input = readChunks(sql, await readUploadHashes(sql, upload));
  await channel.run(script, ['add_local_changes', head, work], { input, signal });
}
