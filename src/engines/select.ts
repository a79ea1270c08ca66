import { checkOptions, invalid } from '../base/checks.js';
import { DeepgridError } from '../base/errors.js';
import { ENGINE_NAMES, type Engine, type EngineName } from './engine.js';
import { loadReferenceEngine } from './reference/index.js';
import { loadWasmEngine, loadWideEngine } from './wasm/index.js';

export interface EngineOptions {
  /** The default is `defaultEngine()`. An engine that is asked for by name never falls back to another. */
  engine?: EngineName | undefined;
}

const LOADERS: Readonly<Record<EngineName, () => Engine>> = {
  wasm() {
    // The wasm's memory is little-endian, and the typed arrays that read it have the machine's byte order.
    if (new Uint8Array(Uint16Array.of(1).buffer)[0] === 0) throw new Error('this machine is big-endian');
    return loadWasmEngine();
  },
  'wasm-wide': () => loadWideEngine(engineNamed('wasm')),
  reference: loadReferenceEngine,
};

/** Each engine's shared instance, made at first use, or the reason why there can be none. */
const loaded: Partial<Record<EngineName, Engine | string>> = {};

function load(name: EngineName): Engine | string {
  try {
    loaded[name] ??= LOADERS[name]();
  } catch (error) {
    if (error instanceof DeepgridError) throw error;
    loaded[name] = String(error);
  }
  return loaded[name];
}

function engineNamed(name: EngineName): Engine {
  const engine = load(name);
  if (typeof engine !== 'string') return engine;
  throw new DeepgridError(
    'engine-unavailable',
    `WebAssembly SIMD cannot run here (${engine}); use the reference engine`,
  );
}

export function selectEngine(options?: EngineOptions): Engine {
  checkOptions(options);
  const name = options?.engine;
  if (name === undefined) {
    const wasm = load('wasm');
    return typeof wasm === 'string' ? engineNamed('reference') : wasm;
  }
  if (!ENGINE_NAMES.includes(name)) throw invalid('engine', '"wasm", "wasm-wide" or "reference"', name);
  return engineNamed(name);
}

/** The engine that calls use when they name none: `'wasm'`, or `'reference'` where WebAssembly SIMD cannot run. */
export function defaultEngine(): 'wasm' | 'reference' {
  return selectEngine().name === 'reference' ? 'reference' : 'wasm';
}
