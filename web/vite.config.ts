import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // Libraries mark their files "use client" for server rendering, which a static app has none of.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});
