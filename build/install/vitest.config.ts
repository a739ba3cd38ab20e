import { defineConfig } from 'vitest/config';

// Apart from the unit tests, because these install packages.
export default defineConfig({
  test: { include: ['build/install/*.test.ts'], testTimeout: 900_000, hookTimeout: 120_000, fileParallelism: false },
});
