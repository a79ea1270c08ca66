// The advice on a winning build of AssemblyScript: the command that makes it, and the lines that import and call it.

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fromHere, quoted } from './assemblyscript.js';
import type { CompiledBuild } from './build.js';
import { nearest } from './compiler.js';
import type { Entry } from './entry.js';

/** ES module bindings can supply only AssemblyScript's own imports, and globals such as `Date.now`. */
const needsOwnImports = ({ bytes }: CompiledBuild): boolean =>
  WebAssembly.Module.imports(new WebAssembly.Module(bytes)).some(
    ({ module, name }) => module !== 'env' || !/^(?:abort|trace|seed)$|\./.test(name),
  );

/** The bindings are an ES module named `.js`, which Node takes for CommonJS in any other kind of project. */
function isModuleProject({ output }: CompiledBuild): boolean {
  const manifest = nearest(resolve(output), 'package.json');
  return manifest !== undefined && /"type"\s*:\s*"module"/.test(readFileSync(manifest, 'utf8'));
}

function commandsFor(build: CompiledBuild): string[] {
  const { path, args, output } = build;
  const asc = ['npx', '-p', 'assemblyscript', 'asc', ...args, '--bindings', needsOwnImports(build) ? 'raw' : 'esm'];
  return [
    ...(path.endsWith('.ts') ? [] : [['cp', fromHere(path), args[0]]]),
    asc,
    ...(isModuleProject(build)
      ? []
      : [
          ['mv', `${output}.js`, `${output}.mjs`],
          ['mv', `${output}.d.ts`, `${output}.d.mts`],
        ]),
  ].map((words) => words.map(quoted).join(' '));
}

/** An example call to print, and the module that has the wasm's imports. */
export interface Example extends Pick<Entry, 'job' | 'size'> {
  readonly jobsPath: string | undefined;
}

function linesFor(
  build: CompiledBuild,
  { job: { name, expression }, size, jobsPath = 'imports.js' }: Example,
): string[] {
  const { bytes, output, runtime } = build;
  const bindings = JSON.stringify(`./${output}.${isModuleProject(build) ? 'js' : 'mjs'}`);
  const exported = WebAssembly.Module.exports(new WebAssembly.Module(bytes)).map((each) => each.name);
  const words: readonly string[] | undefined = expression?.match(/[\w$]+/g) ?? undefined;
  const collects = runtime === 'minimal';
  const used = exported.filter((each) =>
    each.startsWith('__') ? collects && each === '__collect' : (words?.includes(each) ?? true),
  );
  const names = `{ ${used.join(', ')} }`;
  const load = needsOwnImports(build)
    ? [
        'import { readFileSync } from "node:fs";',
        `import { instantiate } from ${bindings};`,
        `import { imports } from ${JSON.stringify(`./${fromHere(jobsPath)}`)};`,
        `const ${names} = await instantiate(new WebAssembly.Module(readFileSync("${output}.wasm")), imports);`,
      ]
    : [`import ${names} from ${bindings};`];
  return [
    ...load,
    ...(size !== undefined && words?.includes('size') ? [`const size = ${size};`] : []),
    expression ? `const result = ${expression.trim().replace(/;$/, '')};` : `// Call it as the job ${name} does.`,
    ...(collects ? ['__collect(); // This build frees memory only here, so call this between calls.'] : []),
  ];
}

export function howToShip(build: CompiledBuild, example: Example): string[] {
  const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);
  return [
    `To use ${build.id}, build it with:`,
    ...indented(commandsFor(build)),
    'Then call it from an ES module in this folder:',
    ...indented(linesFor(build, example)),
    ...(build.runtime === 'stub' ? ['This build never frees memory.'] : []),
    ...(build.hasBoundsChecks ? [] : ['This build has no bounds checks, so keep every index inside its array.']),
  ];
}
