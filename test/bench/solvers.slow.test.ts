import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { BENCH, node, scratchProject } from '../support/process.js';
import { ROOT } from '../support/samples.js';
import { check, jobsOf, raceIn, saying, timeBriefly } from './races.js';

const IMPORT = `import * as deepgrid from '${pathToFileURL(`${ROOT}dist/index.js`)}';\n`;
const RIGHT = saying(/^Each solver is right on the given input/);

const solve = (code, flags = {}, name = 'mine.mjs') =>
  check({ [name]: name.endsWith('.mjs') ? IMPORT + code : code }, { puzzle: 'bugs', solver: [name], ...flags });

describe('through the command', () => {
  it('gives each of the examples a row, with its first call, in the part that is asked for', () => {
    const solvers = ['bugs.js', 'bugs-wasm.js', 'bugs.as.ts', './bugs.js'].flatMap((name) => [
      '--solver',
      `examples/solvers/${name}`,
    ]);
    const [job, ...others] = jobsOf(raceIn(ROOT, '--puzzle', 'bugs', ...solvers, '--filter', 'bugs-1', '--json'));
    const builds = ['JavaScript', 'wasm', 'wasm with the faster flags'].map((build) => `bugs.as.ts as ${build}`);
    expect([job.id, job.rows, others]).toEqual([
      'solver-bugs-1',
      ['reference', 'twin', 'wasm', 'bugs.js', 'bugs-wasm.js', ...builds],
      [],
    ]);
    expect(job.comparisons).toContainEqual(expect.objectContaining({ of: 'bugs.js', to: 'bugs-wasm.js' }));
    expect(job.timings.every(({ firstCall, median }) => firstCall > 0 && median > 0)).toBe(true);
    expect([job.timings[3].role, job.text]).toEqual([
      'rival',
      expect.stringContaining('asc examples/solvers/bugs.as.ts -O3 '),
    ]);
  });

  it('times the other part of a solver that is wrong in one, with the flags of the runtime, whatever that prints', () => {
    const code = `export const part1 = (text, log) => 7;
      export const part2 = (text) => process.execArgv.includes('--no-liftoff') && deepgrid.solveFractal(text).part2;`;
    const args = [
      '--no-liftoff',
      '--trace-gc',
      BENCH,
      '--quick',
      '--json',
      '--puzzle',
      'fractal',
      '--solver',
      'mine.mjs',
    ];
    const { status, stdout, stderr } = node(args, { cwd: scratchProject({ 'mine.mjs': IMPORT + code }) });
    const { jobs, runtime } = JSON.parse(stdout.replace(/^\[\d+:0x.*\n/gm, ''));
    expect(stdout).not.toContain('=>');
    expect([status, jobs[1].timings.length, runtime.flags, stderr]).toEqual([
      3,
      4,
      ['--no-liftoff', '--trace-gc'],
      expect.stringMatching(/^(?!.*argument).*mine.mjs gives 7\nThe right answer is 134/s),
    ]);
  });

  it('never runs two copies of a solver at once, and puts back the input file that it writes over', () => {
    const original = '# mine\r\n....#\r\n#..#.\r\n#..##\r\n..#..\r\n#....';
    const cwd = scratchProject({
      'input.txt': original,
      'mine.mjs': `${IMPORT}import { mkdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
      export function part1(text) {
        mkdirSync('only-one');
        writeFileSync('input.txt', text);
        const { part1 } = deepgrid.solveBugs(readFileSync('input.txt', 'utf8'));
        rmdirSync('only-one');
        return part1;
      }`,
    });
    const { status, stderr } = node(
      [BENCH, '--quick', '--puzzle', 'bugs', '--solver', 'mine.mjs', '--layout', 'input.txt'],
      { cwd },
    );
    expect([status, stderr, readFileSync(join(cwd, 'input.txt'), 'utf8')]).toEqual([
      0,
      expect.stringContaining('put back'),
      original,
    ]);
  });

  it('names a lack of memory', () => {
    const cwd = scratchProject({
      'mine.mjs': 'export function part1() { for (const all = []; ; ) all.push({ all }); }',
    });
    const { status, stdout } = node(['--max-old-space-size=64', BENCH, '--puzzle', 'bugs', '--solver', 'mine.mjs'], {
      cwd,
    });
    expect([status, stdout]).toEqual([3, expect.stringContaining('mine.mjs ran out of memory')]);
  });
});

it('takes a solver that is asynchronous, answers in digits and prints, and one in TypeScript', async () => {
  const files = {
    'a.mjs': `${IMPORT}export async function part2(text) {
        console.log('hello');
        return String(deepgrid.countLit(deepgrid.parseRulebook(text), 18));
      }
      process.stdout.write('no line break');`,
    'b.ts': "import { answer } from './other';\nexport const part2 = (text: string): bigint => answer(text);",
    'other.ts': `${IMPORT}export const answer = (text: string) => BigInt(deepgrid.solveFractal(text).part2);`,
  };
  expect(await check(files, { puzzle: 'fractal', solver: ['a.mjs', 'b.ts'] })).toMatchObject([
    { ...RIGHT, name: 'part2', rows: ['a.mjs', 'b.ts'] },
  ]);
});

it.each([
  ['throws', `export function part1() { throw new RangeError('oops'); }`, 3, /RangeError: oops, at .*mine.mjs:2/],
  ['loops for ever', 'export function part2() { for (;;); }', 3, /fails part2 on.*gave no answer in 1 s.*only slow/s],
  ['never settles', 'export const part1 = () => new Promise(() => {});', 3, /gave no answer in 1 s/],
  [
    'prints for ever',
    `export function part1() { for (;;) process.stdout.write('x'.repeat(1e6)); }`,
    3,
    /no answer in 1 s/,
  ],
  ['exits', 'export const part1 = () => process.exit(0);', 3, /gave no answer/],
  [
    'has no parts',
    'export const solve = () => 1;',
    1,
    /exports no function part1.*exports solve.*--command "node mine.mjs"/s,
  ],
  [
    'throws while it loads',
    "throw new Error('no input');",
    1,
    /could not be loaded: Error: no input.*--command "node /s,
  ],
  ['hangs while it loads', 'for (;;);', 3, /could not be loaded: it gave no answer in 1 s.*--command "node /s],
  [
    'is wrong on another input',
    `export const part1 = (text) => deepgrid.solveBugs(text).part1 + (text[0] === '#');`,
    3,
    /input:\n {2}#/,
  ],
  [
    'keeps the layouts that it has seen',
    `const seen = new Set();
    export function part1(text) {
      let layout = deepgrid.parseLayout(text);
      for (; !seen.has(layout); layout = deepgrid.step(layout)) seen.add(layout);
      return layout;
    }`,
    3,
    /right on this input in a fresh process/,
  ],
  ...[
    ["!text.endsWith('\\n')", /without a final newline/],
    ["text.includes('\\r\\n')", /with CRLF line endings/],
    ["text.replace(/\\s/g, '')[12] !== '#'", /only when a bug starts in the centre/],
  ].map(([condition, note]) => [
    `is right only if ${condition}`,
    `export const part1 = (text) => ${condition} ? deepgrid.solveBugs(text).part1 : 1;`,
    0,
    note,
  ]),
])('says so when a solver %s', async (_, code, status, message) => {
  // A solver that is to hang needs no library, whose loading could outlast the short timeout on a busy machine.
  const found = message.source.includes('in 1 s') ? solve(code, { timeout: 1 }, 'mine.js') : solve(code);
  expect(await found).toMatchObject([saying(message, status)]);
});

it('reports a solver that goes wrong once it is timed', async () => {
  const code = `${IMPORT}let last;
    export const part1 = (text) => (text === last ? 7 : deepgrid.solveBugs((last = text)).part1);`;
  expect(await timeBriefly({ 'mine.mjs': code }, { puzzle: 'bugs', solver: ['mine.mjs'] })).toMatchObject([
    saying(/gives 2129920 in its first call, and 7 once it is warm.*keeps state/s, 3),
  ]);
});

it('finds the solver that caches its answers, and warns of it', async () => {
  const slow = `${IMPORT}const solve = (text) => deepgrid.evolve(deepgrid.parseLayout(text), 200, { engine: 'reference' }).bugs;`;
  const files = {
    'keeper.mjs': `${slow} const known = {}; export const part2 = (text) => (known[text] ??= solve(text));`,
    'fair.mjs': `${slow} export const part2 = solve;`,
  };
  const [{ text }] = await timeBriefly(files, { puzzle: 'bugs', solver: Object.keys(files) });
  expect(text.match(/\S+(?= seems to cache)/g)).toEqual(['keeper.mjs']);
});

describe('a source in AssemblyScript', () => {
  const example = readFileSync(`${ROOT}examples/solvers/bugs.as.ts`, 'utf8').replace(
    'export function part2',
    'function part2',
  );

  it('is right as the example for the fractal', async () => {
    expect(await check(ROOT, { puzzle: 'fractal', solver: ['examples/solvers/fractal.as.ts'] })).toMatchObject(
      Array(2).fill({ ...RIGHT, rows: { length: 3 } }),
    );
  });

  it('is one under assembly/ too, and may print, use hints, i32.parse and a StaticArray, and answer with a string', async () => {
    const source = `${example.replace('export function part1', '@inline\nfunction first')}
      export function part1(text: string): string {
        console.error('solving');
        const answers = new StaticArray<i32>(1);
        answers[0] += i32.parse(first(text).toString());
        return answers[0].toString();
      }`;
    expect(await solve(source, {}, 'assembly/index.ts')).toMatchObject([{ ...RIGHT, rows: { length: 3 } }]);
  });

  it('is told that a constant is no function export', async () => {
    expect(await solve('export const part1 = (text: string): i32 => text.length;', {}, 'mine.as.ts')).toMatchObject([
      saying(/Write: export function part1\(/, 1),
    ]);
  });

  it('loses only the build that our flags break, and ignores asconfig.json', async () => {
    const garbage = 'for (let i = 0; i < 70; i++) kept = new Uint8Array(1 << 24);';
    const files = {
      'mine.as.ts': `let kept = new Uint8Array(0);\n${example.replace('const seen =', `if (ASC_RUNTIME === 1) ${garbage}\n  const seen =`)}`,
      'asconfig.json': '{ "options": { "runtime": "minimal" } }',
    };
    const [{ rows, text }] = await check(files, { puzzle: 'bugs', solver: ['mine.as.ts'] });
    expect([rows.at(-1), text]).toEqual([
      'mine.as.ts as wasm',
      expect.stringMatching(/faster flags is left out: .*out of memory at its cap of 1024 MiB/),
    ]);
  });
});
