import { expect, it } from 'vitest';
import { countBugs, recursiveCensus } from '../../src/index.js';

it('agrees with a count of every start that uses no symmetry', () => {
  const starts = new Uint32Array(2 ** 24);
  for (let index = 0; index < starts.length; index++) starts[index] = (index & 4095) | ((index >> 12) << 13);
  const counts = countBugs(starts, 5);
  const tally = new Uint32Array(200);
  for (let index = 0; index < counts.length; index++) tally[counts[index]]++;
  const histogram = [...tally].flatMap((starts, bugs) => (starts > 0 ? { bugs, starts } : []));
  const firstWith = ({ bugs }) => ({ start: starts[counts.indexOf(bugs, 1)], bugs });

  const shares = [];
  expect(recursiveCensus(5, { onProgress: (share) => shares.push(share) })).toEqual({
    minutes: 5,
    histogram,
    mean: histogram.reduce((sum, { bugs, starts }) => sum + bugs * starts, 0) / 2 ** 24,
    most: firstWith(histogram.at(-1)),
    fewest: firstWith(histogram[tally[0] > 1 ? 0 : 1]),
  });
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
});
