// What becomes of each import in a bundle.

import { readFileSync } from 'node:fs';
import { basename, isAbsolute } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Plugin } from 'rolldown';

/** What goes into the bundle. Packages are best left where they are, since they may hold native code. */
export type Bundling = 'own files' | 'packages too' | 'for a browser';

const MISSING = '\0missing:';

export function imports(bundling: Bundling): Plugin {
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
      // Such an import fails only when it runs, because glue names Node's modules in branches that a browser never
      // takes.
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
