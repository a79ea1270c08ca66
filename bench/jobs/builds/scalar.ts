import scalarBytes from 'wasm:scalar-kernels';
import { advance } from '../../../src/bugs/evolve.js';
import { startingLevels } from '../../../src/bugs/levels.js';
import type { LevelEngine } from '../../../src/engines/engine.js';
import { instantiate, type LevelExports } from '../../../src/engines/wasm/kernels.js';
import { bindLevels } from '../../../src/engines/wasm/levels.js';
import type { Layout, Levels } from '../../../src/index.js';

let scalarEngine: LevelEngine | undefined;

/** The same kernel and host code as `evolve`, built on 64-bit words. */
export function evolveWithoutSimd(layout: Layout, minutes: number): Levels {
  scalarEngine ??= bindLevels(instantiate<LevelExports>(scalarBytes()));
  return advance(scalarEngine, startingLevels(layout), minutes);
}
