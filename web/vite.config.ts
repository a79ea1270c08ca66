import { defineConfig } from 'vite';
import { inlineWasm } from '../tools/inline-wasm.ts';

export default defineConfig({
  // Relative addresses and one flat folder, so that the page works from any path on any static host.
  base: './',
  build: { outDir: '../dist/web', emptyOutDir: true, assetsDir: '', license: { fileName: 'licenses.txt' } },
  plugins: [inlineWasm()],
  worker: { plugins: () => [inlineWasm()] },
});
