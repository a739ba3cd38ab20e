import { defineConfig } from 'vitest/config';

const FOLDERS = '{cast,engine,main,renderer,build}';
const LONG = `${FOLDERS}/**/*.long.test.ts`;

export default defineConfig({
  test: {
    maxWorkers: '100%',
    experimental: { fsModuleCache: true },
    testTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'quick', include: [`${FOLDERS}/**/*.test.ts`], exclude: [LONG, 'build/install/**'] },
      },
      { extends: true, test: { name: 'long', include: [LONG], testTimeout: 600_000 } },
    ],
  },
});
