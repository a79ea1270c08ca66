import { expect, it } from 'vitest';
import { census } from '../../src/index.js';
import { deepgrid, json } from '../support/process.js';

it('prints the census', () => {
  expect(json('census')).toEqual(census());
  expect(deepgrid('census').stdout).toContain('Longest run to a repeat: 256 minutes');
});

it('prints the recursive census, which at minute 0 is a row of Pascal’s triangle', () => {
  const { histogram, ...rest } = json('census --recursive --minutes 0');
  expect(histogram.slice(0, 3)).toEqual([1, 24, 276].map((starts, bugs) => ({ bugs, starts })));
  expect(rest).toEqual({
    minutes: 0,
    mean: 12,
    most: { start: 2 ** 25 - 4097, bugs: 24 },
    fewest: { start: 1, bugs: 1 },
  });
  expect(deepgrid('census --recursive --minutes 0').stdout).toMatch(/ 12 +2,704,156 +#{50}\n.*Mean: 12.00/s);
});
