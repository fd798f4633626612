// Builds everything into dist, but for the cloud clients. With the argument `server` it leaves the web app as it is.
import { readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, relative } from 'node:path';
import { build } from 'esbuild';
import { nodeBundle, root } from './project.js';
import { shellForEsbuild } from './shell-loader.js';

const { dependencies } = JSON.parse(await readFile(`${root}/package.json`, 'utf8'));

/** @type {(...bundled: string[]) => string[]} */
const allBut = (...bundled) => Object.keys(dependencies).filter((name) => !bundled.includes(name));

/** Every server process loads these. They are bundled because reading their hundreds of files would double its start. */
const loadedAtStart = [
  ...['fastify', 'typebox', 'ajv', 'undici', 'pino', 'postgres', 'ioredis', 'prom-client', 'ws', 'tar-stream'],
  ...['p-retry', 'p-limit', 'dockerode', 'dotenv', 'yaml', 'semver', 'smol-toml', 'croner', 'ipaddr.js'],
  ...['standardwebhooks', 'eventsource-parser', 'proxy-from-env', '@fastify/swagger', '@fastify/swagger-ui'],
  ...['ajv-compiler', 'cookie', 'cors', 'helmet', 'rate-limit', 'sse', 'static'].map((name) => `@fastify/${name}`),
];

/**
 * Leaves a source file out of a bundle, which imports the named build of it instead.
 * @type {(source: RegExp, path: string) => import('esbuild').Plugin}
 */
const builtApart = (source, path) => ({
  name: path,
  setup: ({ onResolve }) => onResolve({ filter: source }, () => ({ path, external: true })),
});

/** Gives the plugins' code a `require` that looks where an installed package would. */
const serverBanner = `${nodeBundle.banner?.js} const requireOf = (name) => makeRequire(require.resolve(name + '/package.json'));`;

/**
 * Dockerode loads gRPC and SSH as it starts, for BuildKit and for ssh:// engines. Each of these files is one function,
 * which here loads the installed file when it is first called.
 * @type {import('esbuild').Plugin}
 */
const dockerExtrasOnUse = {
  name: 'docker extras',
  setup({ onLoad }) {
    onLoad({ filter: /(dockerode.lib.session|docker-modem.lib.ssh)\.js$/ }, ({ path }) => {
      const file = path.includes('session.js') ? 'dockerode/lib/session.js' : 'docker-modem/lib/ssh.js';
      return { contents: `module.exports = (...args) => requireOf('dockerode')('${file}')(...args);` };
    });
  },
};

/**
 * Swagger's two packages read files that lie beside their code, so their bundled code is told where it is installed.
 * @type {import('esbuild').Plugin}
 */
const swaggerFilesInPlace = {
  name: 'swagger files',
  setup({ onLoad }) {
    onLoad({ filter: /@fastify.swagger(-ui)?.(index|lib.*)\.js$/ }, async ({ path }) => {
      const name = path.includes('swagger-ui') ? '@fastify/swagger-ui' : '@fastify/swagger';
      const folder = JSON.stringify(relative(`${root}/node_modules/${name}`, dirname(path)));
      const installed = `require('node:path').join(requireOf('${name}').resolve('./package.json'), '..', ${folder})`;
      return { contents: (await readFile(path, 'utf8')).replaceAll('__dirname', installed) };
    });
  },
};

const cloudClients = ['s3', 'kubernetes'].map((name) =>
  builtApart(RegExp(`cloud-clients/${name}`), `./cloud-clients/${name}.js`),
);

if (process.argv[2] !== 'server') {
  await rm(`${root}/dist`, { recursive: true, force: true });
  const vite = await import('vite');
  await vite.build({ configFile: `${root}/web/vite.config.ts`, logLevel: 'warn' });
}
await build({
  ...nodeBundle,
  entryPoints: {
    server: 'services/cli/run-process.ts',
    'embedded-database': 'services/store/db/embedded/thread.ts',
    'pod-init': 'worker/sandbox/kubernetes/pod-init.ts',
  },
  external: allBut(...loadedAtStart),
  plugins: [
    shellForEsbuild,
    ...cloudClients,
    dockerExtrasOnUse,
    swaggerFilesInPlace,
    builtApart(/^\.\/buildkit$/, 'dockerode/lib/buildkit.js'),
  ],
  banner: { js: serverBanner },
  splitting: true,
});
// The `berth` command is one CommonJS file, because Node starts that a fifth sooner than an ES module.
await build({
  ...nodeBundle,
  entryPoints: { berth: 'services/cli/main.ts' },
  outExtension: { '.js': '.cjs' },
  format: 'cjs',
  external: allBut('commander', 'eventsource-parser', 'p-limit', 'p-retry'),
  plugins: [builtApart(/run-process\.ts$/, './server.js')],
  define: { 'import.meta.url': 'ownUrl' },
  banner: { js: '"use strict"; const ownUrl = require("node:url").pathToFileURL(__filename).href;' },
});
// An `import` would first search the whole file for its exports.
const launcher = "import { createRequire } from 'node:module';\ncreateRequire(import.meta.url)('./berth.cjs');\n";
await writeFile(`${root}/dist/berth.js`, `#!/usr/bin/env node\n${launcher}`, { mode: 0o755 });
await build({
  ...nodeBundle,
  entryPoints: { 'sdk/index': 'services/sdk/package.ts' },
  platform: 'neutral',
  banner: {},
  packages: 'external',
});
// These run in the sandbox, where there is no package.json and no node_modules.
await build({
  ...nodeBundle,
  entryPoints: {
    relay: 'worker/relay/main.ts',
    disk: 'worker/disk/program/main.ts',
    bridge: 'worker/relay/bridge.ts',
    sudo: 'worker/relay/sudo/main.ts',
    forge: 'worker/relay/forge-command.ts',
  },
  outExtension: { '.js': '.mjs' },
  plugins: [shellForEsbuild],
});
