import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

const limits = {
  fsModuleCache: false,
  testTimeout: 240_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 90_000, interval: 200 } },
};

export default defineConfig({
  test: {
    root: join(import.meta.dirname, '../..'),
    globalSetup: 'test/e2e/setup.ts',
    fsModuleCache: false,
    maxWorkers: 3,
    projects: [
      { test: { ...limits, name: 'together', include: ['test/e2e/*.test.ts'], maxConcurrency: 4 } },
      // These stop the kubelet or compare the whole cluster, so they run one by one, when the others have ended.
      {
        test: {
          ...limits,
          name: 'alone',
          include: ['test/e2e/alone/*.test.ts'],
          fileParallelism: false,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
