import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** The pinned Codex's vendor folder for this machine, which holds `bin/codex` and `codex-resources/bwrap`. */
export function codexVendorFolder(): string {
  const manifest = `@openai/codex-${process.platform}-${process.arch}/package.json`;
  const vendor = join(dirname(createRequire(import.meta.url).resolve(manifest)), 'vendor');
  return join(vendor, readdirSync(vendor)[0] ?? '');
}
