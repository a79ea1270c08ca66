import { defineConfig, type Plugin, type RolldownOptions } from 'rolldown';
import { inlineWasm } from './tools/inline-wasm.ts';
import { inlineWorker } from './tools/inline-worker.ts';
import { licences } from './tools/licences.ts';

const PLUGINS = [inlineWasm(), inlineWorker()];

// Bundled, because Node takes longer to load many small modules than the commands take to run.
const shared: RolldownOptions = {
  external: [/^node:/, 'commander', 'cli-progress'],
  platform: 'node',
  plugins: PLUGINS,
};

/** Tells TypeScript that the declarations in a folder describe CommonJS. */
const COMMONJS_FOLDER: Plugin = {
  name: 'commonjs-folder',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
};

const LIBRARY = {
  index: 'src/index.ts',
  node: 'src/node/index.ts',
  check: 'src/check/index.ts',
  pictures: 'src/pictures/index.ts',
};

// They are built in this order.
export default defineConfig([
  { ...shared, input: 'src/node/threads/worker.ts', output: { file: 'build/worker.cjs', format: 'cjs', minify: true } },
  {
    ...shared,
    plugins: [...PLUGINS, licences('library/licences.txt')],
    input: LIBRARY,
    output: {
      dir: 'dist',
      chunkFileNames: 'library/[name].js',
      // All of `deepgrid` in one file: each file more adds a millisecond or two to the import.
      codeSplitting: {
        groups: [{ name: 'core', test: /src[\\/](base|text|engines|bugs|fractal|solve)|loader|wasm:/ }],
      },
      cleanDir: true,
    },
  },
  // Only for a `require` that cannot load ES modules, such as Jest's.
  {
    ...shared,
    plugins: [...PLUGINS, COMMONJS_FOLDER],
    input: LIBRARY,
    // Jest's jsdom environment hides these two globals.
    transform: { inject: { TextDecoder: ['node:util', 'TextDecoder'], TextEncoder: ['node:util', 'TextEncoder'] } },
    output: { dir: 'dist/commonjs', format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-shared.cjs' },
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
    plugins: [...PLUGINS, licences('bench/licences.txt')],
    // linkedom can do without the package canvas, and the chart does.
    external: [/^node:/, 'commander', 'cli-progress', 'canvas', /^assemblyscript/, /^rolldown/],
    input: { 'deepgrid-bench': 'bench/cli/main.ts' },
    // TypeScript's compiler is CommonJS, and looks at its own file to learn whether names ignore case.
    transform: { define: { __filename: 'import.meta.filename', __dirname: 'import.meta.dirname' } },
    output: { dir: 'dist', minify: true, chunkFileNames: 'bench/[name].js' },
  },
  // What the benchmark's children run, in a folder of its own, since a browser is served all of it.
  {
    ...shared,
    plugins: [...PLUGINS, licences('licences.txt')],
    platform: 'browser',
    input: { child: 'bench/cli/child.ts', 'browser-page': 'bench/hosts/browser-page.ts' },
    output: { dir: 'dist/bench-child', minify: true, chunkFileNames: '[name]-shared.js' },
  },
]);
