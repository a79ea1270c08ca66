import kernelBytes from 'wasm:kernels';
import wideKernelBytes from 'wasm:wide-kernels';
import type { Engine } from '../engine.js';
import { bindEnhance } from './enhance.js';
import { bindFlat } from './flat.js';
import { type Exports, instantiate, type LevelExports } from './kernels.js';
import { bindLevels } from './levels.js';
import { bindDrawPatches } from './patches.js';
import { bindRules } from './rules.js';

/** Throws where WebAssembly SIMD cannot run. */
export function loadWasmEngine(): Engine {
  const instance = instantiate<Exports>(kernelBytes());
  return {
    name: 'wasm',
    ...bindFlat(instance),
    ...bindLevels(instance),
    ...bindRules(instance),
    enhance: bindEnhance(instance),
    drawPatches: bindDrawPatches(instance),
  };
}

/** The wasm engine, with a second module for the recursive levels: the one whose step loop V8 can widen. */
export function loadWideEngine(wasm: Engine): Engine {
  return { ...wasm, name: 'wasm-wide', ...bindLevels(instantiate<LevelExports>(wideKernelBytes())) };
}
