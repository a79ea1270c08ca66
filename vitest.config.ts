import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { inlineWasm } from './tools/inline-wasm.ts';
import { inlineWorker } from './tools/inline-worker.ts';

const BROWSER = 'test/web/*.browser.test.ts';
const PACKAGE = 'test/package/*.test.ts';
const CHECKED = 'test/engines/assertions.test.ts';
/** These judge the host or sweep one call's arithmetic, which assertions add nothing to. */
const RELEASE_ONLY = 'test/engines/{memory,select,sweep}.test.ts';

const bundleOf = (kernels: string): Record<string, string> => ({
  '#bundle': fileURLToPath(new URL(`build/${kernels}.js`, import.meta.url)),
});

export default defineConfig({
  plugins: [inlineWasm(), inlineWorker()],
  test: {
    setupFiles: 'test/support/seed.ts',
    maxWorkers: '100%',
    // Node loads the built package itself. Through Vite's module runner the reference engine is many times slower.
    server: { deps: { external: [/\/(dist|build)\//] } },
    // These only end a test that hangs: no test judges speed.
    testTimeout: 300_000,
    hookTimeout: 600_000,
    expect: { requireAssertions: true, poll: { timeout: 60_000 } },
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['test/**/*.test.ts'],
          exclude: [BROWSER, PACKAGE, CHECKED],
          alias: bundleOf('kernels'),
        },
      },
      {
        extends: true,
        test: {
          name: 'checked',
          include: ['test/engines/*.test.ts'],
          exclude: [RELEASE_ONLY],
          alias: bundleOf('checked-kernels'),
        },
      },
      { extends: true, test: { name: 'browser', include: [BROWSER] } },
      { extends: true, test: { name: 'package', include: [PACKAGE] } },
    ],
  },
});
