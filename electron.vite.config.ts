import { resolve } from 'node:path';
import { defineConfig } from 'electron-vite';
import icons from 'unplugin-icons/vite';
import { trimSimulator } from './build/pokemon/trim-simulator.ts';
import { trimSettingsStore } from './build/trim-settings-store.ts';

// Everything is bundled, so the packaged app needs no node_modules.
export default defineConfig({
  main: {
    plugins: [trimSimulator(), trimSettingsStore()],
    build: {
      externalizeDeps: false,
      minify: true,
      rolldownOptions: {
        // The simulator has an `eval` in a debugging command that Dicehall never sends.
        checks: { eval: false, pluginTimings: false },
        input: { index: 'main/index.ts', worker: 'main/analysis/worker.ts' },
        output: { format: 'es', chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      externalizeDeps: false,
      rolldownOptions: { input: 'preload/index.ts', output: { format: 'cjs', entryFileNames: 'index.cjs' } },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [icons({ compiler: 'raw' })],
    build: {
      outDir: 'out/renderer',
      minify: true,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      // Whole paths, since a build starts from the project and the development server from `root`.
      rolldownOptions: { input: { index: resolve('renderer/index.html'), players: resolve('renderer/players.html') } },
    },
  },
});
