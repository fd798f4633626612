import { execFileSync } from 'node:child_process';
import { createCipheriv, createHash } from 'node:crypto';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { afterEach, expect, test } from 'vitest';
import { lengthOf, maxPieceBytes, readFrames } from '../../worker/disk/layer-format.ts';
import {
  applyLayers,
  imageListing,
  listDisk,
  listImage,
  narrow,
  saveLayer,
} from '../../worker/disk/program/commands.ts';
import { Listings } from '../../worker/disk/program/listing.ts';
import { chooseParent } from '../../worker/disk/save-layer.ts';

const scratch = join(tmpdir(), `berth-layers-${process.pid}`);
const root = join(scratch, 'disk');
const sh = (script) => execFileSync('bash', ['-ec', script], { cwd: root, encoding: 'latin1' });

function clear() {
  if (fs.existsSync(scratch)) execFileSync('chmod', ['-R', 'u+rwx', scratch]);
  fs.rmSync(scratch, { recursive: true, force: true });
}
afterEach(clear);

/** A new machine, with the same paths as the last. */
function boot(makeImage = () => {}) {
  clear();
  fs.mkdirSync(root, { recursive: true });
  makeImage();
  const extent = { roots: [{ path: root, beginsEmpty: false }], skips: () => false };
  const disk = { extent, listings: new Listings(join(scratch, 'listings')) };
  listImage(disk);
  return disk;
}

const save = (disk, from, to) => [...saveLayer(disk, from, to, false)].slice(0, -1);

function apply(pieces, databases = undefined) {
  const frames = pieces.map((piece) => gzipSync(piece, { level: 0 })).flatMap((piece) => [lengthOf(piece), piece]);
  return applyLayers(Readable.from(frames), { databases });
}

/** GNU find's account of every file, with times to the microsecond. */
function describe() {
  const listing = sh(
    String.raw`find . -mindepth 1 -printf '%y %m %U:%G %T@ %p -> %l' \( -type f -printf ' %s %n' , -printf '\0' \)`,
  );
  const lines = listing
    .split('\0')
    .filter(Boolean)
    .map((line) => line.replace(/(\.\d{6})\d{4} /, '$1 '));
  return [...lines.sort(), sh('find . -type f -readable -print0 | sort -z | xargs -0r sha1sum')];
}

const noise = (bytes, seed = 0) =>
  createCipheriv('aes-128-ctr', Buffer.alloc(16, seed), Buffer.alloc(16)).update(Buffer.alloc(bytes));
const hashOf = (piece) => createHash('sha1').update(piece).digest('hex');

function newBytes(pieces, stored) {
  const known = new Set(stored.map(hashOf));
  return pieces.filter((piece) => !known.has(hashOf(piece))).reduce((sum, piece) => sum + piece.length, 0);
}

const path = fc
  .array(fc.constantFrom('a', 'b', 'é\n'), { minLength: 1, maxLength: 3 })
  .map((names) => join(root, ...names));
const moment = fc.integer({ min: 1, max: 1_900_000_000 });
const operation = fc.oneof(
  fc.tuple(fc.constantFrom('write', 'append', 'mkdir', 'remove', 'edit in disguise'), path, fc.string()),
  fc.tuple(fc.constantFrom('rename', 'replace', 'link', 'symlink'), path, path),
  fc.tuple(fc.constant('chmod'), path, fc.constantFrom(0o700, 0o755, 0o4755, 0o1777)),
  fc.tuple(fc.constant('touch'), path, moment),
);

function perform([name, target, other]) {
  const isLink = fs.lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink();
  fs.mkdirSync(dirname(target), { recursive: true });
  if (name === 'write') fs.writeFileSync(target, other);
  if (name === 'append') fs.appendFileSync(target, other);
  if (name === 'mkdir') fs.mkdirSync(target);
  if (name === 'remove') fs.rmSync(target, { recursive: true });
  if (name === 'replace' && fs.existsSync(other) && !other.startsWith(target))
    fs.rmSync(target, { recursive: true, force: true });
  if (name === 'rename' || name === 'replace') fs.renameSync(other, target);
  if (name === 'link') fs.linkSync(other, target);
  if (name === 'symlink') fs.symlinkSync(other, target);
  if (name === 'chmod' && !isLink) fs.chmodSync(target, other);
  if (name === 'touch') fs.lutimesSync(target, other, other);
  if (name === 'edit in disguise') {
    const { size } = fs.statSync(target);
    fs.writeFileSync(target, 'x'.repeat(size));
    fs.utimesSync(target, 1000, 1000);
  }
}

function performAll(operations) {
  for (const each of operations) {
    try {
      perform(each);
    } catch (error) {
      if (!error.code) throw error;
    }
  }
}

function makeImage() {
  sh('mkdir -p a/a b; echo one >a/a/a; echo two >a/b; ln -s ../a b/a; find . -exec touch -h -d @1000 {} +');
}

test('layers rebuild a disk after any work on it, also when it moves to another machine between them', async () => {
  const turns = fc.array(fc.tuple(fc.array(operation, { maxLength: 12 }), fc.boolean()), {
    minLength: 1,
    maxLength: 4,
  });
  const property = fc.asyncProperty(turns, async (work) => {
    let disk = boot(makeImage);
    const pieces = [];
    for (const [index, [operations, moves]] of work.entries()) {
      performAll(operations);
      pieces.push(...save(disk, index === 0 ? imageListing : String(index - 1), String(index)));
      if (!moves && index < work.length - 1) continue;
      const before = describe();
      disk = boot(makeImage);
      expect(await apply(pieces)).toEqual([]);
      listDisk(disk, String(index));
      expect(describe()).toEqual(before);
      expect(save(disk, String(index), 'unchanged')).toEqual([]);
    }
  });
  await fc.assert(property, { numRuns: 25, seed: 14 });
});

test('odd names, pipes, closed folders, holes and old times come back', async () => {
  const disk = boot();
  sh(String.raw`printf x >$'\xff\xfe not UTF-8'; ln -s $'\xff' link; mkfifo -m 640 $'pipe\xff'; mkdir empty
    mkdir -p cache/module; echo go >cache/module/file; chmod -R a-w cache; echo hidden >closed; chmod 000 closed
    truncate -s 300M sparse; echo start >holes; truncate -s 9M holes; echo end >>holes; touch -d '1960-01-01 UTC' old`);
  const pieces = save(disk, imageListing, 'first');
  sh('chmod u+w cache/module; echo more >cache/module/other; chmod u-w cache/module');
  pieces.push(...save(disk, 'first', 'second'));
  sh('rm sparse');
  const before = describe();
  boot();
  await apply(pieces);
  expect(sh('stat -c "%s %b" sparse; rm sparse')).toBe(`${300 * 2 ** 20} 0\n`);
  expect(describe()).toEqual(before);
  expect(newBytes(pieces, [])).toBeLessThan(3 * maxPieceBytes);
});

test('a small edit to a large file, even one that moves all the rest, stores little', async () => {
  const disk = boot();
  const content = noise(12 * 2 ** 20);
  fs.writeFileSync(join(root, 'large'), content);
  const first = save(disk, imageListing, 'first');
  const edited = Buffer.concat([Buffer.from('A new first line\n'), content]);
  fs.writeFileSync(join(root, 'large'), edited);
  const second = save(disk, 'first', 'second');
  expect(newBytes(second, first)).toBeLessThan(maxPieceBytes);
  boot();
  await apply([...first, ...second]);
  expect(fs.readFileSync(join(root, 'large')).equals(edited)).toBe(true);
});

test('the same files on two disks share their content, whatever their times', () => {
  const [first, second] = [0, 1].map((extra) => {
    const disk = boot();
    for (let index = 1 - extra; index < 600; index++)
      fs.writeFileSync(join(root, `file-${index}`), noise(10_000 + index, index));
    return save(disk, imageListing, 'layer');
  });
  expect(Math.max(...first.map(({ length }) => length))).toBeLessThanOrEqual(maxPieceBytes);
  expect(newBytes(second, first)).toBeLessThan(newBytes(second, []) / 4);
});

test("what a setup's layer leaves out is in the next one", async () => {
  const disk = boot();
  sh('mkdir -p work/src/cache home; echo 1 >work/src/tracked; echo 2 >work/src/cache/made; echo 3 >home/tool');
  const extent = narrow(disk.extent, [`${root}/work`], [`${root}/work/src/cache`]);
  const setup = save({ ...disk, extent }, imageListing, 'setup');
  const own = save(disk, 'setup', 'own');
  const before = describe();
  boot();
  await apply(setup);
  expect(sh('find . -type f | sort')).toBe('./home/tool\n./work/src/cache/made\n');
  await apply(own);
  expect(describe()).toEqual(before);
  expect(Buffer.concat(own).includes('made')).toBe(false);
});

test("over another setup, a database is the old one whole, and other files are the new setup's", async () => {
  const disk = boot();
  sh('mkdir db; echo old >db/PG_VERSION; echo old >db/table; echo old >tool');
  const oldSetup = save(disk, imageListing, 'setup');
  sh('echo changed >db/table');
  const own = save(disk, 'setup', 'own');
  boot();
  sh('mkdir db; echo new >db/PG_VERSION; echo new >db/log; echo new >tool');
  await apply(oldSetup, 'only');
  await apply(own);
  expect(sh('grep -r . | sort')).toBe('db/PG_VERSION:old\ndb/table:changed\ntool:new\n');
});

test("over a setup that is tried again, the new database can stay whole under the task's other files", async () => {
  const disk = boot();
  sh('mkdir db; echo old >db/PG_VERSION; echo old >db/table; echo mine >note');
  const own = save(disk, imageListing, 'own');
  boot();
  sh('mkdir db; echo new >db/PG_VERSION');
  await apply(own, 'none');
  expect(sh('grep -r . | sort')).toBe('db/PG_VERSION:new\nnote:mine\n');
});

test('a file that this machine will not take is named, and the rest are restored', async () => {
  const disk = boot(() => sh('mkdir -p opt/tool'));
  sh('echo 1 >opt/tool/file; echo 2 >other');
  const pieces = save(disk, imageListing, 'layer');
  boot(() => sh('touch opt'));
  expect((await apply(pieces)).at(-1)).toBe(`${root}/opt/tool/file (ENOTDIR)`);
  expect(sh('cat other')).toBe('2\n');
});

test('frames are read whole however they arrive, and a short or oversized one is refused', async () => {
  const read = (parts, most = 100) => Readable.from(readFrames(Readable.from(parts), most)).toArray();
  const pieces = fc.array(fc.uint8Array({ minLength: 1, maxLength: 40 }).map((bytes) => Buffer.from(bytes)));
  const property = fc.asyncProperty(pieces, fc.integer({ min: 1, max: 60 }), async (sent, size) => {
    const all = Buffer.concat(sent.flatMap((piece) => [lengthOf(piece), piece]));
    const parts = Array.from({ length: Math.ceil(all.length / size) }, (_, at) =>
      all.subarray(at * size, (at + 1) * size),
    );
    expect(await read(parts)).toEqual(sent);
  });
  await fc.assert(property, { seed: 14 });
  await expect(read([lengthOf(Buffer.alloc(5)), Buffer.alloc(4)])).rejects.toThrow('cut short');
  await expect(read([lengthOf(Buffer.alloc(101))])).rejects.toThrow('too large');
});

test("a line of layers that has grown wasteful starts again from the setup's", () => {
  const setup = { id: 'setup', checkpointId: null, bytes: 1e9, usedBytes: 1e9 };
  const own = (count, bytes, usedBytes = 1e9) =>
    Array.from({ length: count }, (_, id) => ({ id, checkpointId: 'c', bytes, usedBytes }));
  expect(chooseParent([setup, ...own(15, 1000, 1e6)])).toBe(14);
  expect(chooseParent([setup, ...own(16, 1000, 1e6)])).toBe('setup');
  expect(chooseParent([setup, ...own(49, 1000, 50 * 2 ** 20)])).toBe(48);
  expect(chooseParent([setup, ...own(50, 1000, 50 * 2 ** 20)])).toBe('setup');
  expect(chooseParent([setup, ...own(199, 1000)])).toBe(198);
  expect(chooseParent([setup, ...own(200, 1000)])).toBe('setup');
  expect(chooseParent([setup, ...own(2, 1e9)])).toBe(1);
  expect(chooseParent(own(3, 1e9))).toBeNull();
  expect(chooseParent([])).toBeNull();
});
