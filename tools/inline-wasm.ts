import { readFileSync } from 'node:fs';
import type { Plugin } from 'rolldown';

const PREFIX = 'wasm:';

/**
 * Resolves `wasm:NAME` to a function that returns the bytes of `build/NAME.wasm`, so that no bundler can lose the
 * file. They are written in hexadecimal, which gzips a fifth smaller than base64. `substitutes` swaps one build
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
      // Node's own decoder spares a cold start half a millisecond.
      return `export default () => {
        const hex = '${bytes.toString('hex')}';
        const bytes = new Uint8Array(hex.length / 2);
        const { Buffer } = globalThis;
        if (Buffer) Buffer.from(bytes.buffer).write(hex, 'hex');
        else for (let at = 0; at < bytes.length; at++) bytes[at] = parseInt(hex.substr(2 * at, 2), 16);
        return bytes;
      };`;
    },
  };
}
