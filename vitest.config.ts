import { defineConfig } from 'vitest/config';

/** This only catches a hang. Beside the scenarios, a property test can take ten times as long as alone. */
const HANG_MS = 240_000;
const PACKAGING = ['test/release/*.test.ts', 'test/bundle.test.ts'];
const SIMULATED = ['test/engine/loop.test.ts'];

export default defineConfig({
  test: {
    // Scenarios mostly wait on the namespace controller, so more workers than cores pays.
    maxWorkers: 5,
    projects: [
      // Projects start in the order of their names. This one needs a core for minutes, so it must not be the last.
      { test: { name: 'model', include: ['test/model/**/*.test.ts', ...SIMULATED], testTimeout: HANG_MS } },
      { test: { name: 'packaging', include: PACKAGING, testTimeout: HANG_MS } },
      {
        test: {
          name: 'quick',
          include: ['test/**/*.test.ts'],
          exclude: ['test/{model,scenarios,e2e}/**', ...PACKAGING, ...SIMULATED],
          testTimeout: HANG_MS,
        },
      },
      {
        test: {
          name: 'scenarios',
          include: ['test/scenarios/**/*.test.ts'],
          globalSetup: 'test/support/shared-cluster.ts',
          testTimeout: HANG_MS,
          hookTimeout: 120_000,
          maxConcurrency: 3,
          expect: { poll: { timeout: 60_000, interval: 200 } },
        },
      },
    ],
  },
});
