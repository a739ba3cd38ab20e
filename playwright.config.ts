import { defineConfig } from '@playwright/test';

const LONG = ['tour.spec.ts', 'kills.spec.ts', '*.long.spec.ts'];

export default defineConfig({
  testDir: 'e2e',
  // Only on Linux does each worker have a display, and so the focus, to itself.
  workers: process.platform === 'linux' ? 2 : 1,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'app', testIgnore: [...LONG, 'package.spec.ts', 'cast.spec.ts'] },
    { name: 'long', testMatch: LONG },
    { name: 'soak', testMatch: 'kills.spec.ts' },
    { name: 'screenshots', testMatch: ['tour.spec.ts', 'cast.spec.ts'] },
    { name: 'package', testMatch: 'package.spec.ts' },
  ],
});
