import { statSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { expect, it } from 'vitest';
import { scratchFolder } from '../../main/testing.ts';
import { probe } from './trim-probe.ts';
import { trimSimulator } from './trim-simulator.ts';

it('gives the same battles, legality and random teams from a third of the size', async () => {
  const outDir = scratchFolder();
  await build({
    configFile: false,
    logLevel: 'error',
    plugins: [trimSimulator()],
    ssr: { noExternal: true },
    build: {
      ssr: 'build/pokemon/trim-probe.ts',
      outDir,
      minify: true,
      rolldownOptions: { output: { entryFileNames: 'probe.mjs' } },
    },
  });
  const file = path.join(outDir, 'probe.mjs');
  const trimmed = await import(pathToFileURL(file).href);
  expect(trimmed.probe()).toEqual(probe());
  expect(statSync(file).size).toBeLessThan(2_500_000);
}, 300_000);
