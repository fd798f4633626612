// This file imports the server's modules only when it runs, so that the embedded database can open while they load.
import { loadDotEnv } from './dot-env.ts';
import { type HeadStart, takeHeadStart } from './head-start.ts';
import type { processes } from './processes.ts';
import { StartError } from './start-error.ts';

/** One Ctrl-C arrives twice, from the terminal and from npm. A second signal within this time is ignored. */
const duplicateSignalMs = 1000;
/** How much longer than the drain a stop may take, in case the database or the Docker engine does not answer. */
const stopMarginMs = 10_000;

const onWindows =
  "Berth's server does not run on Windows itself. Run wsl --install, and install and start Berth inside WSL 2.";

function exitWith(error: unknown): never {
  console.error(error instanceof StartError ? error.message : error);
  process.exit(1);
}

function loadEnvironment(): void {
  if (process.platform === 'win32') throw new StartError(onWindows);
  loadDotEnv();
}

/** Runs a command that uses the server's settings and then exits. */
export async function runJob(name: 'doctor' | 'move-database'): Promise<void> {
  try {
    loadEnvironment();
    const settings = (await import('./set-up.ts')).setUp();
    if (name === 'move-database') await (await import('./move-database.ts')).moveDatabase(settings);
    else if (!(await (await import('./doctor.ts')).doctor(settings))) process.exit(1);
    process.exit(0);
  } catch (error) {
    exitWith(error);
  }
}

/** Runs until a signal. A second signal ends the process at once, which is as safe as any other crash. */
export async function runProcess(kind: keyof typeof processes): Promise<void> {
  // The server carries on if its terminal or output pipe closes.
  for (const output of [process.stdout, process.stderr]) output.on('error', () => {});
  let headStart: HeadStart | undefined;
  try {
    loadEnvironment();
    if (kind === 'serve') headStart = await takeHeadStart(process.env);
    const settings = (await import('./set-up.ts')).setUp();
    const stop = await (await import('./processes.ts')).processes[kind](settings, headStart);
    let askedAt = 0;
    const onSignal = (): void => {
      if (askedAt > 0 && Date.now() - askedAt > duplicateSignalMs) process.exit(1);
      if (askedAt > 0) return;
      askedAt = Date.now();
      console.log('Stopping. Press Ctrl-C again to stop at once.');
      setTimeout(() => process.exit(1), settings.BERTH_DRAIN_SECONDS * 1000 + stopMarginMs);
      stop().then(() => process.exit(0), exitWith);
    };
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, onSignal);
  } catch (error) {
    // This spares the next start a recovery.
    await headStart?.database.then(({ close }) => close()).catch(() => {});
    exitWith(error);
  }
}
