// Scripts keep their own semantics, and get their own files, on every runtime.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { CHROMIUM } from '../support/browser.js';
import { BENCH, node, preload, scratchProject } from '../support/process.js';
import { findProgram } from '../support/programs.js';
import { check, SAME, saying, WASM } from './races.js';

const present = (programs) => Object.entries(programs).filter(([, path]) => path);
const PROCESSES = present({ Node: 'node', Bun: findProgram('BUN', 'bun'), Deno: findProgram('DENO', 'deno') });
const BROWSERS = present({ Chromium: CHROMIUM, Firefox: findProgram('FIREFOX', 'firefox-esr', 'firefox') });

const LOOP = 'function f() { var sum = 0; for (k = 0; k < 8; k++) sum = k; return sum; }';

/** Each of these gives 7, and the first is bundled. */
const SCRIPTS = {
  'typed.ts': 'export const f = (): number => 7;',
  'sloppy.js': LOOP,
  'sloppy.cjs': `${LOOP}\nexports.f = f;`,
  'no-exports.cjs': `#!/usr/bin/env node\n${LOOP}\nif (require.main === module) throw 1;`,
  'imports-sloppy.mjs': "import sloppy from './sloppy.cjs';\nexport const { f } = sloppy;",
  'requires.cjs': "const { f } = require('./sloppy.cjs');\nmodule.exports = { f };",
  'strict.js': '"use strict";\nfunction f() { try { undeclared = 1; } catch { return 7; } }',
  'global-this.js': 'var seven = 7;\nfunction f() { return (function () { return this; })().seven; }',
  'comment.js': '// This has no export, and no module.exports.\nconst f = () => 7;',
  'namespace.js': 'var Sums = (function (exports) { exports.f = () => 7; return exports; })({});',
  'default.mjs': 'export default function f() { return 7; }',
  'wrapper.mjs':
    "// It mentions sums_bg.wasm.\nexport const f = () => 7;\nexport default () => { throw new Error('started as glue'); };",
  'lazy.mjs': "export const f = async () => (await import('./typed.ts')).f();",
};

it.each([...PROCESSES, ...BROWSERS])('runs each kind of script beside TypeScript on %s', async (_, on) => {
  // The last imports TypeScript only once it is called, and so must be bundled as the others are.
  expect(await check(SCRIPTS, { files: Object.keys(SCRIPTS), on })).toMatchObject([
    {
      ...saying(/^The results are the same.\nEvery script is bundled[^\n]*bundler.$/),
      name: 'f',
      rows: Object.keys(SCRIPTS),
    },
  ]);
});

it('finds a default function with no name', async () => {
  const files = { 'a.mjs': 'export default () => 7;', 'b.ts': 'export default function (): number { return 7; }' };
  expect(await check(files, { files: Object.keys(files) })).toMatchObject([SAME]);
});

describe.each(PROCESSES)('on %s', (_, on) => {
  it.each([
    ['bun', 'deno', 'module-sync', 'node'],
    ['module-sync', 'node'],
  ])('picks the export of a package that the runtime does: %s', async (...conditions) => {
    const source = "import { name } from 'picky';\nexport const f = () => name;";
    const files = {
      'a.mjs': source,
      'b.ts': source,
      'package.json': '{ "dependencies": { "picky": "*" } }',
      'node_modules/picky/package.json': JSON.stringify({
        name: 'picky',
        version: '1.0.0',
        exports: Object.fromEntries(conditions.map((name) => [name, `./${name}.mjs`])),
      }),
      ...Object.fromEntries(
        conditions.map((name) => [`node_modules/picky/${name}.mjs`, `export const name = '${name}';`]),
      ),
    };
    const resultOf = async (file) => (await check(files, { files: [file], on }))[0].samples[0].results[0].root;
    expect(await resultOf('b.ts')).toBe(await resultOf('a.mjs'));
  });
});

describe.each(BROWSERS)('in %s', (_, on) => {
  it('gets files by their whole path, and the NODE_ENV of production', async () => {
    vi.stubEnv('NODE_ENV', undefined);
    onTestFinished(() => void vi.unstubAllEnvs());
    const read = 'const read = async (address) => (await fetch(address)).text();';
    const files = {
      'expected.mjs': "export const f = () => ['simd', 'plain', 'deep', 'production'];",
      'simd/k.txt': 'simd',
      'plain/k.txt': 'plain',
      'lib/my words.txt': 'deep',
      'lib/words.mjs': `${read}\nexport const words = await read(new URL('./my words.txt', import.meta.url));`,
      'lib/mode.cjs': 'exports.mode = process.env.NODE_ENV;',
      'a.mjs': `import { words } from './lib/words.mjs';\nimport { mode } from './lib/mode.cjs';\n${read}
        const both = await Promise.all([true, false].map((hasSimd) => read(hasSimd ? './simd/k.txt' : './plain/k.txt')));
        export const f = () => [...both, words, mode];`,
    };
    expect(await check(files, { files: ['expected.mjs', 'a.mjs'], on })).toMatchObject([SAME]);
  });

  it('fails on a file that the code does not name, and reaches no other server', async () => {
    const requests = [];
    const other = createServer((request, response) => {
      requests.push(request.url);
      response.writeHead(200, { 'Access-Control-Allow-Origin': '*' }).end('reached');
    });
    await once(other.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void other.close());
    const files = {
      'secret.txt': 'secret',
      'a.mjs': `export const unnamed = () => fetch('./secret' + ['.txt'][0]).then((reply) => reply.text(), () => '');
        export const other = async () => (await fetch('http://127.0.0.1:${other.address().port}/')).text();`,
    };
    expect([await check(files, { files: ['a.mjs'], on }), requests]).toMatchObject([
      [saying(/secret.txt was not served/, 3), saying(/fails with TypeError/, 3)],
      [],
    ]);
  });
});

it('compiles a source without the entries of its asconfig.json, and with its other options', async () => {
  const files = {
    'asconfig.json': JSON.stringify({
      entries: ['./index.ts'],
      options: { use: ['SEVEN=7'], optimizeLevel: 2, noAssert: true },
    }),
    'index.ts': 'export function g(): i32 { return 1; }',
    'a.as.ts': 'export function f(): i32 { return SEVEN * ASC_OPTIMIZE_LEVEL; }',
    'b.mjs': 'export const f = () => 14, g = () => 1;',
  };
  expect(await check(files, { files: ['a.as.ts', 'b.mjs'], failIfSlower: 5 })).toMatchObject([
    SAME,
    saying(/a.as.ts exports f\./, 3),
  ]);
});

describe('a hint', () => {
  it.each([
    [{ 'a.html': '<!doctype html><script>function f() {}</script>' }, 1, /^a.html is an HTML page[^\n]*$/],
    [{ 'a.ts': 'export function f(n: i32 = 0) { throw new RangeError("no"); }' }, 3, /RangeError: no(?!.*--as)/s],
    [{ 'a.wasm': WASM }, 3, /needs the import host.twice.*race a small module(?!.*"imports")/s],
  ])('fits the failure of %j', async (files, status, message) => {
    const [name] = Object.keys(files);
    expect(await check(files, { files: [name], call: [name === 'a.wasm' ? 'next(1)' : 'f()'] })).toMatchObject([
      saying(message, status),
    ]);
  });

  it('names a full temporary folder, with status 4', () => {
    const full = preload(`import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module';
      fs.writeFileSync = () => { throw Object.assign(new Error('no space'), { code: 'ENOSPC' }); };
      syncBuiltinESMExports();`);
    expect(node([...full, BENCH, 'a.ts'], { cwd: scratchProject({ 'a.ts': 'export const f = () => 1;' }) })).toEqual({
      status: 4,
      stdout: '',
      stderr: expect.stringMatching(/^deepgrid-bench: cannot write to the temporary folder .*: the disk is full\n$/),
    });
  });
});
