// The method, on simulated times.

import { describe, expect, it } from 'vitest';
import { compare, leadOf, measuredFrom, wasmAheadFrom } from '../../bench/timing/compare.js';
import { gateChecks } from '../../bench/timing/gate.js';
import { timeInRounds } from '../../bench/timing/rounds.js';
import { warmedUp } from '../../bench/timing/sampler.js';
import { estimate, verdictOf, WIDE_GAPS } from '../../bench/timing/statistics.js';
import { timing } from './rows.js';
import { NOISY, simulate } from './simulation.js';

describe('rounds', () => {
  const countsOf = ({ timings }) => timings.map(({ rounds }) => rounds.length);

  it('go on only for the rows that are undecided', async () => {
    expect(countsOf(await simulate({ js: 1, slow: 2.1, wasm: 1.1 }, WIDE_GAPS))).toEqual([8, 3, 8]);
  });

  it('never bring back a row that has left, nor go on for its sake', async () => {
    // The third row leaves after round 3, and is wanted again after round 4.
    const openPairs = ([a, b, c]) => [[a, a.rounds.length === 4 ? c : b]];
    expect(countsOf(await simulate({ js: 1, wasm: 1, other: 1 }, { openPairs }))).toEqual([4, 4, 3]);
  });

  it('are three however little time there is, and then claim only a wide gap', async () => {
    const results = [
      await simulate({ js: 1, wasm: 1.9 }, { maxTime: 0, ...WIDE_GAPS }),
      await simulate({ js: 1, wasm: 2.1 }, { maxTime: 0, ...WIDE_GAPS }),
    ];
    expect(results.map((result) => [countsOf(result), leadOf(result).verdict])).toEqual([
      [[3, 3], 'undecided'],
      [[3, 3], 'slower'],
    ]);
  });

  it('end within --max-time', async () => {
    expect((await simulate({ js: 1, wasm: 1 }, { speedOfProcess: NOISY, maxTime: 5 })).time).toBe(5000);
  });

  it('give the turns in random order', async () => {
    const { log } = await simulate({ js: 1, wasm: 1 }, { turns: 8 });
    const firsts = log.flat().filter((_, index) => index % 2 === 0);
    expect(firsts.filter((name) => name === 'js').length / firsts.length).toBeCloseTo(0.5, 0.5);
  });

  it('keep the median of a process’s samples, and give the median of those', async () => {
    const scales = [1, 10, 100];
    const start = (_, play) => {
      const scale = scales.shift();
      return play(async () => ({
        firstCall: 7 * scale,
        takeTurn: async () => [1, 2, 3, 4, 50].map((time) => scale * time),
      }));
    };
    expect(await timeInRounds([{ contender: 'a' }], start, { maxTime: 9, turns: 2 })).toMatchObject([
      { rounds: [3, 30, 300], median: 30, firstCall: 70, samples: 30 },
    ]);
  });
});

describe('a verdict', () => {
  const times = (count, ratio) => Array(count).fill(ratio);

  it.each([
    [times(7, 1.5), 'undecided'],
    [times(8, 1.5), 'faster'],
    [times(8, 0.95), 'slower'],
    [[...times(11, 1.5), 0.9], 'undecided'],
    [[...times(12, 1.5), 0.9], 'faster'],
    [times(7, 1), 'undecided'],
    [times(8, 1.015), 'same'],
    [[...times(4, 1.005), ...times(4, 1.03)], 'undecided'],
    [[2.1, 2.2, 1.6], 'faster'],
    [[2.1, 2.2, 1.1], 'undecided'],
  ])('on the ratios %j is %s', (ratios, verdict) => {
    expect(verdictOf(estimate(ratios, 1, WIDE_GAPS))).toBe(verdict);
  });

  it('needs an interval even for a wide gap, unless wide gaps are trusted', () => {
    expect([7, 8].map((rounds) => verdictOf(estimate(times(rounds, 50))))).toEqual(['undecided', 'faster']);
  });

  it('has a ratio and an interval from the same values, and not from the two medians', () => {
    const [{ ratio, low, high }] = compare([timing('a', [1, 2, 9]), timing('b', [0.5, 4, 3])]);
    expect([low, ratio, high]).toEqual([0.5, 2, 3]);
  });

  it('needs more rounds for a build that is picked from several, but not from hopeless ones', () => {
    const verdictBeside = (others) => {
      const builds = [1, others, others, others].map((time, index) =>
        timing(`w${index}`, times(8, time), { isWasm: true }),
      );
      return leadOf(measuredFrom([timing('js', times(8, 1.5), { isWasm: false }), ...builds])).verdict;
    };
    expect([verdictBeside(1.1), verdictBeside(3)]).toEqual(['undecided', 'faster']);
  });
});

it.each([
  [1.08, 'failed'],
  [1.03, 'passed'],
  [0.3, 'passed'],
  [[...Array(6).fill(1.04), ...Array(6).fill(1.06)], 'undecided'],
  [[1.3, 1.3, 1.3], 'undecided'],
])('holds a time of %j against a gate of 5%%', (time, outcome) => {
  expect(gateChecks([timing('old', 1), timing('new', time)], 5)).toMatchObject([{ outcome }]);
});

it('asks more rounds of a gate with several files, since each is a chance to be wrong', () => {
  const rows = (count) =>
    Array.from({ length: count }, (_, index) => timing(`f${index}`, Array(8).fill(index ? 1.2 : 1)));
  expect([2, 3].map((count) => gateChecks(rows(count), 5)[0].outcome)).toEqual(['failed', 'undecided']);
});

it.each([
  [[3, 1, 3, 1, 1], 4],
  [[1, 1.99, 1], 3],
  [[1, 1, 3], null],
])('finds where wasm is ahead for good, given times of %j against 2', (times, size) => {
  const points = times.map((time, index) => ({
    size: index + 1,
    ...measuredFrom([timing('js', 2, { isWasm: false }), timing('wasm', time, { isWasm: true })]),
  }));
  expect(wasmAheadFrom(points)).toBe(size);
});

describe('samples, on a pretended clock', () => {
  /** `cost` gives the milliseconds of a call, from the time so far. */
  async function sampled(cost, { tick = 1e-6, wrap = (run) => run, cpuTime = (time) => time } = {}) {
    let time = 0;
    const now = () => {
      time += Math.max(1e-6, tick / 1000);
      return Math.floor(time / tick) * tick;
    };
    const run = () => {
      time += cost(time);
    };
    return (await warmedUp(wrap(run), 0, { now, cpuTime: () => cpuTime(time) }))();
  }

  it('are taken once the time has stopped falling', async () => {
    expect(await sampled((time) => Math.max(0.01, 0.1 - time / 2000))).toEqual(Array(3).fill(expect.closeTo(0.01, 4)));
  });

  it('are taken once the compiler’s thread is done, though the time was level until then', async () => {
    const cpuTime = (time) => time + Math.min(time, 200);
    const samples = await sampled((time) => (time < 200 ? 0.05 : 0.005), { cpuTime });
    expect(samples).toEqual(Array(3).fill(expect.closeTo(0.005, 4)));
  });

  it('are sized for a clock that ticks every 16.7 ms', async () => {
    expect(await sampled(() => 0.06, { tick: 16.7 })).toEqual(Array(3).fill(expect.closeTo(0.06, 2)));
  });

  it('wait for anything that await would', async () => {
    // biome-ignore lint/suspicious/noThenProperty: it is a thenable that is no Promise
    const wrap = (run) => () => ({ then: (done) => done(run()) });
    expect(await sampled(() => 0.5, { wrap })).toEqual(Array(3).fill(expect.closeTo(0.5, 3)));
  });
});
