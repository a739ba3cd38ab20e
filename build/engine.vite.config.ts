import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: 'engine/index.ts',
    outDir: 'out/engine',
    target: 'node20',
    rolldownOptions: {
      checks: { eval: false },
      // Or the entry would also export what its lazy chunks need of it.
      preserveEntrySignatures: 'strict',
      output: { chunkFileNames: 'chunks/[name]-[hash].js' },
    },
  },
});
