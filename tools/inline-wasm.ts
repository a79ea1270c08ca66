import { readFileSync } from 'node:fs';
import type { Plugin } from 'rolldown';

const PREFIX = 'wasm:';

/**
 * Resolves `wasm:NAME` to a function that returns the bytes of `build/NAME.wasm`, so that no bundler can lose the
 * file. They are written as numbers: that gzips smaller than base64 and needs no decoder.
 */
export function inlineWasm(): Plugin {
  return {
    name: 'inline-wasm',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const bytes = readFileSync(new URL(`../build/${id.slice(PREFIX.length + 1)}.wasm`, import.meta.url));
      return `export default () => new Uint8Array(JSON.parse('[${bytes.join(',')}]'));`;
    },
  };
}
