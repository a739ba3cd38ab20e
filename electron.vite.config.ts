import { resolve } from 'node:path';
import { defineConfig } from 'electron-vite';
import icons from 'unplugin-icons/vite';
import { trimSimulator } from './build/pokemon/trim-simulator.ts';
import { quickStart } from './build/quick-start.ts';

// With one character beyond ASCII, a whole script takes two bytes a character and is slower to read.
const minify = { compress: true, mangle: true, codegen: { removeWhitespace: true, asciiOnly: true } };

// Everything is bundled, so the packaged app needs no node_modules.
export default defineConfig({
  main: {
    plugins: [trimSimulator(), quickStart()],
    build: {
      externalizeDeps: false,
      minify: true,
      rolldownOptions: {
        // The simulator has an `eval` in a debugging command that Dicehall never sends.
        checks: { eval: false, pluginTimings: false },
        input: { index: 'main/index.ts', worker: 'main/analysis/worker.ts' },
        output: { format: 'es', chunkFileNames: '[name]-[hash].js', minify },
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
      rolldownOptions: {
        input: { index: resolve('renderer/index.html'), players: resolve('renderer/players.html') },
        output: { minify },
      },
    },
  },
});
