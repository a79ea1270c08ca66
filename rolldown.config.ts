import { defineConfig, type RolldownOptions } from 'rolldown';
import { inlineWasm } from './tools/inline-wasm.ts';

// Bundled, because Node takes longer to load many small modules than the commands take to run.
const shared: RolldownOptions = {
  external: [/^node:/, '@assemblyscript/loader', 'commander', 'tinybench', '@observablehq/plot', 'linkedom'],
  platform: 'node',
  plugins: [inlineWasm()],
};

export default defineConfig([
  {
    ...shared,
    input: {
      index: 'src/index.ts',
      node: 'src/node/index.ts',
      pictures: 'src/pictures/index.ts',
      'bugs-worker': 'src/node/threads/worker.ts',
    },
    output: { dir: 'dist', chunkFileNames: 'library/[name].js', cleanDir: true },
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
]);
