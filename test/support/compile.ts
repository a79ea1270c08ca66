// Before the tests: compiles each module that they may import, so that Node can load it itself. Through Vite's module
// runner the sources run several times slower.

import { readdirSync } from 'node:fs';
import { build } from 'rolldown';
import { inlineWasm } from '../../tools/inline-wasm.ts';
import { inlineWorker } from '../../tools/inline-worker.ts';

const modulesIn = (folder) =>
  readdirSync(folder, { recursive: true }).flatMap((path) =>
    /^(?!.*assembly\/).*(?<!\.d)\.ts$/.test(path) ? `${folder}/${path}` : [],
  );

export default async function compile({ name }) {
  await build({
    input: ['src', 'bench'].flatMap(modulesIn),
    platform: 'node',
    external: [
      'commander',
      'cli-progress',
      /^(?:rolldown|assemblyscript|@observablehq|linkedom|typescript-api|valibot|devalue)/,
    ],
    plugins: [
      inlineWasm(name === 'checked' ? { kernels: 'checked-kernels', 'wide-kernels': 'checked-wide-kernels' } : {}),
      inlineWorker(),
    ],
    output: { dir: `build/tests/${name}`, preserveModules: true, preserveModulesRoot: '.', cleanDir: true },
  });
}
