import { EnvHttpProxyAgent, setGlobalDispatcher } from 'undici';
import { processes } from './processes.ts';
import { loadDotEnv, readSettings, type Settings, StartError } from './settings.ts';

/** A terminal and npm each pass on one Ctrl-C. */
const echoMs = 1000;
/** Beyond the drain, for a database or an engine that does not answer. */
const stopMarginMs = 10_000;

function exitWith(error: unknown): never {
  console.error(error instanceof StartError ? error.message : error);
  process.exit(1);
}

function setUp(): Settings {
  loadDotEnv();
  const settings = readSettings(process.env);
  setGlobalDispatcher(
    new EnvHttpProxyAgent({
      noProxy: [process.env.no_proxy ?? process.env.NO_PROXY ?? [], 'localhost', '127.0.0.1'].flat().join(),
    }),
  );
  return settings;
}

/** For a command that uses a server's settings, and ends by itself. */
export async function runJob(name: 'doctor' | 'move-database'): Promise<void> {
  try {
    if (name === 'move-database') await (await import('./move-database.ts')).moveDatabase(setUp());
    else if (!(await (await import('./doctor.ts')).doctor(setUp()))) process.exit(1);
    process.exit(0);
  } catch (error) {
    exitWith(error);
  }
}

/** Runs until a signal. A second signal ends the process at once, which is as safe as any other crash. */
export async function runProcess(kind: keyof typeof processes): Promise<void> {
  // A closed terminal or pipe is no reason to drop the work.
  for (const output of [process.stdout, process.stderr]) output.on('error', () => {});
  try {
    const settings = setUp();
    const stop = await processes[kind](settings);
    let askedAt = 0;
    const onSignal = (): void => {
      if (askedAt > 0 && Date.now() - askedAt > echoMs) process.exit(1);
      if (askedAt > 0) return;
      askedAt = Date.now();
      console.log('Stopping. Press Ctrl-C again to stop at once.');
      setTimeout(() => process.exit(1), settings.BERTH_DRAIN_SECONDS * 1000 + stopMarginMs);
      stop().then(() => process.exit(0), exitWith);
    };
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, onSignal);
  } catch (error) {
    exitWith(error);
  }
}
