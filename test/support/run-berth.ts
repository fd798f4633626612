import { join } from 'node:path';
import { within } from './eventually.ts';
import { checkout, tempFolder } from './paths.ts';
import { type Exit, startProcess, type TestProcess } from './start-process.ts';

/** Settings. `undefined` removes one that would otherwise be given. */
export type Env = Record<string, string | undefined>;

export interface LaunchOptions {
  /** The working folder, which is also HOME and holds the data folder. */
  cwd?: string;
  /** How to run `berth`. By default it is this checkout's build. */
  command?: string[];
}

/** Any flag makes Node compile its own modules anew, which a command that ends at once would not earn back. */
export const serverFlags = process.env.BERTH_TEST_NODE_FLAGS?.split(' ') ?? [];

/** Starts `berth` with nothing of the caller's environment but PATH, so that no real key or engine can be used. */
export function launchBerth(args: string[], env: Env = {}, options: LaunchOptions = {}): TestProcess {
  const flags = ['serve', 'api', 'worker'].includes(args[0] ?? '') ? serverFlags : [];
  const { cwd = tempFolder('berth'), command = [process.execPath, ...flags, join(checkout, 'dist/berth.js')] } =
    options;
  const [program = '', ...before] = command;
  const defaults = {
    PATH: process.env.PATH,
    HOME: cwd,
    BERTH_DATA_DIR: join(cwd, 'data'),
    BERTH_PORT: '0',
    // The default would let a test's npm reach the real registry.
    BERTH_NETWORK: 'off',
    // A spare doubles the sandboxes that a test of one task starts.
    BERTH_WARM: '0',
    DOCKER_HOST: `unix://${cwd}/no-engine.sock`,
  };
  return startProcess(program, [...before, ...args], { name: `berth ${args[0]}`, cwd, env: { ...defaults, ...env } });
}

/** Runs a `berth` command that should exit by itself. */
export async function runBerth(
  args: string[],
  env?: Env,
  options?: LaunchOptions,
): Promise<Exit & { stdout: string; stderr: string }> {
  const berth = launchBerth(args, env, options);
  try {
    const exit = await within(berth.exited, `${berth.name} to exit`);
    return { ...exit, stdout: berth.stdout, stderr: berth.stderr };
  } catch (error) {
    await berth.stop('SIGKILL');
    throw new Error(`${(error as Error).message}\n${berth.stdout}${berth.stderr}`);
  }
}
