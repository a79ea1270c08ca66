import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  evolve,
  formatImage,
  formatLayout,
  formatLevels,
  formatRulebook,
  parseImage,
  parseLayout,
  parseLevels,
  parseRulebook,
} from '../../src/index.js';
import { LAYOUT_TEXT, RULEBOOK, seededImage } from '../support/samples.js';
import { expectValueOrRefusal, PIECES, READERS, withoutLines } from './readers.js';

const likelyText = fc.string({ unit: fc.constantFrom(...PIECES), size: 'medium' });
const damaged = (text) =>
  fc
    .tuple(fc.nat(text.length), fc.nat(3), fc.constantFrom('', ...PIECES))
    .map(([at, cut, piece]) => text.slice(0, at) + piece + text.slice(at + cut));

it.each(READERS)('$name gives a value or a DeepgridError for any text', (reader) => {
  const anyText = fc.oneof(fc.string({ unit: 'binary' }), likelyText, damaged(reader.clean));
  fc.assert(
    fc.property(anyText, (text) => expectValueOrRefusal(reader, text)),
    { numRuns: 2000 },
  );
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
