import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  // The tests share one display, and the real dialogs need its focus.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  // The app rolls real dice here. A test that passes only on a retry is reported as flaky.
  retries: process.env.CI ? 2 : 0,
  reporter: 'list',
  projects: [
    { name: 'app', testIgnore: 'package.spec.ts' },
    { name: 'soak', testMatch: 'kills.spec.ts' },
    { name: 'screenshots', testMatch: 'tour.spec.ts' },
    { name: 'package', testMatch: 'package.spec.ts' },
  ],
});
