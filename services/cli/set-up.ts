import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { EnvHttpProxyAgent, setGlobalDispatcher } from 'undici';
import { builtFile } from './package-files.ts';
import { readSettings, type Settings } from './settings.ts';
import { StartError } from './start-error.ts';

/** Only a clone that `npm start` set up can lack these clients. Every other kind of install has them. */
function ensureCloudClient(name: 's3' | 'kubernetes'): void {
  if (existsSync(builtFile(`cloud-clients/${name}.js`))) return;
  const script = builtFile('../infra/scripts/cloud-clients.js');
  if (spawnSync(process.execPath, [script], { stdio: 'inherit' }).status !== 0)
    throw new StartError(`The S3 and Kubernetes clients are missing. Run npm install in ${builtFile('..')}.`);
}

/** Reads the settings, and readies this process for them. */
export function setUp(): Settings {
  const settings = readSettings(process.env);
  if (settings.BERTH_S3_BUCKET) ensureCloudClient('s3');
  if (settings.BERTH_SANDBOX === 'kubernetes') ensureCloudClient('kubernetes');
  setGlobalDispatcher(
    new EnvHttpProxyAgent({
      noProxy: [process.env.no_proxy ?? process.env.NO_PROXY ?? [], 'localhost', '127.0.0.1'].flat().join(),
    }),
  );
  return settings;
}
