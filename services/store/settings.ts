import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import type { Database } from './database.ts';

/** An OpenAI-compatible provider. */
export interface ModelProvider {
  baseUrl: string;
  apiKey: string | null;
}

export interface SavedModel extends ModelProvider {
  name: string | null;
}

const ivBytes = 12;
const tagBytes = 16;

function cipherKey(secretKey: string): Buffer {
  return Buffer.from(hkdfSync('sha256', secretKey, '', 'berth settings', 32));
}

async function readSetting(sql: Database, name: string): Promise<string | undefined> {
  const [row] = await sql<{ value: string }[]>`select value from settings where name = ${name}`;
  return row?.value;
}

/** Tells this Berth's sandboxes from those of another on the same engine. */
export async function readInstallationId(sql: Database): Promise<string> {
  const id = await readSetting(sql, 'installation');
  if (!id) throw new Error('The settings table has no installation id');
  return id;
}

export async function saveModel(sql: Database, secretKey: string, model: SavedModel): Promise<void> {
  const iv = randomBytes(ivBytes);
  const cipher = createCipheriv('aes-256-gcm', cipherKey(secretKey), iv);
  const sealed = Buffer.concat([iv, cipher.update(JSON.stringify(model)), cipher.final(), cipher.getAuthTag()]);
  await sql`
    insert into settings (name, value) values ('model', ${sealed.toString('base64')})
    on conflict (name) do update set value = excluded.value`;
}

/** `unreadable` means that the settings were saved under another secret key. */
export async function readSavedModel(sql: Database, secretKey: string): Promise<SavedModel | 'unreadable' | null> {
  const value = await readSetting(sql, 'model');
  if (!value) return null;
  const sealed = Buffer.from(value, 'base64');
  const decipher = createDecipheriv('aes-256-gcm', cipherKey(secretKey), sealed.subarray(0, ivBytes));
  decipher.setAuthTag(sealed.subarray(-tagBytes));
  try {
    return JSON.parse(
      Buffer.concat([decipher.update(sealed.subarray(ivBytes, -tagBytes)), decipher.final()]).toString(),
    );
  } catch {
    return 'unreadable';
  }
}
