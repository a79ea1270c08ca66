// No winner without proof that the rows did the same work.

import { describe, expect, it } from 'vitest';
import { jobs, jobsOf, race, WORK } from './races.js';

const both = (a, b, ...args) => race({ 'a.mjs': a, 'b.mjs': b }, 'a.mjs', 'b.mjs', ...args);
const returning = (value, before = '') =>
  `${before}\nexport const f = () => { const zero = ${WORK}; return ${value}; };`;

function expectUnchecked(job, why) {
  expect(job).toMatchObject({ isUnchecked: true, comparisons: [], timings: { length: expect.any(Number) } });
  expect(job.text).toMatch(why);
  expect(job.text).not.toMatch(/wins|loses|as fast|asc |results are the same/);
}

describe('a job is unchecked', () => {
  it.each([
    ['nothing returned', returning('undefined'), returning('undefined'), /returns nothing/],
    ['private fields', ...[1, 2].map((n) => returning('new P()', `class P { #n = ${n}; }`)), /hidden state/],
    ['a promise inside', ...[1, 2].map((n) => returning(`{ sum: Promise.resolve(${n}) }`)), /a promise/],
    [
      'a time beside equal sums',
      ...Array(2).fill(returning('{ sum: 1, ms: performance.now() }')),
      /another value in result.ms in every run/,
    ],
    [
      'a cached answer',
      returning('1 + zero'),
      'const known = new Map([[1, 1]]);\nexport const f = () => known.get(1);',
      /b.mjs takes under 30 ns/,
    ],
    ['results that all move on later', ...Array(2).fill(returning('++calls > 9', 'let calls = 0;')), /steady at first/],
  ])('with %s', (_, a, b, why) => {
    expectUnchecked(jobsOf(both(a, b, '--json'))[0], why);
  });

  it('with one row', () => {
    expectUnchecked(jobs({ 'a.mjs': returning('1') }, 'a.mjs')[0], /no other result/);
  });

  it('where only one contender changes its input, and not once each call has a copy', () => {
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
    const [set, part, ...fair] = jobs(files, 'a.mjs', 'b.mjs', '--jobs', 'jobs.mjs');
    expectUnchecked(set, /later calls of b.mjs get other data.*new Set\(input\)/);
    expectUnchecked(part, /contender.sort\(input.slice\(\)\)/);
    expect(fair.map(({ id, notes }) => [id, notes[0]])).toEqual(
      ['copied', 'refilled'].map((name) => [`race-${name}`, 'The results are the same.']),
    );
  });

  it('where JavaScript works in place and the wasm does nothing', () => {
    const files = {
      'a.mjs': 'export function blur(a) { for (let i = 1; i < a.length; i++) a[i] = (a[i] + a[i - 1]) >> 1; }',
      'a.as.ts': 'export function blur(a: Uint8Array): void {}',
    };
    expectUnchecked(jobs(files, 'a.mjs', 'a.as.ts', '--call', 'blur(new Uint8Array(9999))')[0], /returns nothing/);
  });
});

it('compares a simulation that moves on alike, in its own state or in its argument', () => {
  const source = `let n = 0;\nexport const f = () => ++n + ${WORK}, g = (a) => ++a[0] + ${WORK};`;
  const files = { 'a.mjs': source, 'b.mjs': source, 'jobs.mjs': 'export const g = (c, _, a = [0]) => () => c.g(a);' };
  expect(jobs(files, 'a.mjs', 'b.mjs', '--jobs', 'jobs.mjs', '--call', 'f()')).toMatchObject(
    Array(2).fill({ comparisons: { length: 1 } }),
  );
});

describe('a job fails', () => {
  it.each([
    [
      'on a second call',
      returning('7'),
      returning('calls++ ? 0 : 7', 'let calls = 0;'),
      /at call 2.*a.mjs gives 7\n.*b.mjs gives 0\n.*b.mjs keeps state/s,
    ],
    [
      'once it is warm',
      returning('7'),
      returning('++calls > 9 ? 0 : 7', 'let calls = 0;'),
      /b.mjs gives 7 in its first calls, and 0 once it is warm/,
    ],
    [
      'beside a field that varies',
      ...[1, 2].map((n) => returning(`{ ms: performance.now(), sum: ${n} }`)),
      /differ in result.sum/,
    ],
    [
      'beside an item that varies',
      ...[1, 2].map((n) => returning(`[performance.now(), ${n}]`)),
      /differ in result\[1\]/,
    ],
    ['with no cause about wasm', returning('[1, 2]'), returning('[1, 9]'), /1 of 2 values differs, by 7.\n$/],
    [
      'for a file that ends while it is timed',
      returning('7'),
      returning('++calls > 9 ? process.exit(5) : 7', 'let calls = 0;'),
      /b.mjs gets no time.*status 5/,
    ],
    ['for a file that hangs', returning('7'), 'export function f() { for (;;); }', /no answer in 2 s.*--timeout/s],
  ])('%s', (_, a, b, message) => {
    expect(both(a, b, '--timeout', '2')).toMatchObject({ status: 3, stderr: expect.stringMatching(message) });
  });

  it('for a file that lacks the function, and stops no other job', () => {
    const other = `export const g = () => ${WORK};`;
    const result = both(
      `export const summ = () => 1;${other}`,
      `export const sum = () => 1;${other}`,
      '--call',
      'sum()',
      '--call',
      'g()',
      '--json',
    );
    expect(result.stderr).toMatch(/a.mjs gets no time for sum\(\).*a.mjs exports g, summ.*a job that picks/s);
    expect(jobsOf(result, 3)).toMatchObject([{ rows: [], failure: expect.any(String) }, { rows: ['a.mjs', 'b.mjs'] }]);
  });

  it('where the plain build traps, though the others would run', () => {
    const source = `export function pairs(n: i32): i32 {
      const a = new Int32Array(n); let same = 0;
      for (let i = 0; i < n; i++) if (a[i] == a[i + 1]) same++;
      return same;
    }`;
    const result = race({ 'pairs.as.ts': source }, 'pairs.as.ts', '--call', 'pairs(10000)', '--json');
    expect([jobsOf(result, 3)[0].rows, result.stderr]).toEqual([
      [],
      expect.stringMatching(/as wasm gets no time.*Index out of range/),
    ]);
  });
});

it('times a port that is within --tolerance, and says so', () => {
  const [a, b] = [120, 121].map((pixel) => returning(`Uint8Array.of(0, ${pixel})`));
  expect(both(a, b)).toMatchObject({ status: 3, stderr: expect.stringContaining('--tolerance 1') });
  expect(jobsOf(both(a, b, '--tolerance', '1', '--json'))[0].text).toMatch(
    /^The results agree within 1, though not exactly: 120 and 121/,
  );
});
