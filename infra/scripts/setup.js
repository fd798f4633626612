// Installs and builds whatever is out of date, so that `npm start` and `npm test` work in a fresh clone.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hasCloudPackages, installedPackages, npm, root, run } from './project.js';

const script = process.env.npm_lifecycle_event;
/** Most people use neither S3 nor Kubernetes. See cloud-clients.js. */
const skipsCloudClients = script === 'start' && !hasCloudPackages();

/** @returns {boolean} */
function isInstalled() {
  const installed = installedPackages();
  const { '': own, ...locked } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8')).packages;
  const direct = Object.keys({ ...own.dependencies, ...own.devDependencies }).map((name) => `node_modules/${name}`);
  return Object.entries(locked).every(([path, { version, optional }]) => {
    // The lock file does not mark what only the cloud clients need, so without them any indirect package may be absent.
    const mayBeAbsent = optional || (skipsCloudClients && !direct.includes(path));
    return installed[path] ? installed[path].version === version : mayBeAbsent;
  });
}

/** @type {(folder: string) => string[]} */
const filesIn = (folder) =>
  readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );

const sourceFiles = [
  ...['services', 'worker', 'web', 'infra/scripts'].flatMap(filesIn).sort(),
  'package.json',
  'package-lock.json',
];

/** @returns {string} */
function hashSources() {
  const hash = createHash('sha256');
  for (const path of sourceFiles) {
    if (statSync(join(root, path)).isFile()) hash.update(path).update(readFileSync(join(root, path)));
  }
  return hash.digest('hex');
}

// Windows could not run the rest of the start script, so the server would never get to say this.
if (script === 'start' && process.platform === 'win32') {
  console.error("Berth's server does not run on Windows itself. Run wsl --install, and clone Berth inside WSL 2.");
  process.exit(1);
}
// As `prepare`, this runs inside an install.
if (script !== 'prepare' && !isInstalled())
  npm(skipsCloudClients ? 'ci --workspaces=false' : 'ci', 'Installing dependencies');
const stamp = join(root, 'dist/sources.sha256');
const sources = hashSources();
if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== sources) {
  run('node infra/scripts/build.js && node infra/scripts/build-types.js', 'Building Berth');
  writeFileSync(stamp, sources);
}
if (!skipsCloudClients) await import('./cloud-clients.js');
