import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';

/** The real environment wins. Libraries and git read theirs from it too, so the file's values go there. */
export function loadDotEnv(): void {
  if (!existsSync('.env')) return;
  for (const [name, value] of Object.entries(parse(readFileSync('.env')))) process.env[name] ||= value;
}
