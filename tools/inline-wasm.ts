import { readFileSync } from 'node:fs';
import type { Plugin } from 'rolldown';

const PREFIX = 'wasm:';

/**
 * Resolves `wasm:NAME` to a function that returns the bytes of `build/NAME.wasm`, so that no bundler can lose the
 * file. They are written as numbers: that gzips smaller than base64 and needs no decoder. `substitutes` swaps one build
 * for another.
 */
export function inlineWasm(substitutes: Readonly<Record<string, string>> = {}): Plugin {
  return {
    name: 'inline-wasm',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const name = id.slice(PREFIX.length + 1);
      const bytes = readFileSync(new URL(`../build/${substitutes[name] ?? name}.wasm`, import.meta.url));
      return `export default () => new Uint8Array(JSON.parse('[${bytes.join(',')}]'));`;
    },
  };
}
