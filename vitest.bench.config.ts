import { defineConfig } from 'vitest/config';
import { shellForVitest } from './infra/scripts/shell-loader.js';

const drivers = ['bubblewrap', 'docker'].filter((name) => name === (process.env.BERTH_SANDBOX ?? name));
/** No sandbox takes part in what these rows measure, so they run once. */
const withNoSandbox = 'test/bench/rows/{append,catch-up,cli,first-load,long-task,many-tasks,open-streams}.ts';

export default defineConfig({
  test: {
    globalSetup: 'test/bench/global-setup.ts',
    // One row at a time, so that none measures another's load.
    fileParallelism: false,
    disableConsoleIntercept: true,
    teardownTimeout: 90_000,
    projects: drivers.map((name, groupOrder) => ({
      plugins: [shellForVitest],
      test: {
        name,
        env: { BENCH_SANDBOX: name },
        include: ['test/bench/rows/*.ts'],
        exclude: groupOrder > 0 ? [withNoSandbox] : [],
        setupFiles: 'test/support/each-file.ts',
        fileParallelism: false,
        sequence: { groupOrder },
        testTimeout: 3_600_000,
        // A million files take minutes to remove.
        hookTimeout: 900_000,
      },
    })),
  },
});
