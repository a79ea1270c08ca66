import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { randomRulebook } from '../../src/common/seeded.js';
import { selectEngine } from '../../src/engines/select.js';
import { countLit, parseRulebook, solveFractal } from '../../src/index.js';
import { expectSame } from '../support/expect.js';
import { ENGINES, REFERENCE, RULEBOOK_TEXT, range, seededImage, TWO_RULES_TEXT, WASM } from '../support/samples.js';

const USUAL_START = 0b111_100_010;
const kernel = selectEngine(WASM);
const withCrlf = (text) => text.replaceAll('\n', '\r\n');

function expectSameOutcome(text) {
  for (const read of [parseRulebook, solveFractal]) {
    const [wasm, reference] = ENGINES.map((engine) => {
      try {
        return read(text, { engine });
      } catch (error) {
        return { ...error, message: error.message };
      }
    });
    expectSame(wasm, reference, JSON.stringify(text.slice(0, 5000)));
  }
}

it.each([
  ['LF', RULEBOOK_TEXT],
  ['CRLF', withCrlf(RULEBOOK_TEXT)],
  ['no final newline', RULEBOOK_TEXT.trim()],
  ['a byte-order mark', `\ufeff${withCrlf(RULEBOOK_TEXT)}`],
  ['blank lines at the end', `${RULEBOOK_TEXT}\n\r\n\n`],
  ['3×3 rules first', RULEBOOK_TEXT.trim().split('\n').reverse().join('\r\n')],
  ['every rule twice', RULEBOOK_TEXT.repeat(2)],
])('takes a text with %s in the kernel itself', (_, text) => {
  expect(kernel.countLit(text, USUAL_START, 5, 18)).toEqual([134, 2903654]);
  expect(kernel.readRules(text)).toHaveLength(text.match(/=>/g).length);
  expectSameOutcome(text);
});

describe('both engines give the same value or the same error', () => {
  const marks = [...'#./ =>\n\r\0x"\ufeff…'];

  it('for a rulebook damaged a character at a time', () => {
    const change = fc.tuple(fc.nat(3900), fc.nat(1), fc.constantFrom('', ...marks));
    const property = fc.property(fc.nat(20), fc.boolean(), change, (seed, isCrlf, [at, cut, mark]) => {
      const text = isCrlf ? withCrlf(randomRulebook(seed)) : randomRulebook(seed);
      expectSameOutcome(text.slice(0, at) + mark + text.slice(at + cut));
    });
    fc.assert(property, { numRuns: 300 });
  });

  it('for any mark at any place of a rule of each size, and for a cut there', () => {
    for (const text of [TWO_RULES_TEXT, withCrlf(TWO_RULES_TEXT)]) {
      for (const at of range(0, text.length)) {
        expectSameOutcome(text.slice(0, at));
        for (const mark of marks) expectSameOutcome(text.slice(0, at) + mark + text.slice(at + 1));
      }
    }
  });

  it('for a rulebook that lacks any one rule, or has one that disagrees with it', () => {
    const lines = RULEBOOK_TEXT.trim().split('\n');
    for (const [index, line] of lines.entries()) {
      expectSameOutcome(lines.toSpliced(index, 1).join('\n'));
      expectSameOutcome(`${RULEBOOK_TEXT}${line.slice(0, -1)}${line.endsWith('#') ? '.' : '#'}`);
    }
  });

  it('on both sides of the most text that the kernel takes', () => {
    for (const length of range(2 ** 19 - 65, 2 ** 19 - 63)) expectSameOutcome(RULEBOOK_TEXT.padEnd(length, '\n'));
  });
});

it('counts as the reference does, from any block, up to and past the last exact double', () => {
  for (const seed of range(1, 30)) {
    const [rulebook, start] = [parseRulebook(randomRulebook(seed)), seededImage(3, seed)];
    const [wasm, reference] = [WASM, REFERENCE].map((options) =>
      range(0, 49).map((n) => countLit(rulebook, n, { ...options, start })),
    );
    expectSame(wasm, reference, `seed ${seed}`);
  }
});

it('still serves as the callback of `map`', () => {
  expect([TWO_RULES_TEXT, RULEBOOK_TEXT].map(parseRulebook).map(({ rules }) => rules.length)).toEqual([2, 108]);
});
