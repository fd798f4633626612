import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, mkdtempSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Makes the run's folder and posts the janitor on it. The result clears up and waits until that is done. */
export function openRunFolder(): () => Promise<void> {
  // Not TMPDIR, which can be too long for the Unix sockets that go in here.
  const folder = realpathSync(mkdtempSync('/tmp/berth-test-'));
  chmodSync(folder, 0o755);
  mkdirSync(join(folder, 'processes'));
  process.env.BERTH_TEST_FOLDER = folder;
  const script = fileURLToPath(new URL('janitor.js', import.meta.url));
  const janitor = spawn(process.execPath, [script, folder], { detached: true, stdio: ['pipe', 'ignore', 'inherit'] });
  const finished = once(janitor, 'exit');
  return async () => {
    janitor.stdin.end();
    await finished;
  };
}
