import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'rolldown';

/** The loader is published without the licence and notice of the project that it is part of. */
const LICENSED_WITH: Readonly<Record<string, string>> = {
  '@assemblyscript/loader': fileURLToPath(new URL('../node_modules/assemblyscript', import.meta.url)),
};

/**
 * Writes the licence and notice of every package that is bundled into one file, beside the bundle. A worker is bundled
 * on its own: give it the plugin with no `fileName`, and the same map of `folders` by package.
 */
export function licences(fileName?: string, folders = new Map<string, string>()): Plugin {
  return {
    name: 'licences',
    generateBundle(_, bundle) {
      for (const id of Object.values(bundle).flatMap((output) => (output.type === 'chunk' ? output.moduleIds : []))) {
        const [folder, name] = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id.replaceAll('\\', '/')) ?? [];
        if (folder) folders.set(name, LICENSED_WITH[name] ?? folder);
      }
      const texts = [...folders].sort().map(([name, folder]) => {
        const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
        const files = readdirSync(folder).filter((each) => /^(?:licen[cs]e|notice)/i.test(each));
        return `# ${name} (${JSON.parse(read('package.json')).license})\n\n${files.map(read).join('\n')}`;
      });
      if (fileName) this.emitFile({ type: 'asset', fileName, source: texts.join('\n') });
    },
  };
}
