import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{cast,engine,main,renderer,build}/**/*.test.ts'],
    exclude: ['build/install/**'],
    maxWorkers: '100%',
    testTimeout: 120_000,
  },
});
