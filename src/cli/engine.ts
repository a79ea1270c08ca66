// Which engine the command steps the recursive bugs on.

import { wideningFlag } from '../common/widening.js';
import { defaultEngine, type EngineName } from '../index.js';

/**
 * The engine that the user named or else, for a long run where V8 can widen it, `'wasm-wide'`. This sets the flag that
 * the wide engine needs, for every thread of the process. Call it before that engine's first use.
 */
export function chooseEngine(named: EngineName | undefined, isLong: boolean): EngineName {
  const engine = named ?? defaultEngine();
  if (engine !== 'wasm-wide' && (named || engine !== 'wasm' || !isLong)) return engine;
  // Bun and Deno also report a Node version.
  const { bun, deno, node } = process.versions;
  const flag = bun || deno ? undefined : wideningFlag('Node', node, process.arch);
  if (flag === undefined) return engine;
  process.getBuiltinModule('node:v8').setFlagsFromString(flag);
  return 'wasm-wide';
}

/** From here on, the time that the wide loop saves is more than it takes to compile a second module. */
export const MINUTES_WORTH_WIDENING = 20_000;
