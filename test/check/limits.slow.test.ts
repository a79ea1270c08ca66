import { expect, it } from 'vitest';
import { checkFractalOutput } from '../../src/check/index.js';
import { errorOf } from '../support/expect.js';
import { RULEBOOK } from '../support/samples.js';

it.each([
  ['rows with no heading', '#.\n'.repeat(2 ** 20 + 1), 'a run of rows'],
  ['remarks with no rows', 'a\n'.repeat(2 ** 20 + 1), 'a run of rows'],
  ['other words on a line', 'a '.repeat(2 ** 20 + 1), 'not cells'],
  ['cells apart on a line', '# '.repeat(2 ** 23 + 1), '2^23 words'],
  ['numbers', `${'2 '.repeat(2 ** 19)}\n`.repeat(5), 'grids or numbers'],
])('refuses more %s than its limit', (_, text, words) => {
  expect(errorOf(() => checkFractalOutput(RULEBOOK, text))).toMatchObject({
    code: 'limit-exceeded',
    message: expect.stringContaining(words),
  });
});

it('finds the iteration for a row that is wider than any whole image', () => {
  expect(checkFractalOutput(RULEBOOK, '#'.repeat(2 ** 23)).difference).toMatchObject({
    step: 41,
    findings: expect.arrayContaining([expect.stringContaining('your image is 8388608×1')]),
  });
});
