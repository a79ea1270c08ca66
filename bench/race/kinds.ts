// What can be told of a user's script without loading it.

import type { Build } from './build.js';
import type { Script } from './entry.js';

export const TYPESCRIPT = /\.(?:[cm]?ts|tsx)$/;

/** Names that wasm-bindgen defines in its glue, and that a wrapper around the glue has no cause to write. */
const WASM_BINDGEN = /__wbindgen_(?:wasm_module|placeholder__)|function __wbg_|__wbg_set_wasm\(/;
/** The whole entry of its `bundler` target, in older versions. */
const WASM_BINDGEN_BUNDLER = /^import \* as wasm from ["'](.+)_bg\.wasm["'];\s*export \* from ["']\1_bg\.js["']/;

const EMSCRIPTEN = [/onRuntimeInitialized|wasmBinary/, /WebAssembly\.(?:instantiate|Instance)/, /\babort\(|Aborted\(/];

export function glueOf({ kind, source }: Build): Script['glue'] {
  if (kind !== 'script') return undefined;
  if (WASM_BINDGEN.test(source) || WASM_BINDGEN_BUNDLER.test(source)) return 'wasm-bindgen';
  return EMSCRIPTEN.every((sign) => sign.test(source)) ? 'emscripten' : undefined;
}

/** A runtime that can strip types ignores most of tsconfig.json, so TypeScript is always compiled first. */
export const needsBundler = ({ kind, path }: Build): boolean => kind === 'portable' || TYPESCRIPT.test(path);
