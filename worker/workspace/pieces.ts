import { createHash } from 'node:crypto';
import { chunkBytes } from '../../services/store/chunks.ts';

const fileBoundary = Buffer.from('\ndiff --git ');
const smallFileBytes = 16 * 1024;
const filesInGroup = 16;

/** Cuts bytes into pieces of one chunk at the most. With a `boundary`, it also cuts after the first byte of each. */
export async function* cutPieces(source: AsyncIterable<Buffer>, boundary?: Buffer): AsyncGenerator<Buffer> {
  let pending: Buffer = Buffer.alloc(0);
  for await (const more of source) {
    pending = Buffer.concat([pending, more]);
    for (;;) {
      const end = boundary ? pending.indexOf(boundary) + 1 : 0;
      if (end === 0 && pending.length < chunkBytes + (boundary?.length ?? 0)) break;
      const piece = pending.subarray(0, Math.min(end || chunkBytes, chunkBytes));
      pending = pending.subarray(piece.length);
      yield piece;
    }
  }
  for (let start = 0; start < pending.length; start += chunkBytes) yield pending.subarray(start, start + chunkBytes);
}

/**
 * Cuts a patch at places that depend on its files' names and not on their offsets. Each checkpoint stores its whole
 * patch, and so shares the chunks of every file that did not change with the checkpoint before.
 */
export async function* cutPatch(patch: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const group: Buffer[] = [];
  for await (const file of cutPieces(patch, fileBoundary)) {
    const large = file.length > smallFileBytes;
    if (large && group.length > 0) yield Buffer.concat(group.splice(0));
    group.push(file);
    const header = file.subarray(0, file.indexOf('\n'));
    const endsGroup = createHash('sha1').update(header).digest().readUInt8() % filesInGroup === 0;
    if (large || endsGroup || group.length === chunkBytes / smallFileBytes) yield Buffer.concat(group.splice(0));
  }
  if (group.length > 0) yield Buffer.concat(group);
}
