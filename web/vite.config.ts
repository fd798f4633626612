import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

export default defineConfig({
  root: import.meta.dirname,
  // The server sends these copies as they are, and compresses nothing itself.
  plugins: [compression({ include: /\.(js|css)$/, algorithms: ['gzip', 'brotliCompress'] })],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // Libraries mark their files "use client" for server rendering, which a static app has none of.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});
