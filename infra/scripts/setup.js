// Installs and builds whatever is out of date, so that `npm start` and `npm test` work in a fresh clone.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * @param {string} command
 * @param {string} what
 * @returns {void}
 */
function run(command, what) {
  console.error(`${what}…`);
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`${what} failed. The output above has the cause.`);
  process.exit(1);
}

/** @returns {boolean} */
function isInstalled() {
  const record = join(root, 'node_modules/.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = JSON.parse(readFileSync(record, 'utf8')).packages;
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  return Object.entries(packages).every(
    ([path, { version, optional }]) => !path || (installed[path] ? installed[path].version === version : optional),
  );
}

/** @returns {string} */
function hashSources() {
  const inFolders = ['services', 'worker', 'web', 'infra/scripts'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  const hash = createHash('sha256');
  for (const path of [...inFolders.sort(), 'package.json']) {
    if (statSync(join(root, path)).isFile()) hash.update(path).update(readFileSync(join(root, path)));
  }
  return hash.digest('hex');
}

// As `prepare`, this runs inside an install.
if (process.env.npm_lifecycle_event !== 'prepare' && !isInstalled()) {
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error', 'Installing dependencies');
}
const stamp = join(root, 'dist/sources.sha256');
const sources = hashSources();
if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== sources) {
  run('node infra/scripts/build.js && node infra/scripts/build-types.js', 'Building Berth');
  writeFileSync(stamp, sources);
}
