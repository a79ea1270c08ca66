import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin, type RolldownOptions } from 'rolldown';
import { inlineWasm } from './tools/inline-wasm.ts';

// Bundled, because Node takes longer to load many small modules than the commands take to run.
const shared: RolldownOptions = {
  external: [/^node:/, 'commander', 'tinybench', '@observablehq/plot', 'linkedom'],
  platform: 'node',
  plugins: [inlineWasm()],
};

/** The AssemblyScript loader is bundled too, so its licence goes with it. */
const loaderLicence: Plugin = {
  name: 'loader-licence',
  generateBundle() {
    const source = readFileSync('node_modules/assemblyscript/LICENSE');
    this.emitFile({ type: 'asset', fileName: 'assemblyscript-loader-licence.txt', source });
  },
};

export default defineConfig([
  {
    ...shared,
    plugins: [inlineWasm(), loaderLicence],
    input: {
      index: 'src/index.ts',
      node: 'src/node/index.ts',
      pictures: 'src/pictures/index.ts',
      'bugs-worker': 'src/node/threads/worker.ts',
    },
    output: {
      dir: 'dist',
      chunkFileNames: 'library/[name].js',
      // All of `deepgrid` in one file: each file more adds a millisecond or two to the import.
      codeSplitting: {
        groups: [{ name: 'core', test: /src[\\/](base|text|engines|bugs|fractal|solve)|loader|wasm:/ }],
      },
      minify: { mangle: { keepNames: true }, compress: { keepNames: { function: true, class: true } } },
      cleanDir: true,
    },
  },
  {
    ...shared,
    input: { deepgrid: 'src/cli/main.ts' },
    // CommonJS spares the command the start of Node's ES module loader, a fifth of its time.
    output: {
      dir: 'dist',
      format: 'cjs',
      minify: true,
      entryFileNames: '[name].cjs',
      chunkFileNames: 'command/[name].cjs',
    },
  },
  {
    ...shared,
    input: { 'deepgrid-bench': 'bench/cli/main.ts', 'bench-first-call': 'bench/cli/first-call.ts' },
    output: { dir: 'dist', chunkFileNames: 'bench/[name].js' },
  },
  // For the tests of the engines: the library with the released kernels, and with those whose assertions are on.
  ...['kernels', 'checked-kernels'].map((kernels) => ({
    ...shared,
    plugins: [inlineWasm({ kernels })],
    input: 'test/support/bundle.ts',
    output: { file: `build/${kernels}.js` },
  })),
]);
