// Writes the pinned Codex's protocol types to generated/codex, for the type checker.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const out = fileURLToPath(new URL('../../generated/codex', import.meta.url));
const codex = fileURLToPath(import.meta.resolve('@openai/codex/bin/codex.js'));

rmSync(out, { recursive: true, force: true });
mkdirSync(`${out}/home`, { recursive: true });
execFileSync(process.execPath, [codex, 'app-server', 'generate-ts', '--experimental', '--out', out], {
  env: { ...process.env, CODEX_HOME: `${out}/home` },
});
