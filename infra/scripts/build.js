// Builds everything into dist. This and setup.js are JavaScript because they run before anything is built.
// With the argument `server` it leaves the web app as it is.
import { rm } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** @type {import('esbuild').BuildOptions} */
const common = { absWorkingDir: root, outdir: 'dist', bundle: true, platform: 'node', format: 'esm', target: 'node20' };

if (process.argv[2] !== 'server') {
  await rm(`${root}/dist`, { recursive: true, force: true });
  const vite = await import('vite');
  await vite.build({ configFile: `${root}/web/vite.config.ts`, logLevel: 'warn' });
}
await build({
  ...common,
  entryPoints: { berth: 'services/cli/main.ts', 'embedded-database': 'services/store/embedded/thread.ts' },
  packages: 'external',
  splitting: true,
});
await build({
  ...common,
  entryPoints: { 'sdk/index': 'services/sdk/package.ts' },
  platform: 'neutral',
  packages: 'external',
});
// These run in the sandbox, where there is no package.json and no node_modules.
await build({
  ...common,
  entryPoints: { relay: 'worker/relay/main.ts', bridge: 'worker/relay/bridge.ts' },
  outExtension: { '.js': '.mjs' },
});
