// What users' code threw, on one line.

import type { CompilerSettings } from '../entry.js';

/** The build that this child has loaded, if we compiled it. */
let built: { settings: CompilerSettings; memory: unknown } | undefined;

export function noteBuild(settings: CompilerSettings, memory: unknown): void {
  built = { settings, memory };
}

const PAGES_IN_MIB = 16;

/** AssemblyScript's allocator fails with no message, as `unreachable`. Its other errors all have one. */
function describeUnreachable({ maximumPages, runtime }: CompilerSettings, memory: unknown): string {
  const cap = maximumPages ? `its cap of ${maximumPages / PAGES_IN_MIB} MiB` : 'the maximum of its memory';
  const pages = memory instanceof WebAssembly.Memory ? memory.buffer.byteLength / 2 ** 16 : 0;
  if (!maximumPages || 2 * pages < maximumPages)
    return `a trap, "unreachable". One possible cause is an allocation beyond ${cap}`;
  const why = { minimal: ' within a call', stub: '' }[runtime];
  return `out of memory at ${cap}${why === undefined ? '' : `, since this runtime never collects${why}`}`;
}

const NOT_USERS_FRAME = /bench-child|deepgrid-\w{12}[\\/]code|https?:|wasm:|node:|ext:|native|<anonymous>|eval/;

/** The description includes the error's location, if the location is in one of the user's files. */
export function describeError(error: unknown): string {
  if (built && error instanceof WebAssembly.RuntimeError && /unreachable/i.test(error.message))
    return describeUnreachable(built.settings, built.memory);
  const frame = error instanceof Error ? /^\s+(at .*)/m.exec(error.stack ?? '')?.[1] : undefined;
  const text = `${String(error).split('\n')[0].slice(0, 300)}${frame && !NOT_USERS_FRAME.test(frame) ? `, ${frame}` : ''}`;
  const folder = globalThis.process?.cwd();
  return folder ? text.replaceAll(`file://${encodeURI(folder)}/`, '').replaceAll(`${folder}/`, '') : text;
}
