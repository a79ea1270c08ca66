// Where the time of a build of AssemblyScript goes. A probe slows the calls that it watches, so it has a child of its own.

import { heartbeat } from '../../hosts/serve.js';
import type { Call } from '../../timing/sampler.js';
import { type Exports, functionsIn } from './load.js';

type AnyFunction = (...args: unknown[]) => unknown;

/** Passes the next wasm module's exports through `wrap`, before the module's bindings get them. */
function wrapNextInstance(wrap: (exports: Exports) => Exports): void {
  const { instantiate } = WebAssembly;
  Reflect.set(WebAssembly, 'instantiate', async (module: WebAssembly.Module, imports: WebAssembly.Imports) => {
    WebAssembly.instantiate = instantiate;
    return { exports: wrap((await instantiate(module, imports)).exports) };
  });
}

/** Loads the build, passes its exports through `wrap`, and sets the job up. */
export type Prepare = (wrap: (exports: Exports) => Exports) => Promise<Call>;

const PROBE_MILLISECONDS = 150;

/** The share of a call's time that is spent in the bindings and not in the wasm that they call. */
export async function copyingShare(prepare: Prepare): Promise<number> {
  const spent = { inBindings: 0, inWasm: 0 };
  let copiers: string[] = [];
  // Plain functions, since a proxy's own time would count as copying.
  const timed = (exports: Exports, where: keyof typeof spent): Exports => {
    const time =
      (name: string): AnyFunction =>
      (...args) => {
        const start = performance.now();
        const result = (exports[name] as AnyFunction)(...args);
        spent[where] += performance.now() - start;
        return result;
      };
    return Object.fromEntries(copiers.map((name) => [name, time(name)]));
  };
  let raw: Exports = {};
  wrapNextInstance((exports) => {
    raw = { ...exports };
    return raw;
  });
  const call = await prepare((exports) => {
    copiers = functionsIn(exports).filter((name) => /__l(?:ower|ift)/.test(String(exports[name])));
    Object.assign(raw, timed({ ...raw }, 'inWasm'));
    return { ...exports, ...timed(exports, 'inBindings') };
  });
  let share = 0;
  // The first round warms up.
  for (let round = 0; round < 2; round++) {
    await heartbeat();
    [spent.inBindings, spent.inWasm] = [0, 0];
    const start = performance.now();
    do await call();
    while (performance.now() - start < PROBE_MILLISECONDS);
    share = (spent.inBindings - spent.inWasm) / (performance.now() - start);
  }
  return share;
}

export interface Garbage {
  /** What one call allocates, in bytes, and how much of that is the copies of its arguments. */
  readonly bytes: number;
  readonly copies: number;
  readonly objects: number;
}

/** Where the fields of AssemblyScript's header lie, from the address of an object. */
const HEADER = { start: -20, next: -16, size: -4 };

/** Works on the minimal runtime, which keeps a list of all objects, oldest first, until it is asked to collect. */
export async function garbageOf(prepare: Prepare): Promise<Garbage> {
  let raw: Exports = {};
  let copies = 0;
  wrapNextInstance((exports) => {
    raw = exports;
    const allocate = (size: number, id: number): unknown => {
      copies += size;
      return (exports.__new as AnyFunction)(size, id);
    };
    return { ...exports, __new: allocate };
  });
  let memory: unknown;
  const call = await prepare((exports) => {
    memory = exports.memory;
    return exports;
  });
  // What the first call allocates may be kept for the later ones.
  await call();
  await heartbeat();
  const newMarker = (): number => Number((raw.__new as AnyFunction)(0, 1)) >>> 0;
  const before = newMarker();
  copies = 0;
  await call();
  const after = newMarker();

  const view = new DataView((memory as WebAssembly.Memory).buffer);
  // The two lowest bits of a link are the object's colour.
  const nextAfter = (object: number): number =>
    ((view.getUint32(object + HEADER.next, true) & ~3) >>> 0) - HEADER.start;
  let [bytes, objects] = [0, 0];
  for (let object = nextAfter(before); object !== after; object = nextAfter(object)) {
    bytes += view.getUint32(object + HEADER.size, true) - HEADER.start;
    objects++;
    if (bytes > view.byteLength) throw new Error('the job has collected, and so changed the list');
  }
  return { bytes, copies, objects };
}
