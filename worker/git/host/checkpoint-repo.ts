import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { readChunks } from '../../../services/store/blobs/chunks.ts';
import { readChain } from '../../../services/store/checkpoints/checkpoints.ts';
import { fileBlob } from '../../../services/store/checkpoints/patches.ts';
import type { Database } from '../../../services/store/db/database.ts';
import {
  asLines,
  git,
  hasObjects,
  holdIfSmall,
  largeFileBytes,
  packObjects,
  readShallow,
  streamGit,
  writeShallow,
} from './git.ts';
import { measureBlobs, type SearchCache } from './large/blobs.ts';
import { loadFiles } from './large/stored-files.ts';
import { changeObjects, loadManifest, type Manifest } from './manifest.ts';
import type { Mirror } from './mirror.ts';
import { type Base, baseTips } from './resolve-ref.ts';

/** The name of the blob that holds a checkpoint's new objects. */
export const packBlob = 'pack';

const headerBytes = 12;
const checksumBytes = 20;
const smallPackObjects = 50;
const mostJoinedPacks = 100;
const mostJoinedBytes = 8 * 1024 ** 2;

/** A pack under this size is stored as it came, without a search for large files. */
const leastSplitBytes = 256 * 1024;
/** A delta of a few bytes can make git allocate any amount of memory. No honest pack comes near this limit. */
const allocationLimit = { GIT_ALLOC_LIMIT: '256m' };
/** The repository can be rebuilt, so git need not wait for the disk. */
const unflushed = ['core.fsync=none'];

/** What a sandbox sent, in the form to store it in. */
export interface Received {
  pack: AsyncIterable<Buffer>;
  /** The ids of the large files that came with it, and are not in `pack`. */
  largeFiles: string[];
}

function objectsInPack(pack: Buffer): number {
  return pack.readUInt32BE(8);
}

/** One pack with the objects of several, in order. A delta names its base by id or by distance, so each still holds. */
function joinPacks(packs: Buffer[]): Buffer {
  const header = Buffer.from('PACK\0\0\0\x02\0\0\0\0', 'latin1');
  const count = packs.reduce((sum, pack) => sum + objectsInPack(pack), 0);
  header.writeUInt32BE(count, 8);
  const joined = Buffer.concat([header, ...packs.map((pack) => pack.subarray(headerBytes, -checksumBytes))]);
  return Buffer.concat([joined, createHash('sha1').update(joined).digest()]);
}

/** The objects that a restore, a push or the next checkpoint can need, less those that a mirror has. */
function revisionsOf(manifest: Manifest, hasMirror: boolean): string[] {
  const { base, snapshot, takenIn = [], turnStart, turnStartEdits = {} } = manifest;
  const { work, staged, gitFiles, tips } = snapshot;
  const trees = [work, staged, gitFiles, changeObjects(snapshot), turnStart ?? [], Object.values(turnStartEdits)];
  const history = baseTips(base).map((id) => (hasMirror ? `^${id}` : id));
  return [...trees.flat().map((id) => `${id}^{tree}`), ...tips, ...takenIn, ...history];
}

async function* readAndRemove(path: string): AsyncGenerator<Buffer> {
  try {
    yield* createReadStream(path);
  } finally {
    await rm(path, { force: true });
  }
}

async function* take(first: Buffer, rest: AsyncGenerator<Buffer>, count: number): AsyncGenerator<Buffer> {
  yield first;
  for (let left = count; left > 0; left--) yield (await rest.next()).value;
}

/**
 * A task's bare repository on the worker, where every diff is made. It borrows history from the mirror, and checks each
 * pack that the sandbox sends. It is only kept while the worker has the task, since `load` can rebuild it.
 */
export class CheckpointRepo {
  readonly gitDir: string;
  /** Lets a checkpoint search only new files for secrets. */
  readonly searched: SearchCache = new Map();

  private constructor(gitDir: string) {
    this.gitDir = gitDir;
  }

  static async create(gitDir: string, mirrorDir: string | null): Promise<CheckpointRepo> {
    await rm(gitDir, { recursive: true, force: true });
    await mkdir(gitDir, { recursive: true });
    await git(gitDir, ['init', '--quiet', '--bare', '--template=']);
    if (mirrorDir) {
      await writeFile(join(gitDir, 'objects/info/alternates'), `${join(mirrorDir, 'objects')}\n`);
      await writeShallow(gitDir, await readShallow(mirrorDir));
    }
    return new CheckpointRepo(gitDir);
  }

  /** Makes one that has the base, from the mirror, and the objects of a checkpoint and of those before it. */
  static async load(
    { sql, gitDir, mirror }: { sql: Database; gitDir: string; mirror: Mirror | null },
    base: Base,
    checkpointId: string | null,
    signal: AbortSignal,
  ): Promise<CheckpointRepo> {
    await mirror?.ensure(base, signal);
    const repo = await CheckpointRepo.create(gitDir, mirror && base.commit ? mirror.gitDir : null);
    if (!checkpointId) return repo;
    const chain = await readChain(sql, checkpointId);
    const packs = chain.filter(({ blob }) => blob === packBlob).map(({ hashes }) => hashes);
    await repo.#addStoredPacks(sql, packs, signal);
    if (chain.some(({ blob }) => blob.startsWith(fileBlob('')))) {
      const revisions = revisionsOf(await loadManifest(sql, checkpointId), mirror !== null);
      await loadFiles({ sql, gitDir, signal }, chain, revisions);
    }
    return repo;
  }

  async #addPack(pack: AsyncIterable<Buffer> | Buffer, signal: AbortSignal): Promise<void> {
    await git(this.gitDir, ['index-pack', '--stdin', '--fix-thin'], { input: pack, signal, settings: unflushed });
  }

  /**
   * Each pack is given as the hashes of its chunks. Most turns make a tiny pack, and starting git for each would take
   * most of the time that a long task needs to wake, so the tiny ones are joined.
   */
  async #addStoredPacks(sql: Database, stored: string[][], signal: AbortSignal): Promise<void> {
    const chunks = readChunks(sql, stored.flat());
    const small: Buffer[] = [];
    const flush = async (): Promise<void> => {
      const packs = small.splice(0);
      if (packs.length === 0) return;
      const options = { input: joinPacks(packs), signal, settings: ['core.compression=1', ...unflushed] };
      // A file that was changed back is in two packs, and `index-pack` may refuse that. `unpack-objects` does not.
      await git(this.gitDir, ['index-pack', '--stdin', '--fix-thin'], options)
        .catch(() => git(this.gitDir, ['unpack-objects', '-q'], options))
        .catch(async () => {
          for (const pack of packs) await this.#addPack(pack, signal);
        });
    };
    for (const { length } of stored) {
      const first: Buffer = (await chunks.next()).value;
      const isSmall = length === 1 && objectsInPack(first) <= smallPackObjects;
      const bytes = small.reduce((sum, pack) => sum + pack.length, 0);
      if (!isSmall || small.length >= mostJoinedPacks || bytes > mostJoinedBytes) await flush();
      if (isSmall) small.push(first);
      else await this.#addPack(take(first, chunks, length - 1), signal);
    }
    await flush();
  }

  /** Adds a pack from the sandbox, and checks that the repository then has all of `objects`. */
  async receive(pack: AsyncIterable<Buffer>, objects: string[], signal: AbortSignal): Promise<Received> {
    const { gitDir } = this;
    const path = join(gitDir, 'received.pack');
    const held = await holdIfSmall(pack);
    if (!Buffer.isBuffer(held)) await pipeline(held, createWriteStream(path));
    const input = Buffer.isBuffer(held) ? held : createReadStream(path);
    // `--strict` is fsck, and also refuses a pack that refers to an object which is nowhere.
    const options = { input, signal, variables: allocationLimit, settings: unflushed };
    const name = (await git(gitDir, ['index-pack', '--stdin', '--fix-thin', '--strict'], options)).slice(-40);
    if (!(await hasObjects(gitDir, objects))) throw new Error('the repository names objects that it does not have');
    if (Buffer.isBuffer(held)) return { pack: Readable.from([held]), largeFiles: [] };
    const { size } = await stat(path);
    const ids = size < leastSplitBytes ? [] : await this.#listPack(name, size);
    const sizes = await measureBlobs(gitDir, ids, signal);
    const isLarge = (id: string): boolean => (sizes.get(id) ?? 0) > largeFileBytes;
    if (!ids.some(isLarge)) return { pack: readAndRemove(path), largeFiles: [] };
    await rm(path);
    const small = ids.filter((id) => !isLarge(id));
    return { pack: this.packOnly(small, signal), largeFiles: ids.filter(isLarge) };
  }

  /**
   * Lists the objects within the first `bytes` of a pack. The rest are the bases of its deltas, which git has appended.
   */
  async #listPack(name: string, bytes: number): Promise<string[]> {
    const input = await readFile(join(this.gitDir, `objects/pack/pack-${name}.idx`));
    const entries = (await git(this.gitDir, ['show-index'], { input })).matchAll(/^(\d+) (\w+)/gm);
    return [...entries].flatMap(([, offset, id = '']) => (Number(offset) < bytes - checksumBytes ? id : []));
  }

  pack(objects: string[], signal: AbortSignal): AsyncIterable<Buffer> {
    // What is packed already keeps its deltas. The rest is small, and not worth a search for more.
    return packObjects(this.gitDir, objects, signal, ['pack.window=0', 'pack.compression=1']);
  }

  /** Packs only these objects, without the objects that they refer to. */
  packOnly(objects: string[], signal: AbortSignal): AsyncIterable<Buffer> {
    return streamGit(this.gitDir, ['pack-objects', '--quiet', '--window=0', '--stdout'], {
      input: asLines(objects),
      signal,
    });
  }
}
