#!/usr/bin/env node
import { Command } from 'commander';
import { packageVersion } from './package-files.ts';

const program = new Command('berth')
  .description('A self-hosted cloud for the Codex coding agent. Settings come from the environment and from .env.')
  .version(packageVersion())
  .showHelpAfterError();

const descriptions = {
  serve: 'run the API, a worker and the web app in one process',
  api: 'run the API and the web app, on Postgres',
  worker: 'run tasks in sandboxes, on Postgres',
};

for (const kind of ['serve', 'api', 'worker'] as const) {
  program
    .command(kind)
    .description(descriptions[kind])
    // Loaded on demand, so that help does not wait for the server's modules.
    .action(async () => (await import('./run-process.ts')).runProcess(kind));
}

await program.parseAsync();
