// Instantiates a `.wasm` file as it is, or a build of AssemblyScript through its bindings.

import type { Wasm } from '../entry.js';
import type { Exports } from './load.js';

/** What AssemblyScript's bindings supply, for a `.wasm` that comes without them. */
const ASSEMBLYSCRIPT_IMPORTS: WebAssembly.ModuleImports = {
  abort(_message: number, _file: number, line: number, column: number): never {
    throw new Error(`the wasm aborted at line ${line}, column ${column} of its source`);
  },
  trace: () => undefined,
  seed: () => Date.now() * Math.random(),
};

/** AssemblyScript names a global as `Date.now` of `env` or, in older versions, as `now` of `Date`. */
function globalNamed(from: string, name: string): WebAssembly.ImportValue | undefined {
  const path = from === 'env' ? name.split('.') : [from, name];
  const owner = path.slice(0, -1).reduce<unknown>((each, key) => Object(each)[key], globalThis);
  const value = Object(owner)[path[path.length - 1]];
  return typeof value === 'function' ? value.bind(owner) : value;
}

const needs = (what: string): Error => new Error(`the wasm needs the import ${what}`);

/** Most modules import functions that they seldom call. So a missing import fails only when it is called. */
function completed(given: WebAssembly.Imports, module: WebAssembly.Module): WebAssembly.Imports {
  const all: WebAssembly.Imports = {};
  for (const { module: from, name, kind } of WebAssembly.Module.imports(module)) {
    const missing = (): never => {
      throw needs(`${from}.${name}`);
    };
    const supplied = from === 'env' ? ASSEMBLYSCRIPT_IMPORTS[name] : undefined;
    all[from] ??= Object.create(given[from] ?? null);
    const value =
      given[from]?.[name] ?? supplied ?? globalNamed(from, name) ?? (kind === 'function' ? missing : undefined);
    if (value !== undefined) all[from][name] = value;
  }
  return all;
}

async function link(module: WebAssembly.Module, imports: WebAssembly.Imports, { compiled }: Wasm): Promise<Exports> {
  if (!compiled) return (await WebAssembly.instantiate(module, imports)).exports;
  const bound = await (await import(compiled.bindings)).instantiate(module, imports);
  // The bindings wrap the exports that need it, and inherit the others.
  return { ...Object.getPrototypeOf(bound), ...bound };
}

export async function instantiate(code: Wasm, given: WebAssembly.Imports): Promise<Exports> {
  const module = await WebAssembly.compile(code.bytes);
  const imports = completed(given, module);
  const linked = await link(module, imports, code).catch((error) => {
    if (!(error instanceof WebAssembly.LinkError)) throw error;
    const missing = WebAssembly.Module.imports(module).find((each) => !(each.name in imports[each.module]));
    throw needs(
      missing ? `${missing.module}.${missing.name}, a ${missing.kind}` : `in another form (${error.message})`,
    );
  });
  const exports: Exports = { ...(imports.env?.memory && { memory: imports.env.memory }), ...linked };
  // A library in C or Rust runs its constructors here.
  if (typeof exports._initialize === 'function') exports._initialize();
  // The start function has already run, so it is not timed. If a job calls it again, the call does nothing.
  for (const name of ['_initialize', code.compiled?.start])
    if (name && name in exports) Object.defineProperty(exports, name, { value: () => undefined, enumerable: false });
  return exports;
}
