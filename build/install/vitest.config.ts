import { defineConfig } from 'vitest/config';

// Apart from the unit tests, because these install packages. On a slow disk, deleting them again takes minutes too.
export default defineConfig({
  test: { include: ['build/install/*.test.ts'], testTimeout: 900_000, hookTimeout: 900_000, fileParallelism: false },
});
