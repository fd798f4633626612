// A rollout is one of the files in which Codex keeps a conversation. It only ever grows.
import { cutPieces, readChunks, writeChunks } from '../../../services/store/blobs/chunks.ts';
import type { Blobs } from '../../../services/store/checkpoints/checkpoints.ts';
import type { Database } from '../../../services/store/db/database.ts';
import { codexHome } from '../../relay/protocol.ts';
import type { RolloutSizes } from '../host/manifest.ts';
import type { RepoChannel } from './repo-channel.ts';

/** Prints each rollout's size and path. */
const listFiles = `cd ${codexHome} && [ -d sessions ] || exit 0; find sessions -type f -name '*.jsonl' -exec wc -c {} +`;
/** Arguments: a rollout's path, the first byte wanted, counting from 1, and how many bytes. */
const readRollout = `cd ${codexHome} && [ -r "$1" ] && tail -c "+$2" "$1" | head -c "$3"`;
const writeRollout = `set -e; mkdir -p "${codexHome}/\${1%/*}"; cat >"${codexHome}/$1"`;

const maxFiles = 2000;
const maxNewBytes = 1024 ** 3;
const maxLineBytes = 64 * 1024 * 1024;
const listedFile = /^\s*(\d+) (sessions(?:\/\w[\w.-]{0,200}){1,6})$/gm;

/** Holds back a last line that Codex is still writing. */
async function* wholeLines(source: AsyncIterable<Buffer>, onBytes: (count: number) => void): AsyncGenerator<Buffer> {
  const held: Buffer[] = [];
  let heldBytes = 0;
  for await (const chunk of source) {
    const end = chunk.lastIndexOf('\n') + 1;
    if (end > 0) {
      onBytes(heldBytes + end);
      yield* [...held.splice(0), chunk.subarray(0, end)];
      heldBytes = 0;
    }
    held.push(chunk.subarray(end));
    heldBytes += chunk.length - end;
    if (heldBytes > maxLineBytes) throw new Error(`a line of the conversation is over ${maxLineBytes / 2 ** 20} MiB`);
  }
}

/** How long each file is now. */
export async function measureRollouts(channel: RepoChannel, signal: AbortSignal): Promise<RolloutSizes> {
  const files = [...(await channel.run(listFiles, [], { signal })).matchAll(listedFile)];
  if (files.length > maxFiles) throw new Error(`the conversation has over ${maxFiles} files`);
  return Object.fromEntries(files.map(([, size, path]) => [path, Number(size)]));
}

/** Stores what each file had gained when it was measured. A blob is named for the file and the offset at which its bytes go. */
export async function saveRollouts(
  sql: Database,
  channel: RepoChannel,
  { saved, measured }: Record<'saved' | 'measured', RolloutSizes>,
  signal: AbortSignal,
): Promise<{ sizes: RolloutSizes; blobs: Blobs }> {
  const sizes = { ...saved };
  const blobs: Blobs = new Map();
  let maxBytes = maxNewBytes;
  for (const [path, size] of Object.entries(measured)) {
    const before = saved[path] ?? 0;
    if (size === before) continue;
    const offset = size < before ? 0 : before;
    let end = offset;
    const gained = wholeLines(
      channel.stream(readRollout, [path, String(offset + 1), String(size - offset)], { signal, maxBytes }),
      (count) => {
        end += count;
      },
    );
    const hashes = await writeChunks(sql, cutPieces(gained));
    if (hashes.length === 0) continue;
    blobs.set(`rollout ${offset} ${path}`, hashes);
    sizes[path] = end;
    maxBytes -= end - offset;
  }
  return { sizes, blobs };
}

export async function restoreRollouts(
  sql: Database,
  channel: RepoChannel,
  chain: { blob: string; hashes: string[] }[],
  signal: AbortSignal,
): Promise<void> {
  const files = new Map<string, string[]>();
  for (const { blob, hashes } of chain) {
    const [kind, offset, path = ''] = blob.split(' ');
    if (kind !== 'rollout') continue;
    const parts = offset === '0' ? [] : (files.get(path) ?? []);
    parts.push(...hashes);
    files.set(path, parts);
  }
  // Each turn adds a small chunk, and sending each by itself would cost more than its bytes do.
  for (const [path, hashes] of files)
    await channel.run(writeRollout, [path], { input: cutPieces(readChunks(sql, hashes)), signal });
}
