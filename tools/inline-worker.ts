import { readFileSync } from 'node:fs';
import type { Plugin } from 'rolldown';

const ID = 'script:worker';

/** Resolves `script:worker` to the text of the worker threads' bundle, which must be built first. */
export function inlineWorker(): Plugin {
  return {
    name: 'inline-worker',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load(id) {
      if (id !== `\0${ID}`) return undefined;
      return `export default ${JSON.stringify(readFileSync(new URL('../build/worker.cjs', import.meta.url), 'utf8'))};`;
    },
  };
}
