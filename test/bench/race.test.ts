// The parts of a race that need no process. race.slow.test.ts runs whole ones.

import * as utils from 'rolldown/utils';
import { describe, expect, it } from 'vitest';
import { aboutGaps, causesFor } from '../../bench/race/advice.js';
import { aboutFlags, aboutWinner, sectionFor } from '../../bench/race/explain.js';
import { buildToUse } from '../../bench/race/flags.js';
import { asJavaScript, withoutHints } from '../../bench/race/portable.js';
import { differencesOf, firstDifference, hiddenIn, isEmpty, plainCopy, toleranceOf } from '../../bench/race/values.js';
import { read } from '../support/manual.js';
import { jobOf, timing } from './rows.js';

class Point {
  x = 1;
  twice() {
    return 2 * this.x;
  }
}

describe('results', () => {
  const difference = (a, b, tolerance) => firstDifference(plainCopy(a), plainCopy(b), toleranceOf(tolerance));

  it.each([
    [5, 5n],
    [true, 1],
    [new Point(), { x: 1 }],
    [Array(200).fill(2), new Uint8Array(200).fill(2)],
    [Number.NaN, Number.NaN],
    [0.1, Math.fround(0.1)],
    [Int32Array.of(1, 2), [1, 2]],
    [Buffer.from([7]), Uint8Array.of(7).buffer],
    [{ at: new Map([[1, 'a']]) }, { at: [[1, 'a']] }],
  ])('takes %o and %o for the same', (a, b) => {
    expect(difference(a, b)).toBeUndefined();
  });

  it.each([
    [1e9, 1e9 + 1, '', ['1000000000', '1000000001']],
    [2n ** 60n + 1n, 2 ** 60, '', ['1152921504606846977', '1152921504606847000']],
    [0.5, 0.50001, '', ['0.5', '0.50001']],
    [Number.POSITIVE_INFINITY, 1.5, '', ['Infinity', '1.5']],
    [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, '', ['Infinity', '-Infinity']],
    [undefined, 0, '', ['nothing', '0']],
    ['1', 1, '', ['"1"', '1']],
    [[1], [1, 2], '', ['a list of 1', 'a list of 2']],
    [[0, { x: 1 }], [0, { x: 1, y: 2 }], '[1].y', ['nothing', '2']],
    [`${'a'.repeat(99)}b`, `${'a'.repeat(99)}c`, '.slice(99)', ['"b"', '"c"']],
  ])('tells %o from %o', (a, b, place, values) => {
    expect(difference(a, b)).toMatchObject({ place, values });
  });

  it('are copied, since the next call may write into the same array', () => {
    const array = Buffer.from([1]);
    const copy = plainCopy(array);
    array[0] = 2;
    expect(copy[0]).toBe(1);
  });

  const circle = {};
  circle.left = circle.right = circle;
  it.each([
    ['a function', { f: () => 1 }],
    ['an address', [Object(1)]],
    ['an iterator', [1].values()],
    ['a promise', { sum: Promise.resolve(1) }],
    ['a weak map', new WeakMap()],
    ['a circle', circle],
    ['a private field', new Function('return new (class extends (class { #n = 1; }) {})()')()],
    ['a struct of wasm-bindgen', new Function('return new (class { __wbg_ptr = 8; free() {} })()')()],
    ['a getter', new Function('return new (class { get n() { return 1; } })()')()],
    ['a symbol for a key', { [Symbol('n')]: 1 }],
  ])('cannot be seen whole with %s', (_, value) => {
    expect(hiddenIn(plainCopy(value))).toBeTypeOf('string');
  });

  it('are empty only with no value in them', () => {
    const values = [undefined, [], { a: [undefined] }, new Uint8Array(0), 0, null, '', [0]];
    expect(values.map((value) => isEmpty(plainCopy(value)))).toEqual([
      true,
      true,
      true,
      true,
      false,
      false,
      false,
      false,
    ]);
  });

  it('may be a tolerance apart, but true and false may not', () => {
    const pairs = [
      [120, 121],
      [120n, 121],
      [120, 122],
      [true, false],
    ];
    expect(pairs.map(([a, b]) => !difference(a, b, 1))).toEqual([true, true, false, false]);
  });

  it('are explained by how many values differ, and by how much', () => {
    const { fields, compared } = differencesOf([120, 5, 7, 9, 9], [121, 5, 6, 9, 9], toleranceOf());
    expect(aboutGaps([...fields.values()], compared)).toEqual([
      '2 of 5 values differ, by at most 1. If that is only rounding, give --tolerance 1.',
    ]);
  });
});

it.each([
  [
    'compiled',
    'export function f(a: Uint8Array): u8 { return (a[0] + a[1]) >> 1; } // a / b',
    ['u8 + u8', 'The bindings'],
  ],
  ['compiled', 'export function f(n: f32): f32 { return n / 3; }', ['In JavaScript, /', 'An f32']],
  ['script', 'export const f = (a) => new Uint8Array(a / 2);', []],
])('lists only the causes that fit a %s source: %s', (kind, source, starts) => {
  expect(causesFor([{ kind, source }]).slice(1)).toEqual(starts.map((start) => expect.stringContaining(`  ${start}`)));
});

it.each([
  ['new StaticArray<u8>(2)', new Uint8Array(2)],
  ['new StaticArray<Cell>(1)', new Int16Array(1)],
  ['new StaticArray<bool>(1 + 1)', [false, false]],
  ['new StaticArray<StaticArray<i32>>(1)', new Array(1)],
  ['StaticArray.fromArray<f32>([1])', Float32Array.of(1)],
  ['[1, 2] as StaticArray<i32>', Int32Array.of(1, 2)],
  ['table', Uint8Array.of(1, 2)],
  ['[10, 9].slice(0).sort().concat([3].sort())', ['sorted', 10, 9, 'sorted', 3]],
  ["'new StaticArray<u8>(2) @inline '", 'new StaticArray<u8>(2) @inline '],
])('runs %s as JavaScript', (expression, value) => {
  const source = `type Cell = i16; // it's short\n@lazy const table: StaticArray<u8> = [1, 2];\nconst value = ${expression};`;
  const { code } = utils.transformSync('a.ts', asJavaScript(withoutHints(source), utils));
  expect(new Function('__sort', `${code}\nreturn value;`)((list) => ['sorted', ...list])).toEqual(value);
});

describe('the sentences', () => {
  const BUILDS = [[], ['unchecked'], ['minimal'], ['unchecked', 'minimal']].map((fasterFlags) => ({
    id: ['wasm', ...fasterFlags].join('+'),
    fasterFlags,
  }));
  /** From the times of JavaScript and of the four builds. */
  const measuredOf = ([js, ...times]) =>
    jobOf(
      'race',
      timing('js', js, { isWasm: false }),
      ...BUILDS.map(({ id }, index) => timing(id, times[index], { isWasm: true })),
    );
  const noisy = (time) => Array.from({ length: 12 }, (_, round) => time * (round % 3 ? 0.9 : 1.2));

  it.each([
    [
      [4, 8, 2, 8, 2],
      /^Wasm wins: wasm\+unchecked is 2.0× as fast as js .* matters is turning bounds checks off: .* 4.0× as fast/,
    ],
    [[1, 8, 8, 4, 4], /^Wasm loses: wasm\+minimal is 0.25× as fast .* matters is collecting between calls/],
    [[2, 8, 4, 4, 2], /^Neither wins: .* Both flags matter/],
    [[4, 8, noisy(8), noisy(8), 6], /Both flags matter/],
    [[8, 8, noisy(8), 8, noisy(8)], /^No winner: .* undecided. No flag is shown to make it faster.$/],
  ])('follow from the times %j', (times, pattern) => {
    const measured = measuredOf(times);
    const sentences = [
      ...aboutWinner(measured).sentences,
      ...aboutFlags(measured, BUILDS, buildToUse(measured, BUILDS)),
    ];
    expect(sentences.join(' ')).toMatch(pattern);
  });

  it.each([
    ['copying', [1, 8, 2, 8, 2], { copyingShare: 0.7, garbage: { objects: 1e6 } }],
    ['allocation', [1, 8, 2, 8, 2], { copyingShare: 0.1, garbage: { objects: 1e5 } }],
    ['arrays', [1, 8, 2, 8, 2], { copyingShare: 0.1, garbage: { objects: 100 } }],
    ['the-runtimes', [1, 8, 8, 2, 2], {}],
    ['what-to-try', [1, 8, 8, 8, 8], {}],
  ])('point to the section on %s', (section, times, costs) => {
    expect(sectionFor(measuredOf(times), buildToUse(measuredOf(times), BUILDS), costs)).toBe(section);
    expect(read('docs/porting.md')).toMatch(new RegExp(`^#+ ${section.replaceAll('-', ' ')}$`, 'im'));
  });
});
