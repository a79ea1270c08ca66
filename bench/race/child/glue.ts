// Starts the JavaScript that wasm-pack and Emscripten write around a module.

import type { Script } from '../entry.js';
import type { Exports } from './load.js';

type Factory = (...args: unknown[]) => unknown;

/** Emscripten's default output has no factory, and starts by itself a moment after it is loaded. */
function whenStarted(module: Exports): Promise<unknown> {
  return new Promise((resolve, reject) => {
    if (module.calledRun) resolve(undefined);
    const earlier = module.onRuntimeInitialized as Factory | undefined;
    module.onRuntimeInitialized = () => resolve(earlier?.call(module));
    module.onAbort = reject;
  });
}

/**
 * Emscripten's `_f` may be a stub that replaces itself in the module at its first call, so a copy of `_f` would stay a
 * stub. This wrapper calls the module's current `_f`. Each wrapper is compiled separately, so that V8 can inline it.
 */
function forwarding(module: Exports, name: string): unknown {
  const current = module[name];
  if (typeof current !== 'function' || String(current).includes('[native code]')) return current;
  const parameters =
    current.length > 0 ? Array.from({ length: current.length }, (_, index) => `a${index}`).join() : '...all';
  return new Function('module', `return (${parameters}) => module[${JSON.stringify(name)}](${parameters});`)(module);
}

async function startEmscripten(main: unknown): Promise<Exports> {
  // As a classic script, glue leaves its module or its factory in the variable `Module`.
  const given = Object(main).Module ?? main;
  const made = Object(typeof given === 'function' ? given() : given);
  const module: Exports = made instanceof Promise ? await made : await whenStarted(made).then(() => made);
  // The exports inherit from the module, because the module replaces its memory views when the memory grows.
  const exports = Object.create(module);
  for (const name of Object.keys(module).filter((each) => /^_[^_]/.test(each))) {
    const description = { value: forwarding(module, name), enumerable: true };
    Object.defineProperty(exports, name, description);
    if (!(name.slice(1) in module)) Object.defineProperty(exports, name.slice(1), description);
  }
  return exports;
}

async function startWasmBindgen(main: unknown, named: Exports, { base }: Script): Promise<Exports> {
  // The `no-modules` target is a classic script. Its start function holds the wrappers, and cannot find the wasm.
  const { wasm_bindgen: global } = Object(main);
  const started = global ? global(base.replace(/\.\w+$/, '_bg.wasm')) : typeof main === 'function' && main();
  // The start function gives the raw exports, and the module has the wrappers.
  const { memory } = Object(await started);
  const { initSync, ...wrappers }: Exports = global ? { ...global } : { ...Object(main), ...named };
  return Object.defineProperty({ ...(memory && { memory }), ...wrappers }, 'initSync', { value: initSync });
}

export async function startGlue(script: Script, main: unknown, named: Exports): Promise<Exports> {
  const exports = await (script.glue === 'emscripten' ? startEmscripten(main) : startWasmBindgen(main, named, script));
  // A job may call the glue's start function itself. A call with no settings returns the module that has already
  // started.
  async function start(this: unknown, ...args: unknown[]): Promise<unknown> {
    return args.length > 0 && typeof main === 'function' ? main(...args) : (this ?? exports);
  }
  return Object.defineProperty(exports, 'default', { value: start });
}
