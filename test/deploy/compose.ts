import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder, checkout, findProgram, tempFolder } from '../support/paths.ts';
import { run } from '../support/run.ts';
import type { Env } from '../support/run-berth.ts';

async function findCompose(): Promise<string> {
  const prefix = join(cacheFolder(), 'compose');
  const program = join(prefix, 'bin/docker-compose');
  if (existsSync(program)) return program;
  const micromamba = findProgram('micromamba');
  if (!micromamba) throw new Error("This test takes conda-forge's docker-compose. Put micromamba on the PATH.");
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  await run(micromamba, ['create', '--yes', '--prefix', prefix, ...channel, 'docker-compose']);
  return program;
}

/** Runs Compose on the project's own file, with these settings and not those of the contributor's `.env`. */
export async function compose(env: Env, ...args: string[]): Promise<string> {
  return run(await findCompose(), ['--env-file', '/dev/null', ...args], {
    cwd: checkout,
    // The classic builder needs no buildx plugin, and works with an engine of any age.
    env: {
      PATH: process.env.PATH,
      HOME: tempFolder('home'),
      DOCKER_BUILDKIT: '0',
      BERTH_ENV_FILE: '/dev/null',
      ...env,
    },
  });
}
