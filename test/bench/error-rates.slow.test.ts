// How often the method is wrong, over hundreds of simulated races.

import { describe, expect, it } from 'vitest';
import { leadOf } from '../../bench/timing/compare.js';
import { HALF_A_THIRD_SLOWER, NOISY, STEADY, simulate, uniform } from './simulation.js';

const HALF_FAR_SLOWER = (random) => STEADY(random) * (random() < 0.5 ? 2.2 : 1);

async function shareOf(runs, costs, options, holds) {
  const random = uniform(7);
  let count = 0;
  for (let run = 0; run < runs; run++) count += Number(holds(await simulate(costs, { random, ...options })));
  return count / runs;
}
const hasWinner = (result) => ['faster', 'slower'].includes(leadOf(result).verdict);

describe('equal contenders get a winner at most 1 time in 40', () => {
  it.each([
    ['steady processes', STEADY, 15],
    ['noisy processes', NOISY, 15],
    ['half of all processes a third slower', HALF_A_THIRD_SLOWER, 15],
    ['half of all processes 2.2 times as slow', HALF_FAR_SLOWER, 15],
    ['noisy processes and a long --max-time', NOISY, 30],
  ])('with %s', async (_, speedOfProcess, maxTime) => {
    expect(await shareOf(600, { js: 1, wasm: 1 }, { speedOfProcess, maxTime }, hasWinner)).toBeLessThan(1 / 40);
  });

  it('when the best of four builds is picked', async () => {
    const costs = { js: 1, wasm1: 1, wasm2: 1, wasm3: 1, wasm4: 1 };
    expect(await shareOf(400, costs, { speedOfProcess: NOISY, maxTime: 30 }, hasWinner)).toBeLessThan(1 / 40);
  });
});

it('finds 5% of a steady loop 9 times in 10, within 10 s', async () => {
  const isFound = (result) => leadOf(result).verdict === 'slower' && result.time < 10_000;
  expect(await shareOf(300, { js: 1, wasm: 1.05 }, { speedOfProcess: STEADY }, isFound)).toBeGreaterThan(0.9);
});
