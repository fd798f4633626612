import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/deploy/**', 'test/bench/**'],
    globalSetup: 'test/support/global-setup.ts',
    setupFiles: 'test/support/each-file.ts',
    // Each file runs several real processes, and more files at once only starve them.
    maxWorkers: 2,
    // Longer than any helper's deadline, whose message says what was awaited.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    teardownTimeout: 90_000,
  },
});
