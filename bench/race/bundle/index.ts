// Bundles a script with rolldown, for a runtime that cannot load it as it is. Closures and constants stay as written.

import { mkdtempSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join, parse } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import type { Plugin, RolldownOutput } from 'rolldown';
import { EXIT, Failure } from '../../../src/shell/failure.js';
import { atEnd, inScratch, scratchFolder } from '../../hosts/clean-up.js';
import type { FileHost, Program } from '../../hosts/process.js';
import type { Build } from '../build.js';
import { glueOf, TYPESCRIPT } from '../kinds.js';
import { type Bundling, imports } from './imports.js';
import { compilePortable } from './portable.js';
import { forBundle, parseScript, stringsIn, type Utils } from './scripts.js';
import { type Compiled, typeScriptCompiler } from './typescript.js';

export interface Bundle {
  /** The file to import. */
  readonly path: string;
  /** The bundle's other chunks, and the files that its code names in a string. A browser is served only these. */
  readonly files: readonly string[];
  readonly importsWasm: boolean;
}

/** The bundler cannot read a file. */
export class BundleError extends Error {}

/** The conditions by which each runtime picks among a package's `exports`, beside `import`, `require` and `default`. */
const CONDITIONS: Partial<Record<Program['kind'], string[]>> = {
  node: ['node', 'node-addons', 'module-sync'],
  bun: ['bun', 'node', 'node-addons', 'module-sync'],
  deno: ['deno', 'node', 'module-sync'],
};

/** Values that bundling would change: a file's own location, by which code finds its data, and NODE_ENV. */
function definitionsFor(path: string, code: string, isModule: boolean, host: FileHost): Record<string, string> {
  const values = host.isBrowser
    ? {
        ...(code.includes('import.meta') && { 'import.meta.url': host.urlOf(path) }),
        'process.env.NODE_ENV': process.env.NODE_ENV || 'production',
      }
    : isModule && {
        'import.meta.url': pathToFileURL(path).href,
        'import.meta.filename': path,
        'import.meta.dirname': dirname(path),
        __filename: path,
        __dirname: dirname(path),
      };
  const used = Object.entries(values).filter(([name]) => code.includes(name));
  return Object.fromEntries(used.map(([name, value]) => [name, JSON.stringify(value)]));
}

/** What CommonJS has in every file, for TypeScript that uses it beside `import`. */
const commonJsNames = (path: string): string =>
  `const require = process.getBuiltinModule('node:module').createRequire(${JSON.stringify(path)}), module = {};`;

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Compiles each source file, and adds the files that it names to `named`. */
function sources(build: Build, entry: string, host: FileHost, utils: Utils, named: Set<string>): Plugin {
  const compileTypeScript = typeScriptCompiler();
  return {
    name: 'sources',
    async transform(text, path) {
      const isEntry = path === entry;
      if (
        !isAbsolute(path) ||
        !(TYPESCRIPT.test(path) || /\.[cm]?js$/.test(path) || (isEntry && !path.endsWith('.jsx')))
      )
        return undefined;
      if (build.kind === 'portable') return { ...compilePortable(path, text, utils), moduleType: 'js' };
      let compiled: Compiled = TYPESCRIPT.test(path) ? await compileTypeScript(path) : { code: text, map: null };
      const script = parseScript(path, compiled.code, utils);
      const define = definitionsFor(path, compiled.code, script.kind === 'module', host);
      if (Object.keys(define).length > 0) {
        const options = {
          lang: 'js',
          sourceType: script.kind === 'module' ? 'module' : 'commonjs',
          tsconfig: false,
        } as const;
        const inputMap = compiled.map ? JSON.parse(compiled.map) : undefined;
        const { code, map, errors } = utils.transformSync(path, compiled.code, {
          ...options,
          define,
          inputMap,
          sourcemap: true,
        });
        if (errors.length > 0) throw errors[0];
        compiled = { code, map: JSON.stringify(map) };
      }
      if (host.isBrowser) {
        // wasm-bindgen's glue makes this name from its own.
        const implied = isEntry && glueOf(build) ? [`${parse(path).name}_bg.wasm`] : [];
        for (const name of [...stringsIn(script.program, utils), ...implied])
          for (const folder of [dirname(path), dirname(entry)]) named.add(join(folder, name.replace(/[?#].*/, '')));
      }
      const code = forBundle(compiled.code, script, { path, isEntry, isBrowser: host.isBrowser }, utils);
      return { code, map: script.kind === 'module' ? compiled.map : { mappings: '' }, moduleType: 'js' };
    },
  };
}

async function bundled(build: Build, bundling: Bundling, host: FileHost): Promise<Bundle> {
  const [{ rolldown }, utils] = await Promise.all([import('rolldown'), import('rolldown/utils')]).catch(() => {
    throw new Failure(
      EXIT.machineFailed,
      `${build.file} needs a bundler, which is not installed or cannot be loaded: npm install rolldown`,
    );
  });
  const { isBrowser, kind } = host;
  // The bundler knows each file by its real path.
  const entry = realpathSync(build.path);
  const named = new Set<string>();
  const dir = inScratch(() => mkdtempSync(join(scratchFolder('code'), 'bundle-')));
  const bundler = await rolldown({
    input: entry,
    cwd: dirname(entry),
    platform: isBrowser ? 'browser' : 'node',
    plugins: [imports(bundling), sources(build, entry, host, utils, named)],
    moduleTypes: { '.wasm': 'js' },
    resolve:
      build.kind === 'portable' ? { extensions: ['.ts'] } : isBrowser ? {} : { conditionNames: CONDITIONS[kind] ?? [] },
    // Only for its `paths`: the plugin has compiled the TypeScript.
    tsconfig: build.kind !== 'portable',
    treeshake: false,
    logLevel: 'silent',
  });
  // A module that `import()` reaches gets a chunk of its own. In the main chunk, its constants would become variables.
  const { output }: RolldownOutput = await bundler
    .generate({
      dir,
      format: 'esm',
      entryFileNames: 'entry.mjs',
      chunkFileNames: '[hash].mjs',
      sourcemap: !isBrowser,
      polyfillRequire: false,
      intro: isBrowser ? '' : commonJsNames(entry),
    })
    .catch((error) => {
      const message = stripVTControlCharacters((error.errors?.[0] ?? error).message);
      throw new BundleError(message.replace(/^\[\w+\] /, '').trimEnd());
    })
    .finally(() => bundler.close());
  for (const each of output)
    inScratch(() => writeFileSync(join(dir, each.fileName), each.type === 'chunk' ? each.code : each.source));
  return {
    path: join(dir, 'entry.mjs'),
    files: [...output.map(({ fileName }) => join(dir, fileName)), ...[...named].filter(isFile)],
    importsWasm: output.some((each) => each.type === 'chunk' && each.moduleIds.some((id) => id.endsWith('.wasm'))),
  };
}

const bundles = new Map<string, Promise<Bundle>>();

/** Each bundle is made once for a runtime. */
export function bundle(build: Build, bundling: Bundling, host: FileHost): Promise<Bundle> {
  const key = `${host.kind} ${bundling} ${build.kind} ${host.urlOf(build.path)}`;
  const made = bundles.get(key) ?? bundled(build, bundling, host);
  bundles.set(key, made);
  atEnd(() => bundles.delete(key));
  return made;
}
