// Whole races, through the command.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { BENCH, node, scratchFolder, scratchProject } from '../support/process.js';
import { jobs, jobsOf, race, raceIn, WASM, WORK } from './races.js';

const slowly = (call) => `[${call}, ${WORK}]`;

it('runs JavaScript as it is, in a fresh process for each row and round, and leaves no temporary file', () => {
  const source = `import { appendFileSync } from 'node:fs';
    appendFileSync('loads', process.pid + ' ' + import.meta.url.replace(/.*\\//, '') + '\\n');
    export const f = () => ${WORK};`;
  const [cwd, TMPDIR] = [scratchProject({ 'a.mjs': source, 'b.mjs': source, 'c.ts': 'throw 1;' }), scratchFolder()];
  const bench = (...files) => node([BENCH, '--quick', ...files], { cwd, env: { ...process.env, TMPDIR } });
  const { stdout } = bench('a.mjs', 'b.mjs');
  const loads = readFileSync(join(cwd, 'loads'), 'utf8').trim().split('\n');
  // For each file: its exports, its samples, and three rounds.
  expect([stdout.includes('bundled'), loads.length, new Set(loads.map(Number.parseFloat)).size]).toEqual([
    false,
    10,
    10,
  ]);
  expect([bench('c.ts').status, readdirSync(TMPDIR)]).toEqual([1, []]);
});

it('measures what the bindings copy, and the garbage of a call', () => {
  const source = `export function doubled(values: Int32Array): StaticArray<i32> {
    const result = new StaticArray<i32>(values.length + 1);
    for (let at = 0; at < values.length; at++) result[at] = 2 * values[at];
    return result;
  }`;
  const [{ text }] = jobs({ 'a.as.ts': source }, 'a.as.ts', '--call', 'doubled(new Int32Array(1000).fill(2))');
  expect(text).toMatch(/Copying arguments and results takes about \d+%.* 8.0\d kB of garbage in 3 objects; 4.01 kB/);
});

it('races at each size, where one that is unchecked or fails loses only its own verdict', () => {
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

it('filters, saves and compares a race like any other job', () => {
  const cwd = scratchProject({
    'a.mjs': `export const One = () => ${WORK}, two = () => 2, add = (a, b) => a + b;`,
    'b.ts': `export const One = (): number => ${WORK};`,
  });
  const saved = raceIn(cwd, 'a.mjs', 'b.ts', './b.ts', '--filter', 'one', '--json');
  expect([jobsOf(saved).map(({ id }) => id), saved.stderr]).toEqual([
    ['race-One'],
    expect.stringContaining('--call "add(…)"'),
  ]);
  writeFileSync(join(cwd, 'saved.json'), saved.stdout);
  expect(node([BENCH, '--compare', 'saved.json'], { cwd }).stdout).toMatch(
    /load +first call +warm.*\n {2}a.mjs +([\d.]+ .s +){3}█.*\n {2}→ b.ts .*The results are the same/s,
  );
  expect(node([BENCH, '--compare', 'saved.json', 'saved.json'], { cwd }).stdout).toMatch(
    / {2}b.ts +[\d.]+ .s +[\d.]+ .s/,
  );
  expect(raceIn(cwd, 'a.mjs', '--filter', 'one', '--baseline', 'saved.json', '--markdown').stdout).toMatch(
    /Against the baseline.*\| a.mjs \|.*× as fast: /s,
  );
});

it.each([
  [['--sizes', '1', '--chart', 'a.mjs'], 2, /both a file to race and --chart/],
  [['--tolerance', '-1'], 2, /not a number such as/],
  [['--on', 'node,/nowhere/firefox'], 4, /cannot find \/nowhere\/firefox/],
  [['--on', 'lynx'], 2, /name one of node, bun/],
])('refuses %j before it starts', (args, status, message) => {
  expect(race({ 'a.mjs': '' }, 'a.mjs', ...args)).toMatchObject({ status, stderr: expect.stringMatching(message) });
});
