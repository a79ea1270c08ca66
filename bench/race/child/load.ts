// Loads a contender. Each child loads only one.

import type { Code, Script } from '../entry.js';
import { answerFetches } from './fetch.js';
import { startGlue } from './glue.js';
import { installPortableGlobals } from './portable-globals.js';
import { instantiate } from './wasm.js';

export type Exports = Record<string, unknown>;

export async function importScript(script: Script): Promise<Exports> {
  answerFetches(script);
  if (script.library) await installPortableGlobals(script.library);
  const { default: main, 'module.exports': _, ...named } = await import(script.url);
  if (script.glue) return startGlue(script, main, named);
  // CommonJS exports arrive under `default`, and so do the functions of `export default { … }`.
  const members = typeof main === 'object' || typeof main === 'function' ? { ...main } : {};
  const exports = { ...members, ...named };
  // A default function can also be called by its own name. Beside other functions it is often set-up code, so it is not
  // timed.
  if (typeof main === 'function' && functionsIn(exports).length === 0)
    exports[/^$|default$/.test(main.name) ? 'defaultExport' : main.name] = main;
  return { ...exports, ...(main !== undefined && { default: main }) };
}

/** `jobs` is the module of jobs, which may export the imports of a wasm. */
export function load(code: Code, jobs: Exports): Promise<Exports> {
  return code.kind === 'script' ? importScript(code) : instantiate(code, (jobs.imports ?? {}) as WebAssembly.Imports);
}

/** Inherited names are included, because glue inherits its exports. */
export function namesIn(exports: Exports): string[] {
  const names: string[] = [];
  for (const name in exports) names.push(name);
  return names;
}

/** The names of the functions that are the user's own, and no part of a runtime. */
export const functionsIn = (exports: Exports): string[] =>
  namesIn(exports).filter((name) => typeof exports[name] === 'function' && !/^(?:__|_start$)/.test(name));
