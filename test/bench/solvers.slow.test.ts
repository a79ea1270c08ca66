import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { BENCH, node, scratchFile, scratchProject } from '../support/process.js';
import { ROOT } from '../support/samples.js';

const IMPORT = `import * as deepgrid from '${pathToFileURL(`${ROOT}dist/index.js`)}';\n`;

const race = (puzzle, paths, ...flags) =>
  node([BENCH, '--quick', '--puzzle', puzzle, ...paths.flatMap((path) => ['--solver', path]), ...flags]);
const solver = (code, name = 'mine.mjs') => scratchFile(name, name.endsWith('.mjs') ? IMPORT + code : code);

it('gives each of the examples a row, with its first call, in the parts that it has', () => {
  const { jobs } = JSON.parse(
    race('bugs', ['examples/solvers/bugs.js', 'examples/solvers/bugs-wasm.js'], '--json').stdout,
  );
  const names = ['reference', 'twin', 'wasm', 'bugs.js', 'bugs-wasm.js'];
  expect(jobs.map(({ timings }) => timings.map(({ contender }) => contender))).toEqual([names, names.slice(0, -1)]);
  expect(jobs[0].comparisons).toContainEqual(expect.objectContaining({ of: 'bugs.js', to: 'bugs-wasm.js' }));
  expect(jobs.flatMap(({ timings }) => timings).every(({ firstCall, median }) => firstCall > 0 && median > 0)).toBe(
    true,
  );
});

it('takes a solver that is asynchronous, answers in digits and prints', () => {
  const path = solver(`export async function part2(text) {
    console.log('hello');
    return String(deepgrid.countLit(deepgrid.parseRulebook(text), 18));
  }
  process.stdout.write('no line break');`);
  const { jobs } = JSON.parse(race('fractal', [path], '--json').stdout);
  expect(jobs).toMatchObject([
    { id: 'solver-fractal-2', timings: [{}, {}, {}, { contender: 'mine.mjs', role: 'rival' }] },
  ]);
});

it('finds a fault that the given input does not show, and gives its input and both answers', () => {
  const path = solver(`export const part1 = (text) => BigInt(deepgrid.solveBugs(text).part1 + (text[0] === '#'));`);
  const { status, stdout } = race('bugs', [path]);
  expect(status).toBe(3);
  expect(stdout).toMatch(/\n {2}#.{4}\n( {2}.{5}\n){4}mine.mjs gives (\d+)\nThe right answer is (?!\2)\d+\n/);
});

it('says which mistake would explain a wrong answer', () => {
  const path = solver('export const part2 = (text) => deepgrid.evolve(deepgrid.parseLayout(text), 199).bugs;');
  expect(race('bugs', [path]).stdout).toContain('a minute too few: 199');
});

it('still times the other part of a solver that is wrong in one, and blames no second argument', () => {
  const path = solver('export const part1 = (text, log) => 7, part2 = (text) => deepgrid.solveFractal(text).part2;');
  const { status, stdout, stderr } = race('fractal', [path], '--json');
  const [, right] = JSON.parse(stdout).jobs;
  expect(stdout).not.toContain('=>');
  expect([status, right.timings.length, stderr]).toEqual([
    3,
    4,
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

it.each([
  ['throws', `export function part1() { throw new RangeError('oops'); }`, 3, /RangeError: oops, at .*mine.mjs:2/],
  ['gives no number', 'export const part1 = () => [1];', 3, /gives an Array of length 1/],
  [
    'loops for ever',
    'export function part2() { for (;;); }',
    3,
    /mine.mjs gave no answer in 3 s.*in part2 on the given input.*only slow/s,
  ],
  ['never settles', 'export const part1 = () => new Promise(() => {});', 3, /gave no answer in 3 s/],
  [
    'prints for ever',
    `export function part1() { for (;;) process.stdout.write('x'.repeat(1e6)); }`,
    3,
    /no answer in 3 s/,
  ],
  ['exits', 'export const part1 = () => process.exit(0);', 3, /gave no answer/],
  [
    'has no parts',
    'export const solve = () => 1;',
    1,
    /exports no function part1.*exports solve.*--command "node .*mine.mjs"/s,
  ],
  [
    'throws while it loads',
    "throw new Error('no input');",
    1,
    /could not be loaded: Error: no input.*--command "node /s,
  ],
  ['hangs while it loads', 'for (;;);', 3, /could not be loaded: it gave no answer in 3 s.*--command "node /s],
  ['ignores its text', 'export const part1 = () => 2129920;', 3, /gives 2129920\nThe right answer is/],
  [
    'keeps the layouts that it has seen',
    `const seen = new Set();
    export function part1(text) {
      let layout = deepgrid.parseLayout(text);
      for (; !seen.has(layout); layout = deepgrid.step(layout)) seen.add(layout);
      return layout;
    }`,
    3,
    /right on its first call only/,
  ],
  ['does not parse', 'export export', 1, /could not be loaded: .*export export/s],
])('says so when a solver %s', (_, code, status, message) => {
  const result = race('bugs', [solver(code)], '--timeout', String(message.source.includes('in 3 s') ? 3 : 60));
  expect([result.status, result.stdout + result.stderr]).toEqual([status, expect.stringMatching(message)]);
});

it('runs TypeScript, with what it imports', () => {
  const path = solver(
    "import { answer } from './other';\nexport const part1 = (text: string): number => answer(text);",
    'mine.ts',
  );
  writeFileSync(
    join(dirname(path), 'other.ts'),
    `${IMPORT}export const answer = (text: string) => deepgrid.solveBugs(text).part1;`,
  );
  expect(race('bugs', [path])).toMatchObject({ status: 0, stdout: expect.stringContaining('  mine.ts ') });
});

it.each([
  ["!text.endsWith('\\n')", 'without its last line break'],
  ["text.includes('\\r\\n')", 'with CRLF line ends'],
  ["text.replace(/\\s/g, '')[12] !== '#'", 'only when a bug starts in the centre'],
])('times a solver that is right only if %s, and says so', (condition, note) => {
  const { status, stdout } = race('bugs', [
    solver(`export const part1 = (text) => ${condition} ? deepgrid.solveBugs(text).part1 : 1;`),
  ]);
  expect([status, stdout]).toEqual([0, expect.stringContaining(note)]);
});

it.each([
  ['return 7', 'mine.mjs gives 7'],
  ["throw new Error('oops')", 'mine.mjs fails with Error: oops'],
])('reports a solver that does `%s` once it is timed', (fault, outcome) => {
  const path = solver(`let last;
  export function part1(text) {
    if (text === last) ${fault};
    last = text;
    return deepgrid.solveBugs(text).part1;
  }`);
  const { status, stdout, stderr } = race('bugs', [path]);
  expect([status, stdout + stderr]).toEqual([3, expect.stringMatching(new RegExp(`${outcome}.*first call only`, 's'))]);
});

it('names a lack of memory', () => {
  const path = solver('export function part1() { for (const all = []; ; ) all.push({ all }); }');
  const { status, stderr } = node(['--max-old-space-size=64', BENCH, '--puzzle', 'bugs', '--solver', path]);
  expect([status, stderr]).toEqual([3, expect.stringMatching(/^.*ran out of memory, in part1 on the given input.\n$/)]);
});

it('times a solver that keeps its answers, with a warning and no comparison', () => {
  const slow =
    "const solve = (text) => deepgrid.evolve(deepgrid.parseLayout(text), 200, { engine: 'reference' }).bugs;";
  const keeper = solver(`${slow} const known = {}; export const part2 = (text) => (known[text] ??= solve(text));`);
  const { status, stdout } = race('bugs', [keeper, solver(`${slow} export const part2 = solve;`, 'fair.mjs')]);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/\n {2}mine.mjs .*%\n {2}fair.mjs .*% .* as deepgrid’s wasm/),
  ]);
  expect(stdout.match(/\S+(?= seems to keep)/g)).toEqual(['mine.mjs']);
});

it('checks only the part that is asked for, and a file only once', () => {
  const path = solver('export const part1 = (text) => deepgrid.solveBugs(text).part1, part2 = () => { for (;;); };');
  const { stdout } = race('bugs', [path, `${dirname(path)}/./mine.mjs`], '--filter', 'bugs-1', '--json');
  expect(JSON.parse(stdout).jobs).toMatchObject([{ id: 'solver-bugs-1', timings: { length: 4 } }]);
});

it('is not upset by what the runtime prints', () => {
  const path = solver('export const part1 = (text) => deepgrid.solveBugs(text).part1;');
  const { status, stdout } = node(['--trace-gc', BENCH, '--quick', '--puzzle', 'bugs', '--solver', path]);
  expect([status, stdout]).toEqual([0, expect.stringContaining('  mine.mjs ')]);
});

it('passes the flags of the runtime on, and saves them', () => {
  const path = solver(
    `export const part1 = (text) => process.execArgv.includes('--no-liftoff') && deepgrid.solveBugs(text).part1;`,
  );
  const { stdout } = node(['--no-liftoff', BENCH, '--quick', '--json', '--puzzle', 'bugs', '--solver', path]);
  expect(JSON.parse(stdout).runtime.flags).toEqual(['--no-liftoff']);
});

describe('a source in AssemblyScript', () => {
  const example = readFileSync(`${ROOT}examples/solvers/bugs.as.ts`, 'utf8').replace(
    'export function part2',
    'function part2',
  );
  const raceSource = (code) => race('bugs', [solver(code, 'mine.as.ts')]);

  it.each(['bugs', 'fractal'])('gets a row for each build, and the command of the fastest: %s', (puzzle) => {
    const { jobs } = JSON.parse(race(puzzle, [`examples/solvers/${puzzle}.as.ts`], '--json', '--filter', '1').stdout);
    expect(jobs[0].timings.slice(3).map(({ contender }) => contender)).toEqual(
      ['JavaScript', 'wasm', 'wasm with the faster flags'].map((build) => `${puzzle}.as.ts as ${build}`),
    );
    expect(jobs[0].advice[0][1]).toContain(`asc examples/solvers/${puzzle}.as.ts -O3 `);
  });

  it('is told which build is wrong, and why builds differ', () => {
    const { status, stdout } = raceSource(example.replace('i32(cell / 5)', 'cell / 5'));
    expect(status).toBe(3);
    expect(stdout).toMatch(/\nmine.as.ts as JavaScript fails part1.*as wasm is right.*keeps its fraction/s);
  });

  it('is told that it is right as JavaScript, if only the wasm never ends', () => {
    const path = solver(
      example.replace('const seen =', 'for (let at: u32 = 1; at >= 0; at--) parse(text);\n  const seen ='),
      'mine.as.ts',
    );
    const { status, stderr } = race('bugs', [path], '--timeout', '3');
    expect([status, stderr]).toEqual([
      3,
      expect.stringMatching(/as wasm gave no answer.*as JavaScript is right.*unsigned/s),
    ]);
  });

  it('gets the message of the compiler', () => {
    const { status, stderr } = raceSource('export function part1(text: string): i32 { return nothing; }');
    expect([status, stderr]).toEqual([1, expect.stringMatching(/does not compile:.*Cannot find name 'nothing'/s)]);
  });

  it('is timed as wasm alone if it uses what JavaScript lacks', () => {
    const { stdout } = raceSource(example.replace('const seen =', 'memory.size();\n  const seen ='));
    expect(stdout).toMatch(/as wasm with the faster flags .*wasm alone.*memory\sis\snot\sdefined/s);
    expect(stdout).not.toContain('as JavaScript');
  });

  it('may print, use i32.parse and a StaticArray, and answer with a string', () => {
    const source = `${example.replace('export function part1', 'function first')}
      export function part1(text: string): string {
        console.error('solving');
        const answers = new StaticArray<i32>(1);
        answers[0] += i32.parse(first(text).toString());
        return answers[0].toString();
      }`;
    expect(raceSource(source).stdout).toMatch(/as JavaScript .*\n.* as wasm .*\n.* as wasm with the faster flags /);
  });

  it('is told that a constant is no function export', () => {
    const { status, stderr } = raceSource('export const part1 = (text: string): i32 => text.length;');
    expect([status, stderr]).toEqual([1, expect.stringContaining('Write: export function part1(')]);
  });

  it('loses only the build that our flags break, and ignores asconfig.json', () => {
    const garbage = 'for (let i = 0; i < 70; i++) kept = new Uint8Array(1 << 24);';
    const source = example.replace('const seen =', `if (ASC_RUNTIME === 1) ${garbage}\n  const seen =`);
    const path = solver(`let kept = new Uint8Array(0);\n${source}`, 'mine.as.ts');
    writeFileSync(join(dirname(path), 'asconfig.json'), '{ "options": { "runtime": "minimal" } }');
    const { status, stdout } = race('bugs', [path], '--json');
    const [{ timings, notes }] = JSON.parse(stdout).jobs;
    expect([status, timings.at(-1).contender]).toEqual([0, 'mine.as.ts as wasm']);
    expect(notes.at(-1)).toMatch(/faster flags is dropped: .*out of memory at its cap of 1024 MiB/);
  });

  it('may have hints for the compiler', () => {
    expect(raceSource(example.replace('function bugAt', '@inline\nfunction bugAt')).stdout).toContain('as JavaScript');
  });
});
