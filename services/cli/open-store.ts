import { join } from 'node:path';
import { type Logger, pino } from 'pino';
import { type Bus, localBus } from '../bus/bus.ts';
import { networkCause } from '../contract/index.ts';
import { connectDatabase, type Database } from '../store/database.ts';
import { type EmbeddedDatabase, startEmbedded } from '../store/embedded/start-embedded.ts';
import { migrate } from '../store/migrate.ts';
import { rotateKey } from '../store/seal.ts';
import { readInstallationId } from '../store/settings.ts';
import { builtFile } from './package-files.ts';
import { type Settings, StartError } from './settings.ts';

/** What every kind of process stands on. */
export interface Store {
  sql: Database;
  bus: Bus;
  log: Logger;
  installationId: string;
  close: () => Promise<void>;
}

async function openDatabase({ DATABASE_URL: url, BERTH_DATA_DIR: dataDir }: Settings): Promise<EmbeddedDatabase> {
  if (url) {
    const sql = connectDatabase(url);
    return { sql, close: () => sql.end({ timeout: 2 }) };
  }
  return await startEmbedded({
    dataDir: join(dataDir, 'database'),
    threadFile: builtFile('embedded-database.js'),
    onFirstStart: () => console.log('Creating the database. This takes a few seconds, the first time only.'),
  });
}

export async function openStore(
  settings: Settings,
  secretKey: string,
  kind: 'serve' | 'api' | 'worker',
): Promise<Store> {
  const log = pino({ level: settings.BERTH_LOG_LEVEL, base: null }, pino.destination({ fd: 2, sync: true }));
  let database: EmbeddedDatabase;
  try {
    database = await openDatabase(settings);
    await migrate(database.sql);
  } catch (error) {
    const address = settings.DATABASE_URL?.replace(/^.*@|^\w+:\/\//, '').replace(/\?.*/, '');
    const cure = address ? 'Check DATABASE_URL, and that Postgres is running.' : 'Check BERTH_DATA_DIR.';
    throw new StartError(
      `The database at ${address ?? settings.BERTH_DATA_DIR} cannot be used: ${networkCause(error)}. ${cure}`,
    );
  }
  if (settings.BERTH_PREVIOUS_SECRET_KEY) {
    const { moved, unreadable } = await rotateKey(database.sql, settings.BERTH_PREVIOUS_SECRET_KEY, secretKey);
    const rest =
      unreadable > 0
        ? `${unreadable} open with neither key, and must be saved again.`
        : 'BERTH_PREVIOUS_SECRET_KEY is no longer needed.';
    console.log(`Secrets encrypted with the new key just now: ${moved}. ${rest}`);
  }
  const installationId = await readInstallationId(database.sql);
  const bus = settings.REDIS_URL
    ? (await import('../bus/redis-bus.ts')).redisBus(settings.REDIS_URL, installationId, log, kind !== 'worker')
    : localBus(kind === 'serve');
  const close = async (): Promise<void> => {
    bus.close();
    await database.close();
  };
  return { sql: database.sql, bus, log, installationId, close };
}
