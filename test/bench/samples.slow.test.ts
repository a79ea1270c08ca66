// What real children collect from users' files. judge.test.ts has the rules that are then applied.

import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchProject } from '../support/process.js';
import { check, SAME, saying, timeBriefly, WASM, WORK } from './races.js';

const BUILDS = [
  'JavaScript',
  'wasm',
  'wasm without bounds checks',
  'wasm collected between calls',
  'wasm with both flags',
];
const rowsOf = (file, builds) => builds.map((build) => `${file} as ${build}`);

describe('a source in AssemblyScript', () => {
  const TYPES = `import { twice } from './lib';
    export function doubled(values: Int32Array): StaticArray<i32> {
      const result = new StaticArray<i32>(values.length + 1);
      for (let at = 0; at < values.length; at++) result[at] = twice(values[at]);
      return result;
    }
    export function shout(text: string): string { console.error(text); return text + '!'; }
    export function large(): u32 { return Date.now() > 0 ? 4000000000 : 0; }
    export function random(): f64 { return Math.random(); }
    export function third(n: f32): f32 { return n / 3; }
    export function pages(): i32 { return memory.size() > 0 ? 1 : 0; }`;

  it('runs as JavaScript and as four builds, through the bindings', async () => {
    const files = {
      'assembly/index.ts': TYPES,
      'assembly/lib/index.ts': '@inline export function twice(n: i32): i32 { return 2 * n; }',
    };
    const call = ["[doubled(Int32Array.of(2)), shout('hi'), large()]", 'random()', 'third(1)', 'pages()'];
    const all = rowsOf('index.ts', BUILDS);
    expect(await check(files, { files: ['assembly/index.ts'], call })).toMatchObject([
      { ...SAME, rows: all, isWasm: [false, true, true, true, true] },
      saying(/^Unchecked: .*in every run/),
      { ...saying(/agree apart from rounding/), rows: all },
      {
        ...saying(/only as wasm, .*memory is not defined, at .*assembly.index.ts:11(?!.*bundled)/s),
        rows: all.slice(1),
      },
    ]);
  });

  it('loses the builds that run out of memory with our flags, and its start function is no job', async () => {
    const files = {
      'a.as.ts': `let kept = new Uint8Array(0);
        export function hungry(): i32 { for (let i = 0; i < 40; i++) kept = new Uint8Array(1 << 16); return 1 + kept[0]; }`,
      'asconfig.json': '{ "options": { "maximumMemory": 32, "exportStart": "go" } }',
    };
    expect(await check(files, { files: ['a.as.ts'] })).toMatchObject([
      {
        ...saying(/both flags is left out: .*out of memory at its cap of 2 MiB/),
        rows: rowsOf('a.as.ts', BUILDS.slice(0, 3)),
      },
    ]);
  });

  it('has one row for builds that are the same bytes, and uses no asconfig.json that is not above it', async () => {
    const files = {
      'elsewhere/asconfig.json': '{ "options": { "optimizeLevel": 2 } }',
      'level.js': 'export const level = () => 3;',
      'a.as.ts': 'export function level(): i32 { return ASC_OPTIMIZE_LEVEL; }',
    };
    const [job] = await check(join(scratchProject(files), 'elsewhere'), { files: ['../a.as.ts', '../level.js'] });
    expect([job.text, ...job.timed.map(({ label }) => label)]).toEqual([
      'The results are the same.',
      undefined,
      'a.as.ts as wasm = without bounds checks',
      'a.as.ts as wasm collected between calls = with both flags',
    ]);
  });

  it('means the same as JavaScript, and gets what its bindings and its jobs supply', async () => {
    const files = {
      'a.as.ts': `class Grid { cells: Uint8Array = new Uint8Array(this.n * this.n); constructor(public n: i32) {} }
        export function cells(n: i32): i32 { return new Grid(n).cells.length; }
        export function sorted(list: i32[]): i32[] { return [list[0]].concat(list.sort()); }`,
      'globals.as.ts': `@external("env", "Math.PI") declare const PI: f64;
        export function pi(): f64 { return PI + f64(Date.now() < 0); }`,
      'pi.mjs': 'export const pi = () => Math.PI;',
      'asconfig.json': '{ "options": { "importMemory": true } }',
      'memory.mjs': 'export const imports = { env: { memory: new WebAssembly.Memory({ initial: 9 }) } };',
      'jobs.mjs': `export { imports } from './memory.mjs';
        export const cells = (contender) => () => contender.cells(99);
        export const sorted = (contender, _, list = [9, 10].sort()) => () => contender.sorted([...list]);`,
    };
    expect([
      ...(await check(files, { files: ['a.as.ts'], jobs: 'jobs.mjs' })),
      ...(await check(files, { files: ['pi.mjs', 'globals.as.ts'], jobs: 'memory.mjs', call: ['pi()'] })),
      ...(await check(files, { files: ['globals.as.ts'] })),
    ]).toMatchObject([
      ...Array(3).fill(saying(/^The results are the same.(?!.*only as wasm)/s)),
      saying(/needs the import env.memory, a memory\n.*--jobs/, 1),
    ]);
  });

  it('may use SIMD in a file that it imports, and is told of a constant that is no function', async () => {
    const files = {
      'sum.js': "export { total } from './simd';\nexport const at = (): usize => 0;",
      'simd.ts': 'export function total(at: usize): i32 { return i32x4.extract_lane(v128.load(at), 1); }',
      'jobs.mjs':
        'export const total = ({ memory, total }) => ((new Int32Array(memory.buffer, 16)[1] = 7), () => total(16));',
    };
    const [simd, constant] = await check(files, { as: ['sum.js'], jobs: 'jobs.mjs', call: ['at()'] });
    expect([simd.samples[0].results[0].root, simd.samples[0].loaded.build.args.join(' '), constant.text]).toEqual([
      7,
      expect.stringMatching(/^sum.js.ts .*--enable simd/),
      expect.stringContaining('Write: export function at('),
    ]);
  });

  it('meets a gate in the order given, as its plain build alone', async () => {
    const files = {
      'old.as.ts': 'export const ID = idof<Int32Array>();\nexport function f(): i32 { return 1; }',
      'new.mjs': 'export const f = () => 1;',
    };
    expect(await check(files, { files: ['old.as.ts', 'new.mjs'], failIfSlower: 5 })).toMatchObject([
      { rows: ['old.as.ts as wasm', 'new.mjs'] },
    ]);
  });

  it.each([
    [
      { 'a.as.ts': '', 'node_modules/assemblyscript/package.json': '{ "version": "0.19.23" }' },
      4,
      /0.19.23 in .* is too old.*race the .wasm/,
    ],
    [
      { 'a.as.ts': 'export function f(): i32 { return nothing; }' },
      1,
      /does not compile:.*Cannot find name 'nothing'/s,
    ],
  ])('is refused: %j', async (files, status, message) => {
    expect(await check(files, { files: ['a.as.ts'] })).toMatchObject([saying(message, status)]);
  });
});

describe('JavaScript and wasm as they are', () => {
  it('get the imports of the module of jobs, and may be set up asynchronously', async () => {
    const files = {
      'a.wasm': WASM,
      'a.cjs': 'module.exports = { next: (n) => 2 * n + 1 };',
      'glue.mjs': `import { readFileSync } from 'node:fs';
        export default async () => (await WebAssembly.instantiate(readFileSync('a.wasm'), { host: { twice: (n) => n + n } })).instance.exports;`,
      'jobs.ts': `export const imports = { host: { twice: (n: number) => 2 * n } };
        export async function next(contender) {
          const module = contender.next ? contender : await contender.default();
          const n = Math.floor(1e6 * Math.random());
          return async () => module.next(n) + ${WORK};
        }`,
    };
    expect([
      ...(await check(files, { files: ['a.wasm', 'a.cjs', 'glue.mjs'], jobs: 'jobs.ts' })),
      ...(await check(files, { files: ['a.wasm', 'a.cjs'], call: ['next(1)'] })),
    ]).toMatchObject([
      {
        ...SAME,
        rows: ['a.cjs', 'glue.mjs', 'a.wasm'],
        isWasm: [false, true, true],
        timed: [{}, {}, { buildsOn: 'a.cjs' }],
      },
      saying(/needs the import host.twice.*race a small module/s, 3),
    ]);
  });

  it('do not change one another', async () => {
    const files = {
      'shared.mjs': 'export const seen = [];',
      'a.mjs':
        "import { seen } from './shared.mjs';\nseen.push(1);\nArray.prototype.sort = () => [];\nexport const f = () => '10,9';",
      'b.mjs': "import { seen } from './shared.mjs';\nexport const f = () => [9, 10, ...seen].sort().join();",
    };
    expect(await check(files, { files: ['a.mjs', 'b.mjs'] })).toMatchObject([SAME]);
  });

  it('have their jobs in the order in which they are written', async () => {
    const files = {
      'a.mjs': 'export const zebra = () => 1;\nexport function ant() { return 2; }\nexport const mole = () => 3;',
    };
    expect((await check(files, { files: ['a.mjs'] })).map(({ name }) => name)).toEqual(['zebra', 'ant', 'mole']);
  });

  it('have the objects that they are passed recorded, call by call', async () => {
    const files = {
      'a.mjs': 'export const sum = (set) => [...set].reduce((a, b) => a + b, 0), sort = (a) => a.slice().sort();',
      'b.mjs':
        'export const sort = (a) => a.sort();\nexport function sum(set) { const all = [...set]; set.clear(); return all.reduce((a, b) => a + b, 0); }',
      'jobs.mjs': `const data = () => Int32Array.from({ length: 300 }, () => 1000 * Math.random());
        export const set = (contender, _, input = new Set(data())) => () => contender.sum(input);
        export const part = (contender, _, input = data()) => () => contender.sort(input.subarray(0, 200));
        export const copied = (contender, _, input = data()) => () => contender.sort(input.slice());
        export const refilled = (contender, _, input = data(), work = data()) => () => (work.set(input), contender.sort(work));`,
    };
    expect(await check(files, { files: ['a.mjs', 'b.mjs'], jobs: 'jobs.mjs' })).toMatchObject([
      saying(/^Unchecked: b.mjs mutates its input/),
      saying(/^Unchecked: .*contender.sort\(input.slice\(\)\)/),
      SAME,
      SAME,
    ]);
  });

  it('run again where they disagree, which tells a clock from a wrong sum', async () => {
    const source = (sum) =>
      `export const clock = () => ({ ms: performance.now(), sum: 1 }), wrong = () => ({ ...clock(), sum: ${sum} });`;
    expect(await check({ 'a.mjs': source(1), 'b.mjs': source(2) }, { files: ['a.mjs', 'b.mjs'] })).toMatchObject([
      saying(/^Unchecked: .*result.ms in every run/),
      saying(/differ in result.sum/, 3),
    ]);
  });

  it.each([
    ['++calls > 9 ? 0 : 7', /b.mjs .*gives 7 in its first call, and 0 once it is warm/],
    ['++calls > 9 ? process.exit(5) : 7', /b.mjs gets no time.*status 5.*while it was being timed/],
    ['++calls > 9 ? missing : 7', /b.mjs gets no time.*ReferenceError.*may keep state/s],
  ])('are watched while they are timed: %s', async (value, message) => {
    const source = (result) => `let calls = 0;\nexport const f = () => ${WORK} + (${result});`;
    expect(
      await timeBriefly({ 'a.mjs': source(7), 'b.mjs': source(value) }, { files: ['a.mjs', 'b.mjs'] }),
    ).toMatchObject([saying(message, 3)]);
  });

  it.each([
    [{}, 2, /nothing to time.*--call .f\(…\). {2}with 1 argument.*--jobs/s],
    [{ call: ['f('] }, 2, /expression/],
    [{ call: ['g()'] }, 3, /a.mjs gets no time for g\(\): .*g is not defined.\na.mjs exports f.*a job that picks/s],
    [{ call: ['f((() => { for (;;); })())'], timeout: 1 }, 3, /no answer in 1 s.*--timeout/s],
    [{ jobs: 'a.mjs' }, 3, /must return the call to time/],
    [{ jobs: 'empty.mjs' }, 2, /nothing to time/],
    [{ jobs: 'broken.mjs' }, 1, /broken.mjs could not be loaded: .*export export/s],
    [{ files: ['broken.mjs'] }, 1, /broken.mjs could not be loaded: .*export export/s],
    [{ files: ['nowhere.mjs'] }, 1, /no such file/],
    [{ files: ['.'] }, 1, /a folder/],
    [{ call: ['f(size)'] }, 3, /Give the sizes with --sizes/],
    [{ sizes: [1, 2] }, 2, /--sizes needs a job/],
    [{ failIfSlower: 5 }, 2, /needs two files/],
  ])('are refused with %j', async (flags, status, message) => {
    const files = { 'a.mjs': 'export const f = (n) => n;', 'broken.mjs': 'export export', 'empty.mjs': '' };
    expect(await check(files, { files: ['a.mjs'], ...flags })).toMatchObject([saying(message, status)]);
  });
});
