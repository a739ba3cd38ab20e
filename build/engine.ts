// Builds the engine as a module of its own, with its types and the notices of what it bundles.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { build } from 'vite';
import { collectCredits, formatNotices } from './credits.ts';
import { trimSimulator } from './pokemon/trim-simulator.ts';

await build({
  configFile: false,
  logLevel: 'warn',
  plugins: [trimSimulator()],
  ssr: { noExternal: true },
  build: {
    ssr: 'engine/index.ts',
    outDir: 'out/engine',
    target: 'node20',
    rolldownOptions: {
      checks: { eval: false, pluginTimings: false },
      // Or the entry would also export what its lazy chunks need of it.
      preserveEntrySignatures: 'strict',
      output: { chunkFileNames: 'chunks/[name]-[hash].js' },
    },
  },
});
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'build/tsconfig.engine.json'], {
  stdio: 'inherit',
});
fs.writeFileSync('out/engine/NOTICES.txt', formatNotices(collectCredits('engine')));
