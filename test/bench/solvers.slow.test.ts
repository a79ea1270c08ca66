import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { BENCH, node, scratchFile } from '../support/process.js';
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

it('finds a fault that the given input does not show, and makes its input small', () => {
  const path = solver(`export const part1 = (text) => BigInt(deepgrid.solveBugs(text).part1 + (text[0] === '#'));`);
  const { status, stdout } = race('bugs', [path]);
  expect(status).toBe(3);
  expect(stdout).toMatch(/\n#\.{4}\n(\.{5}\n){4}\nmine.mjs gives (\d+)\nThe right answer is (?!\2)\d+\n/);
});

it('says which mistake would explain a wrong answer', () => {
  const path = solver('export const part2 = (text) => deepgrid.evolve(deepgrid.parseLayout(text), 199).bugs;');
  expect(race('bugs', [path]).stdout).toContain('a minute too few: 199');
});

it('shows a wrong fractal solver only the rules that it needs', () => {
  const { status, stdout } = race('fractal', [solver('exports.part1 = () => 7;', 'mine.cjs')]);
  expect([status, stdout]).toEqual([3, expect.stringContaining('mine.cjs gives 7\nThe right answer is 134')]);
  expect(stdout.match(/=>/g).length).toBeLessThan(14);
});

it.each([
  ['throws', `export function part1() { throw new RangeError('oops'); }`, 3, /RangeError: oops, at .*mine.mjs:2/],
  ['gives no number', 'export const part1 = () => [1];', 3, /gives an Array of length 1/],
  ['loops for ever', 'export function part2() { for (;;); }', 3, /mine.mjs, in part2 on the given input, hangs/],
  ['never settles', 'export const part1 = () => new Promise(() => {});', 3, /hangs/],
  ['exits', 'export const part1 = () => process.exit(0);', 3, /gave no answer/],
  ['has no parts', 'export const solve = 1;', 1, /exports no function/],
  ['does not parse', 'export export', 1, /could not be loaded: SyntaxError/],
])('says so when a solver %s', (_, code, status, message) => {
  const result = race('bugs', [solver(code)], '--timeout', String(message.source.includes('hangs') ? 3 : 60));
  expect([result.status, result.stdout + result.stderr]).toEqual([status, expect.stringMatching(message)]);
});
