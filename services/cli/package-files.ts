import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A path in `dist`, where every built module of the server lies. */
export function builtFile(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url));
}

function readPackage(): { version: string; dependencies: Record<string, string> } {
  return JSON.parse(readFileSync(builtFile('../package.json'), 'utf8'));
}

export function packageVersion(): string {
  return readPackage().version;
}

/** For App Server clients, which take the first version in it for Codex's, and warn of an old one. */
export function appServerAgent(): string {
  const { version, dependencies } = readPackage();
  return `codex/${dependencies['@openai/codex']} berth/${version}`;
}
