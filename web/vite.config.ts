import { defineConfig } from 'vite';
import { inlineWasm } from '../tools/inline-wasm.ts';
import { licences } from '../tools/licences.ts';

const packages = new Map<string, string>();

export default defineConfig({
  // Relative addresses and one flat folder, so that the page works from any path on any static host.
  base: './',
  build: { outDir: '../dist/web', emptyOutDir: true, assetsDir: '' },
  plugins: [inlineWasm(), licences('licenses.txt', packages)],
  worker: { plugins: () => [inlineWasm(), licences(undefined, packages)] },
});
