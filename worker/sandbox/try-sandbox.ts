import { randomUUID } from 'node:crypto';
import { codexConfig } from '../codex/config.ts';
import { Channel } from './channel.ts';
import type { SandboxDriver } from './driver.ts';

const patienceMs = 15 * 60_000;

/** Makes a sandbox of the default image, and destroys it. Returns the versions of its git and its Codex. */
export async function trySandbox(driver: SandboxDriver): Promise<string> {
  const spec = { id: randomUUID(), taskId: null, relay: { codexConfig: codexConfig(), orphanSeconds: 60 } };
  try {
    await driver.create(spec, ({ message }) => console.error(message), AbortSignal.timeout(patienceMs));
    // As a spare's, its relay ends if this process is killed.
    const channel = await Channel.open(await driver.connect(spec.id), spec.id, 0);
    const said = await channel
      .run('git --version && "$BERTH_CODEX" --version 2>/dev/null')
      .finally(() => channel.close());
    return said.trim().slice(0, 200).split('\n').join(' and ');
  } finally {
    await driver.destroy(spec.id);
  }
}
