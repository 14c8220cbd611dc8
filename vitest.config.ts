import { availableParallelism } from 'node:os';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { createAssemblyScriptPlugin } from './build/assemblyscript.ts';
import { getLaunchOptions } from './scripts/find-browser.js';
import { ISOLATION_HEADERS } from './src/platform/http-headers.ts';

const SETUP = { setupFiles: ['test/support/setup.ts'] };
/** Tests that run the built command line or train for several seconds. */
const INTEGRATION_TESTS = ['test/cli/**/*.test.ts', 'test/**/*.integration.test.ts'];

export default defineConfig({
  plugins: [createAssemblyScriptPlugin()],
  test: {
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // Browser tests wait for part of their time, so one more worker than cores keeps the cores busy.
    maxWorkers: Math.min(availableParallelism() + 1, 6),
    projects: [
      {
        extends: true,
        test: {
          ...SETUP,
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: [...INTEGRATION_TESTS, 'test/e2e/**', 'test/kernels/**'],
        },
      },
      { extends: true, test: { ...SETUP, name: 'integration', include: INTEGRATION_TESTS } },
      {
        extends: true,
        test: { name: 'e2e', include: ['test/e2e/**/*.test.ts'], expect: { poll: { timeout: 30_000, interval: 25 } } },
      },
      {
        extends: true,
        server: { headers: ISOLATION_HEADERS },
        // A dependency that is found late would reload the page in the middle of a test.
        optimizeDeps: { entries: ['test/kernels/**/*.ts', 'workers/compute.ts'] },
        test: {
          ...SETUP,
          name: 'kernels',
          include: ['test/kernels/**/*.test.ts'],
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            provider: playwright({ launchOptions: getLaunchOptions() }),
            instances: [{ browser: 'chromium' }],
          },
        },
      },
    ],
  },
});
