const partBytes = 32 * 1024;

/** A part ends at a line's end where it can, and never inside a character. */
export async function readDiffPart(
  { body }: Response,
  offset: number,
): Promise<{ patch: string; nextOffset: number | null }> {
  const kept: Uint8Array[] = [];
  let read = 0;
  for await (const chunk of body ?? []) {
    if (read + chunk.length > offset) kept.push(chunk.subarray(Math.max(offset - read, 0)));
    read += chunk.length;
    if (read > offset + partBytes) break;
  }
  const bytes = Buffer.concat(kept);
  if (bytes.length <= partBytes) return { patch: bytes.toString(), nextOffset: null };
  const continues = (index: number): boolean => (bytes[index] ?? 0) >> 6 === 0b10;
  let end = bytes.lastIndexOf('\n', partBytes - 1) + 1 || partBytes;
  while (end > partBytes - 3 && continues(end)) end--;
  return { patch: bytes.toString('utf8', 0, end), nextOffset: offset + end };
}
