import { existsSync } from 'node:fs';
import { networkCause } from '../contract/index.ts';
import { tryObjects } from '../store/blobs/objects.ts';
import { connectDatabase, type ObjectStore } from '../store/db/database.ts';
import type { EmbeddedDatabase } from '../store/db/embedded/start-embedded.ts';
import { embeddedFolder, movedFolder } from './data-folder.ts';
import { openEmbedded } from './head-start.ts';
import type { Settings } from './settings.ts';
import { StartError } from './start-error.ts';

/** A database URL without its credentials and query, for messages. */
export function addressOf(url: string): string {
  return url.replace(/^.*@|^\w+:\/\//, '').replace(/\?.*/, '');
}

export async function openDatabase(
  settings: Settings,
  warn: (message: string) => void = console.error,
): Promise<EmbeddedDatabase> {
  const { DATABASE_URL: url, BERTH_DATA_DIR: dataDir } = settings;
  if (url) {
    const sql = connectDatabase(url, settings.BERTH_DATABASE_POOLER === 'transaction');
    return { sql, close: () => sql.end({ timeout: 2 }) };
  }
  if (existsSync(movedFolder(dataDir)) && !existsSync(embeddedFolder(dataDir)))
    throw new StartError(`The database in ${dataDir} has been moved to a Postgres server. Set DATABASE_URL.`);
  return await openEmbedded(dataDir, warn);
}

export function explainDatabase({ DATABASE_URL: url, BERTH_DATA_DIR: dataDir }: Settings, error: unknown): StartError {
  if (error instanceof StartError) return error;
  const cause = networkCause(error);
  const cures: [RegExp, string][] = [
    [/Upgrade Berth$/, ''],
    [/startup parameter|prepared statement/, ' Behind a pooler, set BERTH_DATABASE_POOLER=transaction.'],
    [
      /certificate|altnames/i,
      " Add sslrootcert=FILE to DATABASE_URL, with the server's authority, and use the name on its certificate.",
    ],
    [/no encryption|SSL required/i, ' Add ?sslmode=verify-full to DATABASE_URL.'],
  ];
  const [, cure = url ? ' Check DATABASE_URL, and that Postgres is running.' : ' Check BERTH_DATA_DIR.'] =
    cures.find(([pattern]) => pattern.test(cause)) ?? [];
  return new StartError(`The database at ${url ? addressOf(url) : dataDir} cannot be used: ${cause}.${cure}`);
}

/** Tries the bucket at start-up, so that a wrong setting is found now and not at a task's first checkpoint. */
export async function openObjects(settings: Settings): Promise<ObjectStore | undefined> {
  const { BERTH_S3_BUCKET: bucket, BERTH_S3_ENDPOINT: endpoint = null, AWS_REGION: region } = settings;
  if (!bucket) return undefined;
  const objects = (await import('../store/blobs/s3.ts')).s3Objects({ bucket, endpoint, region });
  await tryObjects(objects).catch((error: Error) => {
    throw new StartError(error.message);
  });
  return objects;
}
