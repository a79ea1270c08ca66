// The V8 flag that runs the engine `'wasm-wide'` on 256-bit vectors. Only the commands set it, never the library.

/** The flag is experimental, so it is used only on the Node lines where CI tests the code that it emits. */
const NODE_LINES = [24, 26];

/** The oldest Chromium that was measured. Older ones name the flag as Node does. */
const CHROMIUM_FROM = 156;

/** The flag for a runtime such as `Node` at `24.1.0`, or undefined where there is none that works. */
export function wideningFlag(name: string, version: string, architecture: string): string | undefined {
  const major = Number.parseInt(version, 10);
  if (architecture !== 'x64') return undefined;
  if (name === 'Node' && NODE_LINES.includes(major)) return '--experimental-wasm-revectorize';
  return name === 'Chromium' && major >= CHROMIUM_FROM ? '--wasm-revectorize' : undefined;
}
