import { expect, it } from 'vitest';
import { checkFractalOutput } from '../../src/check/index.js';
import { errorOf } from '../support/expect.js';
import { RULEBOOK } from '../support/samples.js';

it.each([
  ['rows with no heading', '#.\n'.repeat(2 ** 20 + 1), 'a run of rows'],
  ['remarks with no rows', 'a\n'.repeat(2 ** 20 + 1), 'a run of rows'],
  ['cells apart on a line', '# '.repeat(2 ** 23 + 1), '2^23 words'],
  ['lines of a log', 'minute 234: 5678 bugs\n'.repeat(3e6), 'grids or numbers'],
  ['numbers', `${'2 '.repeat(2 ** 19)}\n`.repeat(5), 'grids or numbers'],
])('refuses more %s than its limit', (_, text, words) => {
  expect(errorOf(() => checkFractalOutput(RULEBOOK, text))).toMatchObject({
    code: 'limit-exceeded',
    message: expect.stringContaining(words),
  });
});

it.each([
  ['one row', '#'.repeat(2 ** 23)],
  ['one row of cells apart', '# '.repeat(2 ** 23)],
  ['one row of digits', '10'.repeat(2 ** 22)],
  ['words', 'a b '.repeat(2 ** 22)],
])('gives no verdict for %s as long as the limits allow', (_, text) => {
  expect(errorOf(() => checkFractalOutput(RULEBOOK, text)).message).toContain('no verdict');
});
