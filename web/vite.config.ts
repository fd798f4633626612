import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

const root = import.meta.dirname;

export default defineConfig({
  root,
  // The server sends these copies as they are, and compresses nothing itself.
  plugins: [compression({ include: /^assets\/.*\.(js|css)$/, algorithms: ['gzip', 'brotliCompress'] })],
  worker: { format: 'es' },
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    rolldownOptions: {
      input: {
        index: `${root}/index.html`,
        terminal: `${root}/terminal.html`,
        'service-worker': `${root}/workers/service-worker.ts`,
      },
      // A browser looks for a new service worker at the address of the old one.
      output: { entryFileNames: ({ name }) => (name === 'service-worker' ? '[name].js' : 'assets/[name]-[hash].js') },
      // Libraries mark their files "use client" for server rendering, which a static app has none of.
      checks: { moduleLevelDirective: false },
    },
  },
});
