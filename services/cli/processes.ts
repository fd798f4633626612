import { createHmac } from 'node:crypto';
import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { expireAllLeases } from '../store/leases/leases.ts';
import { createDataFolder, keptSecret, lockDataFolder } from './data-folder.ts';
import { openDriverEarly } from './early-driver.ts';
import type { HeadStart } from './head-start.ts';
import { openStore } from './open-store.ts';
import type { Settings } from './settings.ts';
import { StartError } from './start-error.ts';

/** Starts one kind of server process, and returns a function that stops it. */
export type Start = (settings: Settings, headStart?: HeadStart) => Promise<() => Promise<void>>;

/** Checks the settings that `api` and `worker` processes must share, and returns the secret key. */
function requireShared({ DATABASE_URL: url, BERTH_SECRET_KEY: secretKey }: Settings): string {
  const unset = (name: string, cure: string): StartError => new StartError(`${name} is not set. ${cure}`);
  if (!url)
    throw unset('DATABASE_URL', 'berth api and berth worker meet in a Postgres server. berth serve needs none.');
  if (secretKey) return secretKey;
  throw unset('BERTH_SECRET_KEY', 'Give every api and worker the same one. Make it with: openssl rand -hex 32');
}

const serve: Start = async (settings, headStart) => {
  const { BERTH_DATA_DIR: dataDir } = settings;
  await createDataFolder(dataDir);
  if (!headStart) await lockDataFolder(dataDir);
  const { openDriver, startWorker } = await import('./start-worker.ts');
  const driverFor = await openDriverEarly(dataDir, (installationId) => openDriver(settings, installationId));
  const { checkPort, startApi } = await import('./start-api.ts');
  await checkPort(settings);
  const token = settings.BERTH_TOKEN ?? (await keptSecret(dataDir, 'token'));
  const secretKey = settings.BERTH_SECRET_KEY ?? (await keptSecret(dataDir, 'secret-key'));
  const store = await openStore(settings, secretKey, 'serve', headStart);
  if (!settings.DATABASE_URL) await expireAllLeases(store.sql);
  const starting = startWorker(settings, store, secretKey, driverFor);
  const [worker, api] = await Promise.all([starting, startApi(settings, store, { token, secretKey }, starting)]);
  console.log(
    `Berth is ready; ${worker.summary}, data: ${dataDir}\n\n  ${api.url}/sign-in?token=${encodeURIComponent(token)}\n`,
  );
  return async () => {
    await worker.stop();
    await api.stop();
    await store.close();
  };
};

const api: Start = async (settings) => {
  const secretKey = requireShared(settings);
  limitGarbage();
  const { startApi } = await import('./start-api.ts');
  // Every API process must accept the same admin token, so the default is derived from the secret key that they share.
  const token = settings.BERTH_TOKEN ?? createHmac('sha256', secretKey).update('admin token').digest('base64url');
  const store = await openStore(settings, secretKey, 'api');
  const { url, stop } = await startApi(settings, store, { token, secretKey });
  console.log(`API ready at ${url}${settings.BERTH_TOKEN ? '' : `/sign-in?token=${token}`}`);
  return () => stop().then(store.close);
};

const worker: Start = async (settings) => {
  const secretKey = requireShared(settings);
  const { startWorker } = await import('./start-worker.ts');
  await createDataFolder(settings.BERTH_DATA_DIR);
  const store = await openStore(settings, secretKey, 'worker');
  const { summary, stop } = await startWorker(settings, store, secretKey);
  console.log(`Worker ready; ${summary}`);
  return () => stop().then(store.close);
};

export const processes = { serve, api, worker };

const leastGarbageBytes = 40 * 1024 ** 2;

/**
 * Has V8 collect garbage once the heap has grown by a quarter, where it would otherwise wait for it to double. A small
 * heap may still grow by 40 MB, or else every few pages of a log would cost a full collection.
 */
function limitGarbage(): void {
  const adjust = (): void => {
    const percent = Math.max(25, Math.round((100 * leastGarbageBytes) / getHeapStatistics().used_heap_size));
    setFlagsFromString(`--heap-growing-percent=${percent}`);
  };
  setInterval(adjust, 1000).unref();
}
