import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  describeTransform,
  enhance,
  flipHorizontal,
  flipVertical,
  match,
  merge,
  parseImage,
  rotateClockwise,
  rotateCounterClockwise,
  split,
  variants,
} from '../../src/index.js';
import { errorOf } from '../support/expect.js';
import {
  canSplit,
  ENGINES,
  oneLine,
  RULEBOOK,
  range,
  seededImage,
  seededRulebook,
  TWO_RULES,
} from '../support/samples.js';

it.each([
  [flipHorizontal, '.##/#..'],
  [flipVertical, '..#/##.'],
  [rotateClockwise, '.#/.#/#.'],
  [rotateCounterClockwise, '.#/#./#.'],
])('%o takes ##./..# to %s', (transform, expected) => {
  expect(oneLine(transform(parseImage('##./..#')))).toBe(expected);
});

it.each([
  ['../.#', 4],
  ['.#./..#/###', 8],
  ['../..', 1],
  ['###/#.#/###', 1],
])('%s has %i variants, itself first', (text, count) => {
  const all = variants(parseImage(text)).map(oneLine);
  expect([all[0], all.length, new Set(all).size]).toEqual([text, count, count]);
});

it('splits row by row, into 2×2 blocks wherever it can', () => {
  expect(split(parseImage('##../..../...#/#...')).map(oneLine)).toEqual(['##/..', '../..', '../#.', '.#/..']);
  expect([6, 9].map((size) => split(seededImage(size, 1))[0].width)).toEqual([2, 3]);
});

it.each([
  [5, 5, 'neither 2 nor 3'],
  [4, 2, 'not square'],
])('cannot split an image of %i×%i', (width, height, cause) => {
  const error = errorOf(() => split(seededImage(width, 1, height)));
  expect(error).toMatchObject({ code: 'cannot-split', message: expect.stringContaining(cause) });
});

it('merges into any number of columns', () => {
  const blocks = ['##', '#.', '.#', '..', '#.', '##'].map((text) => parseImage(`${text}/..`));
  expect(oneLine(merge(blocks, 3))).toBe('###..#/....../..#.##/......');
  expect([1, 2, 6].map((columns) => merge(blocks, columns).height)).toEqual([12, 6, 2]);
});

it('says which rule matches, on which line and under which transform', () => {
  const { rule, transform, output } = match(TWO_RULES, parseImage('.#./#../###'));
  expect(rule).toEqual({ from: '.#./..#/###', to: '#..#/..../..../#..#', line: 2 });
  expect([describeTransform(transform), oneLine(output)]).toEqual(['flipped left to right', rule.to]);
  expect(errorOf(() => match(TWO_RULES, parseImage('##/..')))).toMatchObject({ code: 'missing-rule', block: '##/..' });
});

it('names for every block a transform that really turns the left side into it', () => {
  for (const size of [2, 3]) {
    for (const bits of range(0, 2 ** (size * size) - 1)) {
      const block = { width: size, height: size, pixels: new Uint8Array(size * size).map((_, at) => (bits >> at) & 1) };
      const { rule, transform } = match(RULEBOOK, block);
      const from = transform.flipped ? flipHorizontal(parseImage(rule.from)) : parseImage(rule.from);
      expect(range(1, transform.turns).reduce((image) => rotateClockwise(image), from)).toEqual(block);
    }
  }
});

it('gives `enhance` when split, match and merge are put together', () => {
  const sizes = fc.integer({ min: 2, max: 24 }).filter(canSplit);
  const property = fc.property(fc.nat(), sizes, fc.constantFrom(...ENGINES), (seed, size, engine) => {
    const [rulebook, image] = [seededRulebook(seed), seededImage(size, seed)];
    const merged = merge(split(image).map((block) => match(rulebook, block).output));
    expect(merged).toEqual(enhance(rulebook, image, { engine }));
  });
  fc.assert(property, { numRuns: 50 });
});
