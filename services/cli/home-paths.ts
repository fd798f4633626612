import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export function expandPath(given: string): string {
  return resolve(given.replace(/^~(?=\/|$)/, homedir()));
}

export function defaultDataDir(environment: NodeJS.ProcessEnv): string {
  return join(environment.XDG_DATA_HOME || join(homedir(), '.local/share'), 'berth');
}
