import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { networkCause } from '../contract/index.ts';
import { copyDatabase } from '../store/db/copy-database.ts';
import { embeddedFolder, lockDataFolder, movedFolder } from './data-folder.ts';
import { addressOf, openDatabase } from './open-database.ts';
import type { Settings } from './settings.ts';
import { StartError } from './start-error.ts';

/** The old folder is renamed afterwards, so that a `serve` with no `DATABASE_URL` cannot carry on with the old copy. */
export async function moveDatabase(settings: Settings): Promise<void> {
  const { BERTH_DATA_DIR: dataDir, DATABASE_URL: url } = settings;
  if (!url) throw new StartError('Set DATABASE_URL to the empty Postgres database to move to.');
  if (!existsSync(embeddedFolder(dataDir)))
    throw new StartError(`There is no embedded database in ${dataDir}. Check BERTH_DATA_DIR.`);
  await lockDataFolder(dataDir);
  const [from, to] = [await openDatabase({ ...settings, DATABASE_URL: undefined }), await openDatabase(settings)];
  const counts = await copyDatabase(from.sql, to.sql)
    .catch((error: unknown) => {
      throw new StartError(`Nothing was moved to ${addressOf(url)}: ${networkCause(error)}.`);
    })
    .finally(() => Promise.all([from.close(), to.close()]));
  await rename(embeddedFolder(dataDir), movedFolder(dataDir));
  const kept = (name: string): string => join(dataDir, name);
  console.log(`Moved ${counts.tasks} tasks to ${addressOf(url)}. The old database is in ${movedFolder(dataDir)}.`);
  console.log('Start Berth with this DATABASE_URL from now on.');
  if (existsSync(kept('secret-key')) && !settings.BERTH_SECRET_KEY)
    console.log(
      `For berth api and berth worker, BERTH_SECRET_KEY is in ${kept('secret-key')}, and BERTH_TOKEN in ${kept('token')}.`,
    );
}
