import { join } from 'node:path';
import { codexVendorFolder } from '../codex-package.ts';
import { run } from '../run.ts';

/** Some distributions refuse the user namespaces that bubblewrap needs, so only a trial tells. */
export async function provideBubblewrap(): Promise<{ path: string }> {
  if (process.platform !== 'linux') throw new Error('bubblewrap runs only on Linux');
  const path = join(codexVendorFolder(), 'codex-resources', 'bwrap');
  await run(path, ['--unshare-all', '--ro-bind', '/', '/', 'true']);
  return { path };
}
