import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'rolldown';

/** The loader is published without the licence of the project that it is part of. */
const LICENSED_WITH: Readonly<Record<string, string>> = { '@assemblyscript/loader': 'assemblyscript' };

/** Writes the licence of every package that is bundled into one file, beside the bundle. */
export function licences(fileName: string): Plugin {
  return {
    name: 'licences',
    generateBundle(_, bundle) {
      const ids = Object.values(bundle).flatMap((output) => (output.type === 'chunk' ? output.moduleIds : []));
      const packages = new Map(
        ids.flatMap((id) => {
          const [, modules, name] = /^(.*node_modules)\/((?:@[^/]+\/)?[^/]+)/.exec(id.replaceAll('\\', '/')) ?? [];
          return name ? [[name, join(modules, LICENSED_WITH[name] ?? name)]] : [];
        }),
      );
      const texts = [...packages].sort().map(([name, folder]) => {
        const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
        const { license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
        return `# ${name} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8') : ''}`;
      });
      this.emitFile({ type: 'asset', fileName, source: texts.join('\n') });
    },
  };
}
