// A row gives the same results as its file does when its own project builds it. Each project here is compiled by tsc,
// and that output is raced against the source.

import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { node, scratchProject, TSC } from '../support/process.js';
import { ROOT } from '../support/samples.js';
import { check, SAME, saying } from './races.js';

const config = (compilerOptions, more = {}) =>
  JSON.stringify({
    compilerOptions: { module: 'nodenext', rootDir: 'src', outDir: 'out', types: [], ...compilerOptions },
    ...more,
  });

/** The result shows whether a field without a value exists, and whether a field can read a parameter property. */
const FIELDS = `class Grid { x!: number; cells = this.n * 2; constructor(public n: number) {} }
  export const f = () => { const grid = new Grid(4); return [Object.keys(grid), String(grid.cells)]; };`;

const twice = (name) =>
  `function ${name}(method: () => number, context: ClassMethodDecoratorContext) { return () => context.kind + 2 * method(); }
  class A { @${name} one() { return 1; } }
  export const f = () => new A().one();`;

const PROJECTS = {
  'fields for ES2020': { 'tsconfig.json': config({ target: 'es2020' }), 'src/main.ts': FIELDS },
  'fields for ES2022': { 'tsconfig.json': config({ target: 'es2022' }), 'src/main.ts': FIELDS },
  'fields with useDefineForClassFields off, through extends': {
    'base.json': '{ "compilerOptions": { "target": "es2022", "useDefineForClassFields": false, } } // A comment.',
    'tsconfig.json': config({}, { extends: './base.json' }),
    'src/main.ts': FIELDS,
  },
  'private fields, which ES2020 keeps in a WeakMap': {
    'tsconfig.json': config({ target: 'es2020' }),
    'src/main.ts': "class A { #n = 1; get() { return this.#n; } }\nexport const f = () => String(A).includes('#n');",
  },
  'a standard decorator named inline': {
    'tsconfig.json': config({ target: 'es2022' }),
    'src/main.ts': twice('inline'),
  },
  'a legacy decorator named lazy': {
    'tsconfig.json': config({ target: 'es2022', experimentalDecorators: true }),
    'src/main.ts': `function lazy(_: object, key: string, description: PropertyDescriptor) { description.value = () => key; }
      class A { @lazy one() { return 1; } }
      export const f = () => new A().one();`,
  },
  'a constant enum and a type from another file': {
    'tsconfig.json': config({ target: 'es2022' }),
    'src/kinds.ts': 'export const enum Kind { Seven = 7 }\nexport interface Shape { n: number }',
    'src/main.ts':
      "import { Kind } from './kinds.js';\nexport { Shape } from './kinds.js';\nexport const f = () => [Kind.Seven, String(() => Kind.Seven).includes('7')];",
  },
  'a module that is reached by import(), whose constants stay constants': {
    'package.json': '{ "type": "module" }',
    'tsconfig.json': config({ target: 'es2022' }),
    'src/late.ts':
      'const n: number = 1;\nexport function read() { try { eval("n = 2"); } catch { return "constant"; } return n; }',
    'src/main.ts': "export const f = async () => (await import('./late.js')).read();",
  },
  JSX: {
    'tsconfig.json': config({ target: 'es2022', jsx: 'react', jsxFactory: 'make' }),
    'src/main.tsx':
      'const make = (tag: string, props: object) => ({ tag, props });\nexport const f = () => <b n={1 as number} />;',
  },
};

it.each(Object.entries(PROJECTS))('%s', async (_, files) => {
  const cwd = scratchProject(files);
  // Some of these have type errors, and tsc still compiles them.
  node([TSC], { cwd });
  const main = Object.keys(files).find((name) => name.includes('main'));
  const [source] = await check(cwd, { files: [main] });
  const [output] = await check(cwd, { files: ['out/main.js'] });
  expect([source.text, output.text]).toEqual([expect.stringContaining('bundled'), 'The results are the same.']);
  expect(source.samples[0].results).toEqual(output.samples[0].results);
});

const against = (value, files, main = 'src/main.ts') =>
  check(
    { 'expected.mjs': `export const f = () => ${JSON.stringify(value)};`, ...files },
    { files: ['expected.mjs', main] },
  );

it.each([
  [
    'paths',
    7,
    {
      'tsconfig.json': config({ paths: { '@/*': ['./src/*'] } }),
      'src/k.ts': 'export const k: number = 7;',
      'src/main.ts': "import { k } from '@/k';\nexport const f = () => k;",
    },
  ],
  [
    'the listed project that includes the file',
    [['n', 'cells'], '8'],
    {
      'tsconfig.json': '{ "files": [], "references": [{ "path": "./tsconfig.app.json" }] }',
      'tsconfig.app.json': config({ target: 'es2020', noEmit: true }, { include: ['src'] }),
      'src/main.ts': FIELDS,
    },
  ],
  ['standard decorators, with no tsconfig.json', 'method2', { 'src/main.ts': twice('lazy') }],
  ['standard fields, with no tsconfig.json', [['n', 'x', 'cells'], 'NaN'], { 'src/main.ts': FIELDS }],
])('follows %s', async (_, value, files) => {
  expect(await against(value, files)).toMatchObject([SAME]);
});

it('uses the compiler of the project', async () => {
  const own = `const ts = require(${JSON.stringify(join(ROOT, 'node_modules/typescript-api'))});
    module.exports = { ...ts, getEmitScriptTarget: () => ts.ScriptTarget.ES2015 };`;
  const files = {
    'tsconfig.json': '{}',
    'node_modules/typescript/package.json': '{}',
    'node_modules/typescript/index.js': own,
    'src/main.ts': FIELDS,
  };
  expect(await against([['n', 'cells'], '8'], files)).toMatchObject([SAME]);
});

it('refuses a project whose settings it cannot read', async () => {
  expect(
    await against(1, { 'tsconfig.json': '{ "extends": "./gone.json" }', 'src/main.ts': 'export const f = () => 1;' }),
  ).toMatchObject([saying(/main.ts could not be loaded: .*gone.json/s, 1)]);
});

it('loads a script at a path that goes through a symbolic link', async () => {
  const cwd = scratchProject({
    'real/a.js': 'function f() { return 7; }',
    'real/b.ts': 'function f(): number { return 7; }',
  });
  symlinkSync(join(cwd, 'real'), join(cwd, 'link'), 'junction');
  expect(await check(cwd, { files: ['link/a.js', 'link/b.ts'] })).toMatchObject([{ ...SAME, name: 'f' }]);
});
