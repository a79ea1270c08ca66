// Node, Bun or Deno. The other two also report a Node version, so they are looked for first.

import type { Runtime } from '../core/run.js';

const { bun, deno, node, v8 } = process.versions;

export const RUNTIME: Runtime = bun
  ? { name: 'Bun', version: bun, engine: 'JavaScriptCore' }
  : { name: deno ? 'Deno' : 'Node', version: deno ?? node, engine: `V8 ${v8.split('.', 2).join('.')}` };

/** What this runtime needs before the name of a script. */
export function runtimeArguments(withCollector: boolean): string[] {
  if (deno) return ['run', '--allow-all', ...(withCollector ? ['--v8-flags=--expose-gc'] : [])];
  return withCollector ? ['--expose-gc'] : [];
}
