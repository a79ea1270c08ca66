// Bundles a script with rolldown, for a runtime that cannot load it as it is. Closures and constants stay as written.

import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, parse, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import type { Plugin } from 'rolldown';
import { EXIT, Failure } from '../../src/shell/failure.js';
import { atEnd, scratchFolder } from '../hosts/clean-up.js';
import type { Build } from './build.js';
import { asJavaScript, withoutHints } from './portable.js';
import { TYPESCRIPT, withExports } from './scripts.js';

/** What goes into the bundle. Packages are best left where they are, since they may hold native code. */
export type Bundling = 'own files' | 'packages too' | 'for a browser';

export interface Bundle {
  readonly path: string;
  /** The `.wasm` files that its modules name. */
  readonly assets: readonly string[];
}

const MISSING = '\0missing:';

function imports(bundling: Bundling): Plugin {
  const isBrowser = bundling === 'for a browser';
  return {
    name: 'imports',
    async resolveId(given, importer, { kind }) {
      if (!importer || given.startsWith('\0')) return undefined;
      const name = given.startsWith('file:') ? fileURLToPath(given) : given;
      if (!isBrowser && /^[a-z]{2,}:/.test(name)) return { id: name, external: true };
      const found = await this.resolve(name, importer, { kind });
      if (!found || (isBrowser && found.external)) {
        const why = isBrowser && !name.startsWith('.') ? 'which a browser does not have' : 'which cannot be found';
        return `${MISSING}${basename(importer)} imports ${name}, ${why}.cjs`;
      }
      const isPackage = !name.startsWith('.') && isAbsolute(found.id) && /\.(?:[cm]?js|node)$/.test(found.id);
      if (bundling !== 'own files' || !isPackage) return found;
      return { id: kind === 'require-call' ? found.id : pathToFileURL(found.id).href, external: 'absolute' };
    },
    load(id) {
      // It fails only if it is run: glue names Node's modules in branches that a browser never takes.
      if (id.startsWith(MISSING))
        return `module.exports = (() => { throw new Error(${JSON.stringify(id.slice(MISSING.length, -4))}); })();`;
      return id.endsWith('.wasm') ? wasmAsModule(readFileSync(id)) : undefined;
    },
  };
}

/** A `.wasm` file as an ES module, which is how wasm-pack's `bundler` target imports it. */
function wasmAsModule(bytes: Buffer<ArrayBuffer>): string {
  const module = new WebAssembly.Module(bytes);
  const sources = [...new Set(WebAssembly.Module.imports(module).map((each) => JSON.stringify(each.module)))];
  return [
    ...sources.map((source, index) => `import * as from${index} from ${source};`),
    `const bytes = Uint8Array.from(atob('${bytes.toString('base64')}'), (byte) => byte.charCodeAt(0));`,
    `const imports = { ${sources.map((source, index) => `${source}: from${index}`).join(', ')} };`,
    'const instance = new WebAssembly.Instance(new WebAssembly.Module(bytes), imports);',
    ...WebAssembly.Module.exports(module).map(({ name }, index) => {
      const quoted = JSON.stringify(name);
      return `const export${index} = instance.exports[${quoted}]; export { export${index} as ${quoted} };`;
    }),
  ].join('\n');
}

/** A bundle would lose these, and code finds its files by them. */
function placeOf(path: string): Record<string, string> {
  const [url, file, folder] = [pathToFileURL(path).href, path, dirname(path)].map((text) => JSON.stringify(text));
  const meta = { 'import.meta.url': url, 'import.meta.filename': file, 'import.meta.dirname': folder };
  return { ...meta, __filename: file, __dirname: folder };
}

/** What CommonJS has in every file, for TypeScript that uses it beside `import`. */
const commonJsNames = (path: string): string =>
  `const require = (await import('node:module')).createRequire(${JSON.stringify(path)}), module = {};`;

async function bundled(build: Build, bundling: Bundling): Promise<Bundle> {
  const [{ rolldown }, utils] = await Promise.all([import('rolldown'), import('rolldown/utils')]).catch(() => {
    throw new Failure(
      EXIT.machineFailed,
      `${build.file} needs a bundler, which is not installed: npm install rolldown`,
    );
  });
  const [isBrowser, isPortable] = [bundling === 'for a browser', build.kind === 'portable'];
  const assets = new Set<string>();
  const sources: Plugin = {
    name: 'sources',
    transform(text, id) {
      if (!isAbsolute(id) || (id !== build.path && !/\.[cm]?[jt]s$/.test(id))) return undefined;
      const named = Array.from(text.matchAll(/["'`]\/?([^"'`\s]+\.wasm)["'`]/g), ([, name]) => name);
      for (const name of [...named, `${parse(id).name}_bg.wasm`])
        if (existsSync(resolve(dirname(id), name))) assets.add(resolve(dirname(id), name));

      const isTypeScript = isPortable || TYPESCRIPT.test(id);
      let source = isTypeScript ? withoutHints(text) : text;
      if (isPortable) source = asJavaScript(source, utils);
      if (id === build.path && build.kind === 'script') source = withExports(build, source, utils);
      const { code, map, errors } = utils.transformSync(id, source, {
        lang: isTypeScript ? 'ts' : 'js',
        sourceType: 'unambiguous',
        sourcemap: true,
        tsconfig: false,
        define: isBrowser ? {} : placeOf(id),
        decorator: { legacy: isTypeScript },
        // As under asc, a field's initial value may read a parameter property.
        assumptions: { setPublicClassFields: isPortable },
        typescript: { removeClassFieldsWithoutInitializer: isPortable },
      });
      if (errors.length > 0) throw errors[0];
      return { code, map: map ?? null, moduleType: 'js' };
    },
  };
  const path = join(
    mkdtempSync(join(scratchFolder('code'), 'bundle-')),
    `${parse(build.path).name}.${isBrowser ? 'js' : 'mjs'}`,
  );
  const bundler = await rolldown({
    input: build.path,
    platform: isBrowser ? 'browser' : 'node',
    plugins: [imports(bundling), sources],
    moduleTypes: { '.wasm': 'js' },
    resolve: isPortable ? { extensions: ['.ts'] } : {},
    tsconfig: false,
    treeshake: false,
    logLevel: 'silent',
  });
  const intro = isBrowser ? '' : commonJsNames(build.path);
  await bundler
    .write({ file: path, format: 'esm', codeSplitting: false, sourcemap: !isBrowser, polyfillRequire: false, intro })
    .finally(() => bundler.close());
  return { path, assets: [...assets] };
}

/** The bundler cannot read a file. */
export class BundleError extends Error {}

const bundles = new Map<string, Promise<Bundle>>();

/** Each is made once, for all the runtimes that need it. */
export function bundle(build: Build, bundling: Bundling): Promise<Bundle> {
  const key = `${bundling} ${build.kind} ${build.path}`;
  const made =
    bundles.get(key) ??
    bundled(build, bundling).catch((error) => {
      if (error instanceof Failure) throw error;
      const message = stripVTControlCharacters((error.errors?.[0] ?? error).message);
      throw new BundleError(message.replace(/^\[\w+\] /, '').trimEnd());
    });
  bundles.set(key, made);
  atEnd(() => bundles.delete(key));
  return made;
}
