import { fileURLToPath } from 'node:url';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

const BROWSER = 'test/web/*.browser.test.ts';
const PACKAGE = 'test/package/*.test.ts';
const SLOW = 'test/**/*.slow.test.ts';
const WIDE = 'test/engines/*.wide.test.ts';
const CHECKED = 'test/engines/assertions.test.ts';
/** These judge the host or sweep one call's arithmetic, which assertions add nothing to. */
const RELEASE_ONLY = 'test/engines/{memory.slow,select,sweep.slow}.test.ts';

/** Its imports of the sources lead to what test/support/compile.ts has made of them. */
function project(name: string, options: TestProjectInlineConfiguration['test']): TestProjectInlineConfiguration {
  const compiled = fileURLToPath(new URL(`build/tests/${name}/`, import.meta.url));
  const alias = [
    { find: /^(?:\.\.\/)+(?=src\/|bench\/)/, replacement: compiled },
    { find: 'wasm:kernels', replacement: `${compiled}_virtual/_wasm_kernels.js` },
  ];
  // Where this is set, every command that a test starts reads all the certificates. Only npm needs them.
  const env = name === 'package' ? {} : { NODE_EXTRA_CA_CERTS: '' };
  return { extends: true, test: { name, alias, env, globalSetup: 'test/support/compile.ts', ...options } };
}

export default defineConfig({
  test: {
    setupFiles: 'test/support/seed.ts',
    maxWorkers: '100%',
    server: { deps: { external: [/\/(dist|build)\//] } },
    // Files share a process, and so the code that V8 has already compiled.
    isolate: false,
    restoreMocks: true,
    // These only end a test that hangs: no test judges speed.
    testTimeout: 300_000,
    hookTimeout: 600_000,
    expect: { requireAssertions: true, poll: { timeout: 60_000 } },
    projects: [
      project('node', {
        include: ['test/**/*.test.ts'],
        exclude: [BROWSER, PACKAGE, SLOW, CHECKED, WIDE],
      }),
      project('checked', { include: ['test/engines/*.test.ts'], exclude: [RELEASE_ONLY, WIDE] }),
      project('wide', {
        include: [WIDE, 'test/engines/{levels,tiles.slow,zones,flat,fractal}.test.ts'],
        // Without the baseline compiler, even the first call runs the code that the revectorizer emits.
        execArgv: ['--experimental-wasm-revectorize', '--no-liftoff'],
      }),
      project('slow', { include: [SLOW] }),
      project('browser', { include: [BROWSER] }),
      project('package', { include: [PACKAGE] }),
    ],
  },
});
