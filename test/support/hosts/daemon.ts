import type { TestProcess } from '../start-process.ts';

/** A server that a test may take away and bring back, at the same address and with the same files. */
export interface Daemon {
  url: string;
  /** Ends it with no chance to tidy up. */
  kill(): Promise<void>;
  stop(): Promise<void>;
  /** Starts it again, stopping it first if need be. */
  restart(): Promise<void>;
}

interface Recipe {
  url: string;
  launch(): TestProcess;
  ready: { line: RegExp; on: 'stdout' | 'stderr' };
  signals: Record<'kill' | 'stop', NodeJS.Signals>;
}

export async function startDaemon({ url, launch, ready, signals }: Recipe): Promise<Daemon> {
  let server: TestProcess | undefined;
  const end = async (signal: NodeJS.Signals): Promise<void> => void (await server?.stop(signal));
  const restart = async (): Promise<void> => {
    await end(signals.stop);
    server = launch();
    await server.printed(ready.line, { on: ready.on });
  };
  await restart();
  return { url, restart, kill: () => end(signals.kill), stop: () => end(signals.stop) };
}
