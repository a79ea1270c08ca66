import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { BENCH, node, run, scratchProject } from '../support/process.js';
import { ROOT } from '../support/samples.js';
import { jobs, jobsOf, race, raceIn, WASM, WORK } from './races.js';

const WASM_ROWS = ['', ' without bounds checks', ' collected between calls', ' with both flags'].map(
  (end) => `as wasm${end}`,
);
const rowsOf = (file, ...builds) => builds.flat().map((build) => `${file} ${build}`);
const slowly = (call) => `[${call}, ${WORK}]`;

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

  it('runs as JavaScript and as four builds, through the bindings', () => {
    const calls = [
      'doubled(new Int32Array(1000).fill(2))',
      ...["shout('hi'), large()", 'random()', 'third(1)', 'pages()'].map(slowly),
    ];
    const files = {
      'assembly/index.ts': TYPES,
      'assembly/lib/index.ts': '@inline export function twice(n: i32): i32 { return 2 * n; }',
    };
    const found = jobs(files, 'assembly/index.ts', ...calls.flatMap((call) => ['--call', call]));
    expect(found.map(({ id }) => id)).toEqual(calls.map((call) => `race-${call}`));
    expect(found.map(({ rows }) => rows)).toEqual([
      ...Array(4).fill(rowsOf('index.ts', 'as JavaScript', WASM_ROWS)),
      rowsOf('index.ts', WASM_ROWS),
    ]);
    expect(found.map(({ isUnchecked }) => isUnchecked)).toEqual([undefined, undefined, true, undefined, undefined]);
    expect(found[0].text).toMatch(
      /Copying arguments and results takes about \d+%.* 8.0\d kB of garbage in 3 objects; 4.01 kB/,
    );
    expect(found[3].text).toMatch(/agree to 1 part in 100,000, though not exactly.*copy no argument.*no garbage/s);
    expect(found[4].text).toMatch(
      /wasm alone, since JavaScript cannot run it: .*memory is not defined, at .*assembly.index.ts:11/,
    );
  });

  it.each([
    ['its release target', 'asconfig.json', 'ok'],
    ['no asconfig.json that is not above it', 'elsewhere/asconfig.json', 'none'],
  ])('is built with %s, by a command that makes the same bytes, and nothing is written', (_, config, level) => {
    const release = {
      optimizeLevel: 2,
      sourceMap: true,
      outFile: 'out/a.wasm',
      textFile: 'out/a.wat',
      exportStart: 'go',
    };
    const folder = scratchProject({
      'elsewhere/keep': '',
      [config]: JSON.stringify({ options: { bindings: 'esm' }, targets: { release } }),
      'my code.ts':
        'const set = new Set<i32>();\nexport function level(): i32 { set.add(1); return ASC_OPTIMIZE_LEVEL; }',
      'level.js': `export const level = () => ${level === 'ok' ? 2 : 3};`,
      // Keeps the bytes of every build that is run.
      'jobs.mjs': `import { appendFileSync } from 'node:fs';
        const { compile } = WebAssembly;
        WebAssembly.compile = (bytes) => (appendFileSync('keep', Buffer.from(bytes).toString('hex') + '\\n'), compile(bytes));
        export const level = (contender) => () => contender.level() + ${WORK};`,
    });
    const cwd = join(folder, 'elsewhere');
    const before = readdirSync(folder, { recursive: true });
    const [{ rows, advice }] = jobsOf(
      raceIn(cwd, '--json', '--as', '../my code.ts', '../level.js', '--jobs', '../jobs.mjs'),
    );
    expect([rows, readdirSync(folder, { recursive: true })]).toEqual([
      expect.arrayContaining(['level.js', 'my code.ts as wasm']),
      before,
    ]);
    run('sh', ['-c', `${ROOT}node_modules/.bin/${advice[1][1].trim()}`], { cwd });
    expect([readdirSync(folder).includes('out'), advice[1][2]]).toEqual([false, expect.not.stringContaining('go')]);
    expect(readFileSync(join(cwd, 'keep'), 'utf8').split('\n')).toContain(
      readFileSync(join(cwd, 'build/fastest.wasm'), 'hex'),
    );
  });

  it('loses the builds that only our flags break, and no others', () => {
    const source = `let kept = new Uint8Array(0);
      export function hungry(): i32 { for (let i = 0; i < 40; i++) kept = new Uint8Array(1 << 16); return 1 + kept[0]; }
      export function spoilt(): i32 { return ASC_RUNTIME === 1 ? 1 : 2; }
      let calls = 0;
      export function later(): i32 { return ++calls === 2 && ASC_RUNTIME === 1 ? 1 : 0; }
      export function warm(): i32 { return ++calls > 9 && ASC_RUNTIME === 1 ? 1 : 0; }`;
    const files = { 'a.as.ts': source, 'asconfig.json': '{ "options": { "maximumMemory": 32 } }' };
    const calls = ['hungry()', 'spoilt()', 'later()', 'warm()'].flatMap((call) => ['--call', slowly(call)]);
    const causes = [
      /out of memory at its cap of 2 MiB/,
      /gives 1 in result\[0\], where .* gives 2/,
      /gives 1 /,
      /once it is warm/,
    ];
    expect(jobs(files, 'a.as.ts', ...calls)).toMatchObject(
      causes.map((cause) => ({
        rows: expect.not.arrayContaining(rowsOf('a.as.ts', WASM_ROWS.slice(2))),
        comparisons: expect.arrayContaining([expect.objectContaining({ to: 'a.as.ts as wasm without bounds checks' })]),
        text: expect.stringMatching(new RegExp(`both flags is dropped: .*${cause.source}`)),
      })),
    );
  });

  it('has one line for builds that are the same bytes, and its start function is no job', () => {
    const files = {
      'a.as.ts':
        'let n = 0;\nn += 5000;\nexport function f(): i32 { let x = 1; for (let i = 0; i < n; i++) x = (3 * x) & 1023; return x; }',
      'asconfig.json': '{ "options": { "exportStart": "go" } }',
    };
    const [job, ...others] = jobs(files, 'a.as.ts');
    expect([others, job.notes[0], job.timings.map(({ label }) => label)]).toEqual([
      [],
      'The results are the same.',
      [
        undefined,
        'a.as.ts as wasm = without bounds checks',
        'a.as.ts as wasm collected between calls = with both flags',
      ],
    ]);
  });

  it('means the same as JavaScript, and gets what its bindings and its jobs supply', () => {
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
    const found = [
      ...jobs(files, 'a.as.ts', '--jobs', 'jobs.mjs'),
      ...jobs(files, 'pi.mjs', 'globals.as.ts', '--jobs', 'memory.mjs', '--call', slowly('pi()')),
    ];
    expect(found.map(({ notes, text }) => [notes[0], /wasm alone/.test(text)])).toEqual(
      Array(3).fill(['The results are the same.', false]),
    );
    expect(race(files, 'globals.as.ts')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/needs the import env.memory, a memory: .*--jobs/),
    });
  });

  it('is told of an overflow, with both values', () => {
    const files = {
      'a.as.ts': 'export const ID = idof<Int32Array>();\nexport function square(n: i32): i32 { return n * n; }',
    };
    const { status, stderr } = race(files, 'a.as.ts', '--call', 'square(65536)');
    expect([status, stderr]).toEqual([
      3,
      expect.stringMatching(/JavaScript gives 4294967296\n.*wasm gives 0\n.*overflow/s),
    ]);
  });

  it('may use SIMD in a file that it imports, and raw memory', () => {
    const files = {
      'sum.js': "export { total } from './simd';\nexport const at = (): usize => 0;",
      'simd.ts': 'export function total(at: usize): i32 { return i32x4.extract_lane(v128.load(at), 1); }',
      'jobs.mjs': `export function total({ memory, total }) {
        new Int32Array(memory.buffer, 16)[1] = 7;
        return () => total(16) + ${WORK};
      }`,
    };
    const { stdout } = race(files, '--as', 'sum.js', '--jobs', 'jobs.mjs');
    expect(stdout).toMatch(/as wasm .*cp sum.js sum.js.ts && asc .*--enable simd/s);
    expect(race(files, '--as', 'sum.js', '--call', 'at()').stderr).toContain('Write: export function at(');
  });

  it('is built by the compiler of its own project, which is named if it is too old', () => {
    const files = { 'a.as.ts': '', 'node_modules/assemblyscript/package.json': '{ "version": "0.19.23" }' };
    expect(race(files, 'a.as.ts')).toMatchObject({
      status: 4,
      stderr: expect.stringMatching(/0.19.23 in .* is too old.*race the .wasm/),
    });
  });
});

describe('JavaScript and wasm as they are', () => {
  it('get the imports of the module of jobs, and may be set up asynchronously', () => {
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
    const [all] = jobs(files, 'a.wasm', 'a.cjs', '--jobs', 'jobs.ts');
    expect(all).toMatchObject({ id: 'race-next', rows: ['a.cjs', 'a.wasm'], timings: [{}, { buildsOn: 'a.cjs' }] });
    expect(all.text).toMatch(/^The results are the same.\n[\w ]+: a.wasm .* a.cjs/);
    expect(jobs(files, 'a.cjs', 'glue.mjs', '--jobs', 'jobs.ts')[0].text).toMatch(/\n[\w ]+: glue.mjs .* a.cjs/);
    expect(race(files, 'a.wasm', 'a.cjs', '--call', 'next(1)').stderr).toContain('needs the import host.twice');
  });

  it('do not change one another', () => {
    const files = {
      'shared.mjs': 'export const seen = [];',
      'a.mjs':
        "import { seen } from './shared.mjs';\nseen.push(1);\nArray.prototype.sort = () => [];\nexport const f = () => '10,9';",
      'b.mjs': "import { seen } from './shared.mjs';\nexport const f = () => [9, 10, ...seen].sort().join();",
    };
    expect(jobs(files, 'a.mjs', 'b.mjs', '--call', slowly('f()'))[0].text).toMatch(
      /^The results are the same.\nThere is no wasm/,
    );
  });

  it('have their jobs in the order in which they are written', () => {
    const files = {
      'a.mjs': 'export const zebra = () => 1;\nexport function ant() { return 2; }\nexport const mole = () => 3;',
    };
    expect(jobs(files, 'a.mjs').map(({ id }) => id)).toEqual(['race-zebra', 'race-ant', 'race-mole']);
  });

  it('are raced at each size, where one that is unchecked or fails loses only its own verdict', () => {
    const files = {
      'a.wasm': WASM,
      'a.mjs': 'export const next = (n) => (n === 7 ? 0 : 2 * n + 1);',
      'jobs.mjs': `export const imports = { host: { twice: (n) => 2 * n } };
        export const job = ({ next }, size) => () => (size === 1 ? undefined : next(size) + ${WORK});`,
    };
    const cwd = scratchProject(files);
    const args = ['a.mjs', 'a.wasm', '--jobs', 'jobs.mjs', '--call', slowly('next(size)'), '--sizes', '1e3,7,1'];
    const { status, stdout, stderr } = raceIn(cwd, ...args, '--json', '--chart', 'chart.svg');
    const { sweeps } = JSON.parse(stdout);
    expect([status, stderr, sweeps.length]).toEqual([
      3,
      expect.stringContaining('at size 7: the results of job differ'),
      2,
    ]);
    expect(sweeps[0]).toMatchObject({
      id: 'race-job',
      points: [
        { size: 1, isUnchecked: true },
        { size: 7, timings: [] },
        { size: 1000, comparisons: { length: 1 } },
      ],
    });
    expect(readFileSync(join(cwd, 'chart.svg'), 'utf8')).toMatch(/^<svg.*race of job.*a.wasm/s);
  });

  it.each([
    ['nine times the work', 9, '1', 3, /new.mjs is over 5% slower than old.mjs/],
    ['a ninth of the work', 1 / 9, '1', 0, /new.mjs is not over 5% slower/],
    ['the same work, in three rounds', 1, '1', 1, /undecided whether.*--max-time/s],
    ['an unchecked job', 1 / 9, 'undefined', 1, /Unchecked/],
  ])('meet a gate with %s', (_, factor, result, status, message) => {
    const source = (times) =>
      `export function f() { for (let i = 0; i < ${9 * times}; i++) globalThis.kept = ${WORK}; return ${result}; }`;
    const gate = race(
      { 'old.mjs': source(1), 'new.mjs': source(factor) },
      'old.mjs',
      'new.mjs',
      '--fail-if-slower',
      '5',
    );
    expect(gate).toMatchObject({ status, stdout: expect.stringMatching(message) });
  });

  it('meet a gate in the order given, with AssemblyScript as its own build alone', () => {
    const files = { 'old.as.ts': 'export function f(): i32 { return 1; }', 'new.mjs': 'export const f = () => 1;' };
    const result = race(files, 'old.as.ts', 'new.mjs', '--call', slowly('f()'), '--fail-if-slower', '900', '--json');
    expect(jobsOf(result)[0].rows).toEqual(['old.as.ts as wasm', 'new.mjs']);
  });

  it('are filtered, saved, and compared as any other job', () => {
    const cwd = scratchProject({
      'a.mjs': `export const One = () => ${WORK}, two = () => 2, add = (a, b) => a + b;`,
      'b.ts': `export const One = (): number => ${WORK};`,
    });
    const saved = raceIn(cwd, 'a.mjs', 'b.ts', './b.ts', '--filter', 'one', '--json');
    expect([jobsOf(saved).map(({ id }) => id), saved.stderr]).toEqual([
      ['race-One'],
      expect.stringContaining("--call 'add(…)'"),
    ]);
    writeFileSync(join(cwd, 'saved.json'), saved.stdout);
    expect(node([BENCH, '--compare', 'saved.json'], { cwd }).stdout).toMatch(
      / {2}a.mjs .*█.*\n {2}→ b.ts .*The results are the same/s,
    );
    expect(node([BENCH, '--compare', 'saved.json', 'saved.json'], { cwd }).stdout).toMatch(
      / {2}b.ts +[\d.]+ .s +[\d.]+ .s/,
    );
    expect(raceIn(cwd, 'a.mjs', '--filter', 'one', '--baseline', 'saved.json', '--markdown').stdout).toMatch(
      /Against the baseline.*\| a.mjs \|.*× as fast: /s,
    );
  });

  it.each([
    [['a.mjs'], 2, /nothing to time.*--call 'f\(…\)' {2}with 1 argument.*--jobs/s],
    [['a.mjs', '--call', 'f('], 2, /no expression/],
    [['a.mjs', '--call', 'g()'], 3, /a.mjs gets no time for g\(\): .*g is not defined.\na.mjs exports f./],
    [['a.mjs', '--jobs', 'a.mjs'], 3, /must return the call to time/],
    [['a.mjs', '--jobs', 'empty.mjs'], 2, /nothing to time/],
    [['a.mjs', '--jobs', 'broken.mjs'], 1, /broken.mjs could not be loaded: .*export export/s],
    [['broken.mjs'], 1, /broken.mjs could not be loaded: .*export export/s],
    [['nowhere.mjs'], 1, /no such file/],
    [['.'], 1, /a folder/],
    [['--call', 'f(1)'], 2, /needs a file/],
    [['a.mjs', '--call', 'f(size)'], 3, /Give the sizes with --sizes/],
    [['a.mjs', '--sizes', '1,2'], 2, /--sizes needs a job/],
    [['a.mjs', '--chart', 'a.svg'], 2, /give --sizes/],
    [['a.mjs', '--sizes', '1', '--chart', 'a.mjs'], 2, /both a file to race and --chart/],
    [['a.mjs', '--tolerance', '-1'], 2, /not a number such as/],
    [['a.mjs', '--fail-if-slower', '5'], 2, /needs two files/],
    [['a.mjs', '--fail-if-slower', '5', '--baseline', 'a.json'], 2, /does not go with --baseline.*git worktree/s],
    [['a.mjs', '--on', 'node,/nowhere/firefox'], 4, /cannot find \/nowhere\/firefox/],
    [['a.mjs', '--on', 'lynx'], 2, /name one of node, bun/],
    [['a.mjs', '--layout', 'a.mjs'], 2, /--layout does not go with files/],
  ])('refuses %j', (args, status, message) => {
    const files = { 'a.mjs': 'export const f = (n) => n;', 'broken.mjs': 'export export', 'empty.mjs': '' };
    expect(race(files, ...args)).toMatchObject({ status, stderr: expect.stringMatching(message) });
  });
});
