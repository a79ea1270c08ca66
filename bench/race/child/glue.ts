// Starts the JavaScript that wasm-pack and Emscripten write around a module.

import type { Script } from '../entry.js';
import type { Exports } from './load.js';

type Factory = (...args: unknown[]) => unknown;

const scripts: Script[] = [];

/** Glue fetches its `.wasm` from beside itself. A process cannot fetch a file, and a bundle has moved away from it. */
export function answerFetches(script: Script): void {
  if (scripts.unshift(script) > 1) return;
  const original = fetch;
  globalThis.fetch = async (wanted, options) => {
    const url = new URL(wanted instanceof Request ? wanted.url : wanted, scripts[0].base ?? scripts[0].url);
    if (url.protocol === 'file:') {
      const { readFile } = await import('node:fs/promises');
      return new Response(await readFile(url), { headers: { 'Content-Type': 'application/wasm' } });
    }
    const name = decodeURIComponent(url.pathname.replace(/.*\//, ''));
    return original(new Map(scripts.flatMap(({ assets = [] }) => assets)).get(name) ?? wanted, options);
  };
}

/** Emscripten's default output has no factory, and starts by itself a moment after it is loaded. */
function whenStarted(module: Exports): Promise<unknown> {
  return new Promise((resolve, reject) => {
    if (module.calledRun) resolve(undefined);
    const earlier = module.onRuntimeInitialized as Factory | undefined;
    module.onRuntimeInitialized = () => resolve(earlier?.call(module));
    module.onAbort = reject;
  });
}

async function startEmscripten(main: unknown): Promise<Exports> {
  const made = Object(typeof main === 'function' ? main() : main);
  // An old module has a `then` that gives itself, so awaiting it would never end.
  const [module] = made instanceof Promise ? [await made] : await whenStarted(made).then(() => [made]);
  // Inherited and not copied, since it renews its views of the memory when that grows.
  // biome-ignore lint/suspicious/noThenProperty: it hides the one that an old module has
  const exports = Object.create(module, { then: { value: undefined } });
  for (const name of Object.keys(module))
    if (/^_[^_]/.test(name) && !(name.slice(1) in module)) exports[name.slice(1)] = module[name];
  return exports;
}

async function startWasmBindgen(main: unknown, named: Exports): Promise<Exports> {
  // The start function of the `web` target gives the raw exports, and the module has the wrappers.
  const { memory } = Object(typeof main === 'function' && (await main()));
  const { initSync: _, ...wrappers } = { ...Object(main), ...named };
  return Object.defineProperty({ ...(memory && { memory }), ...wrappers }, 'initSync', { value: named.initSync });
}

export async function startGlue(glue: NonNullable<Script['glue']>, main: unknown, named: Exports): Promise<Exports> {
  const exports = await (glue === 'emscripten' ? startEmscripten(main) : startWasmBindgen(main, named));
  // A job may start glue itself. Unless it has settings to give, it gets what has started.
  async function start(this: unknown, ...args: unknown[]): Promise<unknown> {
    return args.length > 0 && typeof main === 'function' ? main(...args) : (this ?? exports);
  }
  return Object.defineProperty(exports, 'default', { value: start });
}
