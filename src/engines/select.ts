import { checkOptions, invalid } from '../base/checks.js';
import { DeepgridError } from '../base/errors.js';
import type { Engine, EngineName } from './engine.js';
import { loadReferenceEngine } from './reference/index.js';
import { loadWasmEngine } from './wasm/index.js';

export interface EngineOptions {
  /** The default is `defaultEngine()`. Asking for `'wasm'` by name never falls back. */
  engine?: EngineName | undefined;
}

/** The shared instance, made at first use, or the reason why there can be none. */
let wasm: Engine | string | undefined;

let reference: Engine | undefined;

function referenceEngine(): Engine {
  reference ??= loadReferenceEngine();
  return reference;
}

function wasmEngine(): Engine | string {
  // The wasm's memory is little-endian, and the typed arrays that read it have the machine's byte order.
  if (wasm === undefined && new Uint8Array(Uint16Array.of(1).buffer)[0] === 0) wasm = 'this machine is big-endian';
  try {
    wasm ??= loadWasmEngine();
  } catch (error) {
    wasm = String(error);
  }
  return wasm;
}

export function selectEngine(options?: EngineOptions): Engine {
  checkOptions(options);
  const name = options?.engine;
  if (name === 'reference') return referenceEngine();
  if (name !== undefined && name !== 'wasm') throw invalid('engine', '"wasm" or "reference"', name);
  const engine = wasmEngine();
  if (typeof engine !== 'string') return engine;
  if (name === undefined) return referenceEngine();
  throw new DeepgridError(
    'engine-unavailable',
    `WebAssembly SIMD cannot run here (${engine}); use the reference engine`,
  );
}

/** The engine that calls use when they name none: `'wasm'`, or `'reference'` where WebAssembly SIMD cannot run. */
export function defaultEngine(): EngineName {
  return selectEngine().name;
}
