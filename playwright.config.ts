import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  // The tests share one display, and the real dialogs need its focus.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'app', testIgnore: ['package.spec.ts', 'cast.spec.ts'] },
    { name: 'soak', testMatch: 'kills.spec.ts' },
    { name: 'screenshots', testMatch: ['tour.spec.ts', 'cast.spec.ts'] },
    { name: 'package', testMatch: 'package.spec.ts' },
  ],
});
