import { defineConfig } from 'vitest/config';
import { inlineWasm } from './tools/inline-wasm.ts';

const BROWSER = 'test/web/*.browser.test.ts';
const PACKAGE = 'test/package/*.test.ts';

export default defineConfig({
  plugins: [inlineWasm()],
  test: {
    setupFiles: 'test/support/seed.ts',
    maxWorkers: '100%',
    // Node loads the built package itself. Through Vite's module runner the reference engine is many times slower.
    server: { deps: { external: [/\/dist\//] } },
    // These only end a test that hangs: no test judges speed.
    testTimeout: 300_000,
    hookTimeout: 600_000,
    expect: { requireAssertions: true, poll: { timeout: 60_000 } },
    projects: [
      { extends: true, test: { name: 'node', include: ['test/**/*.test.ts'], exclude: [BROWSER, PACKAGE] } },
      { extends: true, test: { name: 'browser', include: [BROWSER], globalSetup: 'test/support/chromium.ts' } },
      { extends: true, test: { name: 'package', include: [PACKAGE] } },
    ],
  },
});
