import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import type { Database } from './database.ts';

const ivBytes = 12;
const tagBytes = 16;

function cipherKey(secretKey: string): Buffer {
  return Buffer.from(hkdfSync('sha256', secretKey, '', 'berth settings', 32));
}

export function seal(secretKey: string, text: string): string {
  const iv = randomBytes(ivBytes);
  const cipher = createCipheriv('aes-256-gcm', cipherKey(secretKey), iv);
  return Buffer.concat([iv, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString('base64');
}

/** Null for a text that was sealed under another key. */
export function unseal(secretKey: string, sealed: string): string | null {
  const bytes = Buffer.from(sealed, 'base64');
  const decipher = createDecipheriv('aes-256-gcm', cipherKey(secretKey), bytes.subarray(0, ivBytes));
  decipher.setAuthTag(bytes.subarray(-tagBytes));
  try {
    return Buffer.concat([decipher.update(bytes.subarray(ivBytes, -tagBytes)), decipher.final()]).toString();
  } catch {
    return null;
  }
}

/** Seals anew all that was sealed under the previous key, and counts what neither key opens. */
export async function rotateKey(
  sql: Database,
  previousKey: string,
  secretKey: string,
): Promise<{ moved: number; unreadable: number }> {
  return await sql.begin(async (tx) => {
    const counts = { moved: 0, unreadable: 0 };
    const rows = await tx<
      { sealed: string }[]
    >`select sealed from secrets union all select sealed from git_credentials union all select value from settings where name = 'model'`;
    for (const { sealed } of rows) {
      if (unseal(secretKey, sealed) !== null) continue;
      const text = unseal(previousKey, sealed);
      counts[text === null ? 'unreadable' : 'moved']++;
      if (text === null) continue;
      const fresh = seal(secretKey, text);
      await tx`update secrets set sealed = ${fresh} where sealed = ${sealed}`;
      await tx`update git_credentials set sealed = ${fresh} where sealed = ${sealed}`;
      await tx`update settings set value = ${fresh} where value = ${sealed}`;
    }
    return counts;
  });
}
