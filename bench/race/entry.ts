// What a child is told of a race, as plain data.

export interface Script {
  readonly kind: 'script';
  readonly url: string;
  /** The tool that wrote it, if it is glue that must be started. */
  readonly glue?: 'emscripten' | 'wasm-bindgen' | undefined;
  /** For AssemblyScript that runs as JavaScript: the compiler's portable library. */
  readonly library?: string | undefined;
  /** The address of the user's own file, which a relative `fetch` starts from. */
  readonly base: string;
}

/** How the compiler built a module, wherever the options were set. */
export interface CompilerSettings {
  readonly runtime: string;
  /** Left out if the memory is imported, and so capped by whoever makes it. */
  readonly maximumPages: number | undefined;
  /** The export that runs its top-level code. The bindings call it. */
  readonly start: string | undefined;
}

export interface Wasm {
  readonly kind: 'wasm';
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** For what we compiled, with the address of the compiler's bindings. */
  readonly compiled?: (CompilerSettings & { readonly bindings: string }) | undefined;
}

export type Code = Script | Wasm;

export interface RaceJob {
  readonly name: string;
  /** For --call. */
  readonly expression?: string;
  /**
   * For a solver: the text that is passed to the export `name`. A job with neither field comes from the --jobs module.
   */
  readonly text?: string;
}

export interface Entry {
  readonly code: Code;
  /** The module of jobs. */
  readonly jobs: Script | undefined;
  readonly job: RaceJob;
  readonly size?: number | undefined;
  /** The value of --tolerance. */
  readonly tolerance?: number | undefined;
}

/** Throws a SyntaxError if the text is not an expression. The added line break ends any trailing comment. */
export function compileExpression(expression: string, names: string[] = []): (...values: unknown[]) => () => unknown {
  return new Function(...names, `return () => (${expression.replace(/;\s*$/, '')}\n);`) as () => () => unknown;
}
