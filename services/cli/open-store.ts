import { type Logger, pino } from 'pino';
import { collectDefaultMetrics, Registry } from 'prom-client';
import { type Bus, LocalBus } from '../bus/bus.ts';
import { hasBucketChunks } from '../store/blobs/objects.ts';
import type { Database } from '../store/db/database.ts';
import type { EmbeddedDatabase } from '../store/db/embedded/start-embedded.ts';
import { migrate } from '../store/db/migrate.ts';
import { rotateKey } from '../store/db/seal.ts';
import { readInstallationId } from '../store/db/settings.ts';
import type { HeadStart } from './head-start.ts';
import { explainDatabase, openDatabase, openObjects } from './open-database.ts';
import type { Settings } from './settings.ts';
import { StartError } from './start-error.ts';

/** The clients that every kind of server process needs. */
export interface Store {
  sql: Database;
  bus: Bus;
  log: Logger;
  registry: Registry;
  installationId: string;
  close: () => Promise<void>;
}

export async function openStore(
  settings: Settings,
  secretKey: string,
  kind: 'serve' | 'api' | 'worker',
  headStart?: HeadStart,
): Promise<Store> {
  // The log may be a file on a disk that fills. Its lines then wait in memory, up to a limit, and the process goes on.
  const output = pino.destination({ fd: 2, sync: true, maxLength: 2 ** 20 }).on('error', () => {});
  const log = pino({ level: settings.BERTH_LOG_LEVEL, base: null }, output);
  const warn = (message: string): void => log.warn(message);
  if (headStart) headStart.warn = warn;
  let database: EmbeddedDatabase;
  try {
    database = await (headStart?.database ?? openDatabase(settings, warn));
    await migrate(database.sql, (message) => log.info(message));
  } catch (error) {
    throw explainDatabase(settings, error);
  }
  database.sql.objects = await openObjects(settings);
  if (!database.sql.objects && (await hasBucketChunks(database.sql)))
    throw new StartError('Some stored files are in a bucket, and BERTH_S3_BUCKET is not set.');
  if (settings.BERTH_PREVIOUS_SECRET_KEY) {
    const { moved, unreadable } = await rotateKey(database.sql, settings.BERTH_PREVIOUS_SECRET_KEY, secretKey);
    const rest =
      unreadable > 0
        ? `${unreadable} open with neither key, and must be saved again.`
        : 'BERTH_PREVIOUS_SECRET_KEY is no longer needed.';
    console.log(`Secrets encrypted with the new key just now: ${moved}. ${rest}`);
  }
  const installationId = await readInstallationId(database.sql);
  const { REDIS_URL: url } = settings;
  const bus = url
    ? new (await import('../bus/redis-bus.ts')).RedisBus({
        url,
        installationId,
        secretKey,
        log,
        hearsList: kind !== 'worker',
      })
    : new LocalBus(kind === 'serve');
  const close = async (): Promise<void> => {
    bus.close();
    await database.close();
  };
  const registry = new Registry();
  // The default would wake an idle process a hundred times a second.
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 100 });
  return { sql: database.sql, bus, log, registry, installationId, close };
}
