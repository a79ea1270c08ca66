// Finds the AssemblyScript compiler for a file, and runs it with nothing written to the disk.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { EXIT, Failure } from '../../src/shell/failure.js';

const MANIFEST = 'assemblyscript/package.json';

/** Earlier versions lack `--uncheckedBehavior`. */
const OLDEST = { major: 0, minor: 27 };

export const IF_OLDER = 'If it is written for an older compiler, build it with that one, and race the .wasm.';

const NO_COMPILER =
  'AssemblyScript needs its compiler. Install it in your project or beside deepgrid: npm install assemblyscript, ' +
  'with -g if deepgrid was installed with -g';

/** The nearest file of this name in a folder above `path`. */
export function nearest(path: string, name: string): string | undefined {
  const folder = dirname(path);
  if (existsSync(join(folder, name))) return join(folder, name);
  return folder === path ? undefined : nearest(folder, name);
}

function ourManifest(): string {
  try {
    return createRequire(import.meta.url).resolve(MANIFEST);
  } catch {
    throw new Failure(EXIT.machineFailed, NO_COMPILER);
  }
}

export interface Compilation {
  readonly hasFailed: boolean;
  /** What the compiler printed. */
  readonly log: string;
  /** The files that it read and would have written, by path. */
  readonly sources: Record<string, string>;
  readonly outputs: Record<string, string | Uint8Array>;
}

export interface Compiler {
  readonly portableLibrary: string;
  run(args: readonly string[]): Promise<Compilation>;
}

/**
 * The project's `bindings` option would override ours. Bindings are a separate file, so leaving the option out does not
 * change the wasm.
 */
function withoutBindings(config: string): string {
  try {
    return JSON.stringify(JSON.parse(config, (key, value) => (key === 'bindings' ? undefined : value)));
  } catch {
    // If the config cannot be parsed, the compiler reports the error later.
    return config;
  }
}

/** The compiler of the file's own project, or else ours. The file need not end in `.ts`. */
export async function compilerFor(path: string): Promise<Compiler> {
  const manifest = nearest(path, `node_modules/${MANIFEST}`) ?? ourManifest();
  const { version } = JSON.parse(readFileSync(manifest, 'utf8'));
  const [major, minor] = String(version).split('.').map(Number);
  if (major === OLDEST.major && minor < OLDEST.minor) {
    const needed = `${OLDEST.major}.${OLDEST.minor}`;
    const message = `AssemblyScript ${version} in ${dirname(manifest)} is too old: the benchmark needs ${needed} or later. ${IF_OLDER}`;
    throw new Failure(EXIT.machineFailed, message);
  }
  const entry = pathToFileURL(join(dirname(manifest), 'dist/asc.js')).href;
  const asc: typeof import('assemblyscript/asc') = await import(entry);
  const standardLibrary = new Set(Object.keys(asc.libraryFiles));

  async function run(args: readonly string[]): Promise<Compilation> {
    const sources: Compilation['sources'] = {};
    const outputs: Compilation['outputs'] = {};
    const readFile = (name: string, folder: string): string | null => {
      const wanted = resolve(folder, name);
      const file = wanted === `${path}.ts` ? path : wanted;
      if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return null;
      const text = readFileSync(file, 'utf8');
      if (file.endsWith('.json')) return withoutBindings(text);
      sources[file] = text;
      return text;
    };
    const writeFile = (name: string, contents: string | Uint8Array): void => {
      outputs[resolve(name)] = contents;
    };
    const { error, stderr } = await asc
      .main([...args, '--noColors'], { readFile, writeFile })
      .catch((thrown: Error) => ({ error: thrown, stderr: '' }));
    // The compiler remembers a project's `lib` files, and would give them to the next project.
    for (const name of Object.keys(asc.libraryFiles)) if (!standardLibrary.has(name)) delete asc.libraryFiles[name];
    return { hasFailed: Boolean(error), log: String(stderr).trim() || (error?.message ?? ''), sources, outputs };
  }
  return { portableLibrary: join(dirname(manifest), 'std/portable/index.js'), run };
}
