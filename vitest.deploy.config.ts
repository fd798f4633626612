import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/deploy/**/*.test.ts'],
    globalSetup: 'test/deploy/global-setup.ts',
    setupFiles: 'test/support/each-file.ts',
    fileParallelism: false,
    testTimeout: 600_000,
    // The first run builds the stand-in images as well as Berth's.
    hookTimeout: 1_200_000,
    teardownTimeout: 90_000,
  },
});
