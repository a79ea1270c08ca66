import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  DeepgridError,
  evolve,
  formatImage,
  formatLayout,
  formatLevels,
  formatRulebook,
  LIMITS,
  parseImage,
  parseLayout,
  parseLevels,
  parseRulebook,
} from '../../src/index.js';
import { LAYOUT, LAYOUT_TEXT, RULEBOOK, seededImage, TWO_RULES_TEXT } from '../support/samples.js';

const PIECES = [
  ...'#./? \t\n\r"\',=>…\ufeff\0x1`',
  '=>',
  ' => ',
  '\\n',
  'Depth ',
  '-2:',
  '#..#.\n',
  '../.#',
  '##./#../...',
];
const likelyText = fc.string({ unit: fc.constantFrom(...PIECES), size: 'medium' });
const damaged = (text) =>
  fc
    .tuple(fc.nat(text.length), fc.nat(3), fc.constantFrom('', ...PIECES))
    .map(([at, cut, piece]) => text.slice(0, at) + piece + text.slice(at + cut));

const withoutLines = (value) => value.rules?.map(({ from, to }) => ({ from, to })) ?? value;

describe.each([
  ['parseLayout', parseLayout, formatLayout, LAYOUT_TEXT],
  ['parseRulebook', parseRulebook, formatRulebook, TWO_RULES_TEXT],
  ['parseImage', parseImage, formatImage, '#..#\n....\n.##.'],
  ['parseLevels', parseLevels, formatLevels, formatLevels(evolve(LAYOUT, 1))],
])('%s', (_, parse, format, clean) => {
  function outcomeOf(text) {
    try {
      return { value: parse(text) };
    } catch (error) {
      expect(error).toBeInstanceOf(DeepgridError);
      return { error };
    }
  }

  function expectValueOrRefusal(text) {
    const { value, error } = outcomeOf(text);
    if (error) {
      expect(error.message).not.toContain('\n');
      expect(error.line ?? 1).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
    } else {
      expect(withoutLines(parse(format(value)))).toEqual(withoutLines(value));
    }
  }

  it('gives a value or a DeepgridError for any text', () => {
    const anyText = fc.oneof(fc.string({ unit: 'binary' }), likelyText, damaged(clean));
    fc.assert(fc.property(anyText, expectValueOrRefusal), { numRuns: 2000 });
  });

  // Quadratic work on a million characters would take hours, so finishing at all is the test.
  it('gets through a MiB of any one thing', () => {
    const units = fc.string({ unit: fc.constantFrom(...PIECES, '\u0301', 'a', '9'), minLength: 1, maxLength: 2 });
    const property = fc.property(fc.constantFrom('', '#', 'Depth', '../.. =>'), units, (start, unit) => {
      const count = Math.floor((LIMITS.inputBytes - 16) / Buffer.byteLength(unit));
      expectValueOrRefusal(`${start}${unit.repeat(count)}!`);
    });
    const examples = [' ', '#', '# ', '.', '/', '"', '\u0301', '9', '../'].map((unit) => ['#', unit]);
    fc.assert(property, { numRuns: 20, examples });
  });
});

it('reads a damaged layout by the shortcut as the general reader does', () => {
  const outcome = (text) => {
    try {
      return parseLayout(text);
    } catch ({ code }) {
      return code;
    }
  };
  // A blank line in front keeps a text from the shortcut.
  const texts = fc.oneof(damaged(LAYOUT_TEXT), damaged(LAYOUT_TEXT.replaceAll('\n', '\r\n')));
  fc.assert(
    fc.property(texts, (text) => void expect(outcome(text)).toBe(outcome(`\n${text}`))),
    { numRuns: 3000 },
  );
});

describe('formatting and then parsing gives the same', () => {
  const layouts = fc.nat(2 ** 25 - 1);
  const formats = fc.constantFrom(undefined, { separator: '/' });

  it('layout', () => {
    fc.assert(
      fc.property(layouts, formats, (layout, how) => void expect(parseLayout(formatLayout(layout, how))).toBe(layout)),
    );
  });

  it('levels', () => {
    const states = fc.tuple(layouts, fc.nat(30)).map(([layout, minutes]) => evolve(layout, minutes));
    fc.assert(fc.property(states, (levels) => void expect(parseLevels(formatLevels(levels))).toEqual(levels)));
  });

  it('image', () => {
    const side = fc.integer({ min: 1, max: 9 });
    const images = fc.tuple(side, fc.nat(), side).map((args) => seededImage(...args));
    const property = fc.property(images, formats, (image, how) => {
      expect(parseImage(formatImage(image, how))).toEqual(image);
    });
    fc.assert(property, { numRuns: 2000 });
  });

  it('rules', () => {
    const property = fc.property(fc.shuffledSubarray([...RULEBOOK.rules], { minLength: 1 }), (rules) => {
      expect(withoutLines(parseRulebook(formatRulebook({ rules })))).toEqual(withoutLines({ rules }));
    });
    fc.assert(property);
  });
});
