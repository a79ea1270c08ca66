// Snapshots of results, and how two of them differ.

import { parse, stringify } from 'devalue';
import { expect, it } from 'vitest';
import { differencesOf, firstDifference } from '../../bench/race/judge/differences.js';
import { hasContent, hiddenIn, snapshotOf } from '../../bench/race/judge/snapshot.js';
import { describeGaps } from '../../bench/race/judge/wording.js';

/** As the parent gets it from a child. */
const sent = (value) => parse(stringify(snapshotOf(value)));
const difference = (a, b, tolerance) => firstDifference(sent(a), sent(b), tolerance);

class Point {
  x = 1;
  twice() {
    return 2 * this.x;
  }
}

function linkedList(length, last) {
  let list = last;
  for (let index = 0; index < length; index++) list = { value: index, next: list };
  return list;
}

/** 36 objects, and 2^36 ways through them. */
function sharing(last) {
  let node = last;
  for (let index = 0; index < 36; index++) node = { left: node, right: node };
  return node;
}

function circle(value) {
  const node = { value };
  return Object.assign(node, { self: node, all: new Set([node]) });
}

function sumOfSquares(first, last) {
  let sum = 0;
  for (let n = first; n <= last; n++) sum += n * n;
  return sum;
}

it.each([
  ['a number and a bigint', 5, 5n],
  ['true and 1', true, 1],
  ['an instance and its fields', new Point(), { x: 1 }],
  ['a long array and a typed array', Array(200).fill(2), new Uint8Array(200).fill(2)],
  ['a buffer and an ArrayBuffer', Buffer.from([7]), Uint8Array.of(7).buffer],
  ['NaN among other values', [Number.NaN, 1], [Number.NaN, 1]],
  ['an f64 and its f32', 0.1, Math.fround(0.1)],
  ['two f64 that are 1 part in 10^10 apart', 0.1, 0.1 + 1e-11],
  ['a map and its pairs', { at: new Map([[1, 'a']]) }, { at: [[1, 'a']] }],
  ['a set and an array, in any order', new Set([3, 10, 2]), [3, 2, 10]],
  ['sets in another order', new Set([1, 'a', null, [2, 1], [1, 2]]), new Set([[1, 2], null, [2, 1], 'a', 1n])],
  [
    'maps in another order',
    new Map(Object.entries({ a: 1, b: { x: 2 } })),
    new Map(Object.entries({ b: { x: 2 }, a: 1 })),
  ],
  ['sets of sets', new Set([new Set([1, 4]), new Set([3, 2])]), new Set([new Set([2, 3]), new Set([4, 1])])],
  ['sets of objects with rounding', new Set([{ x: 0.3 }, { x: 0.1 }]), new Set([{ x: 0.1 }, { x: 0.1 + 0.2 }])],
  ['long linked lists', linkedList(20_000, 1), linkedList(20_000, 1)],
  ['objects that share references', sharing(1), sharing(1)],
  ['circles', circle(1), circle(1)],
])('takes %s for the same', (_, a, b) => {
  expect([difference(a, b), hiddenIn(sent(a))]).toEqual([undefined, undefined]);
});

it.each([
  ['safe integers', 1e9, 1e9 + 1, '', ['1000000000', '1000000001']],
  ['a bigint and its nearest number', 2n ** 60n + 1n, 2 ** 60, '', ['1152921504606846977', '1152921504606847000']],
  ['sums that miss a term', sumOfSquares(1, 1e6), sumOfSquares(1, 1e6 - 1), '', expect.anything()],
  ['two f64 that are 1 part in 10^8 apart', 0.1, 0.1 + 1e-9, '', expect.anything()],
  ['an f32 that is 2 parts in 10^5 off', 0.5, 0.50001, '', ['0.5', '0.50001']],
  ['infinity and a number', Number.POSITIVE_INFINITY, 1.5, '', ['Infinity', '1.5']],
  ['two infinities', Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, '', ['Infinity', '-Infinity']],
  ['nothing and 0', undefined, 0, '', ['nothing', '0']],
  ['a string and a number', '1', 1, '', ['"1"', '1']],
  ['lengths', [1], [1, 2], '', ['a list of 1', 'a list of 2']],
  ['an empty list and an empty object', [], {}, '', ['a list of 0', 'an object']],
  ['arrays in another order', [1, 2], [2, 1], '[0]', ['1', '2']],
  ['a further field', [0, { x: 1 }], [0, { x: 1, y: 2 }], '[1].y', ['nothing', '2']],
  ['matches at two places', /a/.exec('ab'), /a/.exec('ba'), '.index', ['0', '1']],
  ['a field of a typed array', ...[1, 2].map((n) => Object.assign(new Uint8Array(2), { n })), '.n', ['1', '2']],
  ['sets', new Set([1, 2]), new Set([3, 1]), '[1]', ['2', '3']],
  [
    'maps with swapped values',
    ...[
      { a: 1, b: 2 },
      { b: 1, a: 2 },
    ].map((each) => new Map(Object.entries(each))),
    '[0][1]',
    ['1', '2'],
  ],
  ['long strings', `${'a'.repeat(99)}b`, `${'a'.repeat(99)}c`, '.slice(99)', ['"b"', '"c"']],
  ['the ends of linked lists', linkedList(1000, 1), linkedList(1000, 2), `${'.next'.repeat(20)}…`, ['1', '2']],
  ['shared references', sharing(1), sharing(2), expect.any(String), ['1', '2']],
  ['circles', circle(1), circle(2), '.value', ['1', '2']],
])('tells %s apart', (_, a, b, place, values) => {
  expect(difference(a, b)).toMatchObject({ place, values });
});

it('has one part for each object', () => {
  expect(snapshotOf(sharing(1)).parts).toHaveLength(36);
});

it('copies, since the next call may write into the same array', () => {
  const array = Buffer.from([1]);
  const copy = snapshotOf(array);
  array[0] = 2;
  expect(firstDifference(copy, snapshotOf([1]))).toBeUndefined();
});

it.each([
  ['a function', { f: () => 1 }],
  ['an address', [Object(1)]],
  ['an iterator', [1].values()],
  ['a promise', { sum: Promise.resolve(1) }],
  ['a weak map', new WeakMap()],
  ['a private field', new Function('return new (class extends (class { #n = 1; }) {})()')()],
  ['a struct of wasm-bindgen', new Function('return new (class { __wbg_ptr = 8; free() {} })()')()],
  ['a getter of its class', new Function('return new (class { get n() { return 1; } })()')()],
  ['a getter of its own', Object.defineProperty({}, 'n', { get: () => 1, enumerable: true })],
  ['a getter on an array', Object.defineProperty([1], 'n', { get: () => 1, enumerable: true })],
  ['a symbol for a key', { [Symbol('n')]: 1 }],
])('cannot read a value whole that has %s', (_, value) => {
  expect(hiddenIn(snapshotOf(value))).toBeTypeOf('string');
});

it.each([
  ...[undefined, Number.NaN, {}, { a: [undefined] }, Float64Array.of(Number.NaN)].map((value) => [value, false]),
  ...[0, null, '', [0], [], { errors: [] }, new Set()].map((value) => [value, true]),
])('%o has content: %s', (value, expected) => {
  expect(hasContent(snapshotOf(value))).toBe(expected);
});

it.each([
  [120, 121, 1, true],
  [120n, 121, 1, true],
  [120, 122, 1, false],
  [true, false, 1, false],
  [0.1, Math.fround(0.1), 0, false],
  [1e12 + 0.5, 1e12 + 2.5, 1, false],
])('%o and %o are within a tolerance of %i: %s', (a, b, tolerance, expected) => {
  expect(!difference(a, b, tolerance)).toBe(expected);
});

it('says how many values differ, and by how much', () => {
  const { fields, compared } = differencesOf(sent([120, 5, 7, 9, 9]), sent([121, 5, 6, 9, 9]));
  expect(describeGaps([...fields.values()], compared)).toEqual([
    '2 of 5 values differ, by at most 1. If that is only rounding, give --tolerance 1.',
  ]);
});
