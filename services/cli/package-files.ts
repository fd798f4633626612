import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A path in `dist`, where every built module of the server lies. */
export function builtFile(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url));
}

export function packageVersion(): string {
  return JSON.parse(readFileSync(builtFile('../package.json'), 'utf8')).version;
}
