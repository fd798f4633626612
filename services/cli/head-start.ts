// Opening the embedded database is the longest part of a start, and has a thread of its own. So `berth serve` begins
// it before it loads the rest of itself, the settings' checks included. This file must import little.
import { existsSync } from 'node:fs';
import { type EmbeddedDatabase, startEmbedded } from '../store/db/embedded/start-embedded.ts';
import { embeddedFolder, lockDataFolder } from './data-folder.ts';
import { builtFile, defaultDataDir, expandPath } from './package-files.ts';

export interface HeadStart {
  database: Promise<EmbeddedDatabase>;
  /** The server puts its log here, once it has one. */
  warn: (message: string) => void;
}

export function openEmbedded(
  dataDir: string,
  warn: HeadStart['warn'],
  onThread?: () => void,
): Promise<EmbeddedDatabase> {
  return startEmbedded({
    dataDir: embeddedFolder(dataDir),
    threadFile: builtFile('embedded-database.js'),
    onFirstStart: () => console.log('Creating the database. This takes a few seconds, the first time only.'),
    onThread,
    warn,
  });
}

/**
 * Locks the data folder, and resolves once its database has begun to open. It leaves all else to the usual start, which
 * has the better errors: a database server, a first start, and a folder that cannot be locked.
 */
export async function takeHeadStart(environment: NodeJS.ProcessEnv): Promise<HeadStart | undefined> {
  if (environment.DATABASE_URL?.trim() || environment.DATABASE_URL_FILE?.trim()) return undefined;
  const given = environment.BERTH_DATA_DIR?.trim();
  const dataDir = given ? expandPath(given) : defaultDataDir(environment);
  if (!existsSync(embeddedFolder(dataDir))) return undefined;
  try {
    await lockDataFolder(dataDir);
  } catch {
    return undefined;
  }
  return await new Promise((resolve) => {
    const begun = (): void => resolve(headStart);
    const headStart: HeadStart = {
      database: openEmbedded(dataDir, (message) => headStart.warn(message), begun),
      warn: console.error,
    };
    // The failure is reported by whoever awaits the database.
    headStart.database.catch(begun);
  });
}
