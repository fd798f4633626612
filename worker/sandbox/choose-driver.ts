import { openBubblewrapDriver } from './bubblewrap/bubblewrap-driver.ts';
import { type DockerSettings, openDockerDriver } from './docker/docker-driver.ts';
import type { SandboxDriver } from './driver.ts';

export const sandboxChoices = ['auto', 'docker', 'bubblewrap'] as const;

export interface SandboxSettings extends DockerSettings {
  choice: (typeof sandboxChoices)[number];
}

/** There is no unsandboxed driver: with neither of these, the error says what to install or allow. */
export async function chooseDriver(settings: SandboxSettings): Promise<SandboxDriver> {
  if (settings.choice === 'docker') return await openDockerDriver(settings);
  if (settings.choice === 'bubblewrap') return await openBubblewrapDriver(settings);
  return await openDockerDriver(settings).catch((noDocker: Error) =>
    openBubblewrapDriver(settings).catch((noBubblewrap: Error) => {
      throw new Error(
        `Berth needs one of two sandboxes, and has neither.\n${noDocker.message}\n${noBubblewrap.message}`,
      );
    }),
  );
}
