// Code loads as its tools make it, and loading changes nothing else.

import { describe, expect, it } from 'vitest';
import { findProgram } from '../support/programs.js';
import { check, SAME, saying, WASM, WORK } from './races.js';

const NODES = [
  ['this Node', 'node'],
  ['the newest Node', findProgram('NEWEST_NODE')],
].filter(([, program]) => program);

describe.each(NODES)('on %s', (_, on) => {
  /** Its first file is raced against a file that gives 7. */
  const race = (files) =>
    check(
      { 'seven.mjs': 'export const f = () => 7;', ...files },
      { files: ['seven.mjs', Object.keys(files)[0]], call: ['f()'], on },
    );

  it.each([
    [
      'imports as tsc resolves them',
      {
        'main.ts': `import { a } from './lib'; import { b } from './b'; import { c } from './c.mjs'; import { d } from './d.js';
          import data from './e.json';
          export const f = (): number => a + b + c + d + data.e;`,
        'lib/index.ts': 'export const a: number = 1;',
        'b.js': 'exports.b = 1;',
        'c.mts': 'export const c: number = 1;',
        'd.ts': 'enum D { Two = 2 }\nconst d: number = D.Two;\nmodule.exports = { d };',
        'e.json': '{ "e": 2 }',
      },
    ],
    [
      'require and __dirname beside export',
      {
        'main.ts': `#!/usr/bin/env tsx
          const { readFileSync } = require('fs');
          const { one } = require('./one');
          if (require.main === module) throw new Error('run as a script');
          export const f = (): number => Number(readFileSync(__dirname + '/six.txt', 'utf8')) + one;`,
        'one.ts': 'export const one: number = 1;',
        'six.txt': '6',
      },
    ],
    [
      'its own __dirname',
      { 'main.ts': "const __dirname: string = '1234567';\nexport const f = () => __dirname.length;" },
    ],
    [
      'module.exports beside import',
      { 'main.ts': "import { sep } from 'path';\nmodule.exports = { f: (): number => 6 + sep.length };" },
    ],
    [
      'a namespace of values',
      { 'main.ts': 'namespace Grid {\n  export const size = 7;\n}\nexport const f = () => Grid.size;' },
    ],
    [
      'JavaScript whose import has no ending',
      { 'main.js': "export { f } from './lib';", 'lib.js': 'export const f = () => 7;' },
    ],
    [
      'a package, and a file by import.meta.url',
      {
        'main.ts': "import { one } from 'one'; import { six } from './deep/six'; export const f = () => one + six;",
        'deep/six.ts':
          "import { readFileSync } from 'node:fs'; export const six = Number(readFileSync(new URL('six.txt', import.meta.url)));",
        'deep/six.txt': '6',
        'node_modules/one/index.js': "exports.one = require(['./', 'one.json'].join(''));",
        'node_modules/one/one.json': '1',
      },
    ],
    ['a script for a page, which exports nothing', { 'main.js': 'const seven = 7;\nfunction f() { return seven; }' }],
    ['a hint in a string', { 'main.ts': "export const f = (): number => ' @inline '.trim().length;" }],
    [
      'a namespace of types',
      { 'main.ts': 'namespace T {\n  export type N = number;\n}\nexport const f = (): T.N => 7;' },
    ],
  ])('loads %s', async (_, files) => {
    expect(await race(files)).toMatchObject([
      saying(/^The results are the same.\nEvery script is bundled, because main.[tj]s needs a bundler.$/),
    ]);
  });

  it.each([
    ["import { f } from './missing';\nexport { f };", /main.ts imports .\/missing, which cannot be found/],
    ['export const f = (): number => { 7 +; };', /main.ts could not be loaded: .*main.ts:1/s],
    ['const size: i32 = i32(7);\nexport const f = () => size;', /i32 is not defined.*give it with --as/s],
    ['export const f = () => 7;\nself.onmessage = f;', /written for a page or a worker/],
    ['export const f = () => 7;\nstart();', /must define or import all that it uses/],
  ])('refuses by name: %s', async (source, message) => {
    expect(await race({ 'main.ts': source })).toMatchObject([saying(message, 1)]);
  });
});

it('does not count wasm that only the jobs use, nor that with which Node reads CommonJS', async () => {
  const files = {
    'a.wasm': WASM,
    'a.cjs': `exports.f = (n) => n + ${WORK};`,
    'b.mjs': `export const f = (n) => n + ${WORK};`,
    'jobs.mjs': `import { readFileSync } from 'node:fs';
      const start = () => WebAssembly.instantiate(readFileSync('a.wasm'), { host: { twice: (n) => 2 * n } });
      await start();
      export const f = async (contender, _) => { const { instance } = await start(); return () => contender.f(instance.exports.next(1)); };`,
  };
  expect(await check(files, { files: ['a.cjs', 'b.mjs'], jobs: 'jobs.mjs' })).toMatchObject([
    { ...SAME, isWasm: [false, false] },
  ]);
});
