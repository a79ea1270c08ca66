// The loop of rounds, on simulated times.

import { measuredFrom } from '../../bench/timing/compare.js';
import { timeInRounds } from '../../bench/timing/rounds.js';
import { randomBits } from '../../src/common/random.js';

export const uniform = (seed) => {
  const next = randomBits(seed);
  return () => next() / 2 ** 32;
};

/** Each process takes a quarter of a second, and has a speed of its own for life. The machine's changes by the round. */
export async function simulate(
  costs,
  { random = uniform(1), speedOfProcess = () => 1, maxTime = 15, ...options } = {},
) {
  const rows = Object.keys(costs).map((contender) => ({ contender, isWasm: contender.startsWith('wasm') }));
  const log = [];
  let time = 0;
  const start = (_, play) => {
    const machine = 1 + 0.7 * random();
    log.push([]);
    return play(async ({ contender }) => {
      time += 250;
      const cost = costs[contender] * machine * speedOfProcess(random);
      const takeTurn = async () => {
        log.at(-1).push(contender);
        return [cost];
      };
      return { takeTurn };
    });
  };
  const timings = await timeInRounds(rows, start, { maxTime, now: () => time, random, turns: 1, ...options });
  return { ...measuredFrom(timings, options), log, time };
}

export const STEADY = (random) => 1 + 0.02 * (random() + random());
export const NOISY = (random) => 1 + 0.3 * random();
export const HALF_A_THIRD_SLOWER = (random) => STEADY(random) * (random() < 0.5 ? 4 / 3 : 1);
