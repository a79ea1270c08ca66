// What kind of script a user's file is, and the exports of those that have none: scripts for a page, and some glue.

import { existsSync, readFileSync } from 'node:fs';
import type { Build } from './build.js';
import type { Script } from './entry.js';

export const TYPESCRIPT = /\.[cm]?ts$/;

export function glueOf({ kind, source }: Build): Script['glue'] {
  if (kind !== 'script') return undefined;
  if (/__wbindgen|__wbg_|_bg\.wasm/.test(source)) return 'wasm-bindgen';
  const signs = [/onRuntimeInitialized|wasmBinary/, /WebAssembly\.(?:instantiate|Instance)/, /\babort\(|Aborted\(/];
  return signs.every((sign) => sign.test(source)) ? 'emscripten' : undefined;
}

/** A script for a page, whose functions are globals. */
const hasNoExports = ({ source }: Build): boolean => !/\bexports?\b/.test(source);

/** Before 2018, Emscripten's glue had to be handed its wasm. */
const isOldGlue = (build: Build): boolean =>
  glueOf(build) === 'emscripten' &&
  !build.source.includes('scriptDirectory') &&
  build.source.includes('integrateWasmJS');

export const needsBundler = (build: Build): boolean =>
  build.kind === 'portable' || TYPESCRIPT.test(build.path) || hasNoExports(build) || isOldGlue(build);

/** The source of the file that the user named, with what it leaves in global variables exported. It keeps its lines. */
export function withExports(build: Build, source: string, { parseSync }: typeof import('rolldown/utils')): string {
  const wasm = build.path.replace(/\.\w+$/, '.wasm');
  if (isOldGlue(build) && existsSync(wasm)) {
    const settings = `{ wasmBinary: Uint8Array.from(atob('${readFileSync(wasm, 'base64')}'), (byte) => byte.charCodeAt(0)) }`;
    return `var Module = ${settings}, __settings = Module; ${source}
      ;module.exports = typeof Module === 'function' ? (more) => Module({ ...__settings, ...more }) : Module;`;
  }
  if (glueOf(build) === 'emscripten')
    return `${source}\n;if (typeof Module === 'object' && typeof module === 'object') module.exports = Module;`;
  if (!hasNoExports(build)) return source;
  const names = parseSync(build.path, source).program.body.flatMap((statement) => {
    if (statement.type === 'FunctionDeclaration' || statement.type === 'ClassDeclaration')
      return statement.id?.name ?? [];
    if (statement.type !== 'VariableDeclaration') return [];
    return statement.declarations.flatMap(({ id }) => (id.type === 'Identifier' ? id.name : []));
  });
  return `${source}\n;export { ${[...new Set(names)].join(', ')} };`;
}
