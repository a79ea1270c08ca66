import { describe, expect, it } from 'vitest';
import { allJobs, evolveWithoutSimd } from '../../bench/cli/node-jobs.js';
import { randomLayouts, randomRulebook } from '../../bench/core/inputs.js';
import { mainJobs } from '../../bench/core/jobs.js';
import { checkResults, measure } from '../../bench/core/measure.js';
import { measureSweep } from '../../bench/core/sweep.js';
import { twinEnhance, twinTables } from '../../bench/core/twins/enhance.js';
import { twinFirstRepeat } from '../../bench/core/twins/first-repeat.js';
import { twinEvolve } from '../../bench/core/twins/levels.js';
import { twinRender } from '../../bench/core/twins/render.js';
import { twinCountLit, twinReadRules } from '../../bench/core/twins/rules.js';
import { twinCountBugs } from '../../bench/core/twins/starts.js';
import { countBugs, countLit, enhance, evolve, firstRepeat, render } from '../../src/index.js';
import { expectSame } from '../support/expect.js';
import {
  canSplit,
  LAYOUT,
  LAYOUT_TEXT,
  REFERENCE,
  RULEBOOK_TEXT,
  range,
  seededImage,
  seededRulebook,
  TWO_RULES_TEXT,
} from '../support/samples.js';

const BRIEF = { time: 1, samples: 3 };

describe('the rivals give the results of the reference', () => {
  it('for first repeats', () => {
    for (const layout of randomLayouts(500, 1)) expect(twinFirstRepeat(layout)).toEqual(firstRepeat(layout, REFERENCE));
  });

  it.each([LAYOUT, 0, 2 ** 25 - 1])('for recursive bugs from %i, at every minute up to 300', (layout) => {
    for (let minute = 0, levels = evolve(layout, 0); minute <= 300; minute++, levels = evolve(levels, 1, REFERENCE)) {
      expectSame(twinEvolve(layout, minute), levels, `the twin at ${minute}`);
      expectSame(evolveWithoutSimd(layout, minute), levels, `without SIMD at ${minute}`);
    }
  });

  it('for many starts at once', () => {
    const starts = randomLayouts(70, 2);
    for (const minutes of [0, 1, 2, 31])
      expect(twinCountBugs(starts, minutes)).toEqual(countBugs(starts, minutes, REFERENCE));
  });

  it('for the counts of a rulebook', () => {
    for (const seed of range(1, 46)) {
      const [part1, part2] = [seed >> 1, seed].map((n) => Number(countLit(seededRulebook(seed), n, REFERENCE)));
      expect(twinCountLit(twinReadRules(randomRulebook(seed)), seed >> 1, seed)).toEqual({ part1, part2 });
    }
  });

  it('for one iteration at every size up to 100', () => {
    for (const size of range(2, 100).filter(canSplit)) {
      const [rulebook, image] = [seededRulebook(size), seededImage(size, size)];
      expectSame(twinEnhance(twinTables(rulebook), image), enhance(rulebook, image, REFERENCE), `size ${size}`);
    }
  });

  it('for whole images', () => {
    for (const iterations of range(0, 14)) {
      const rulebook = seededRulebook(iterations);
      const image = render(rulebook, iterations, REFERENCE);
      expectSame(twinRender(twinTables(rulebook), iterations, new Uint8Array(image.pixels.length).fill(1)), image);
    }
  });
});

it('gives the same levels as the kernel where the rivals outgrow their scratch memory or a tile', () => {
  for (const minutes of [3990, 4001, 13_001]) {
    expectSame(twinEvolve(LAYOUT, minutes), evolve(LAYOUT, minutes), `the twin at ${minutes}`);
    expectSame(evolveWithoutSimd(LAYOUT, minutes), evolve(LAYOUT, minutes), `without SIMD at ${minutes}`);
  }
});

it.each(allJobs({ layout: LAYOUT_TEXT, rulebook: RULEBOOK_TEXT }).filter(({ id }) => id !== 'bugs-2000'))(
  'has contenders that agree in the job $id',
  ({ title, contenders }) => {
    expect(() => checkResults(title, contenders())).not.toThrow();
  },
);

describe('measuring', () => {
  const jobOf = (...runs) => ({
    id: 'test',
    title: 'a test',
    contenders: () => runs.map((run, index) => ({ name: `number ${index}`, run })),
  });

  it('refuses to time contenders whose results differ in one pixel', () => {
    const job = jobOf(...[0, 1].map((last) => () => ({ pixels: Uint8Array.of(1, last) })));
    expect(() => measure(job, BRIEF)).toThrow('number 1 and number 0 give different results');
  });

  it('lets the contenders take turns', () => {
    const turns = [];
    const runs = ['a', 'b'].map((name) => () => void (turns.at(-1) === name || turns.push(name)));
    measure(jobOf(...runs), BRIEF);
    // Once to compare, once to warm up, and once for each sample.
    expect(turns.join('')).toContain('ab'.repeat(2 + BRIEF.samples));
  });

  it('skips a job that a partial rulebook cannot do, and says why', () => {
    const job = mainJobs({ layout: LAYOUT_TEXT, rulebook: TWO_RULES_TEXT }).find(({ id }) => id === 'render-18');
    expect(measure(job, BRIEF)).toMatchObject({ timings: [], skipped: expect.stringContaining('no rule') });
  });

  it.each([
    [[3, 1, 3, 1, 1], 4],
    [[1, 1, 3], null],
  ])('finds where wasm overtakes for good, given times of %j against 2', (times, wasmAheadFrom) => {
    const points = times.map((median, index) => ({ size: index + 1, job: median }));
    const timingsOf = (wasm) =>
      Object.entries({ reference: 9, twin: 2, wasm }).map(([contender, median]) => ({ contender, median }));
    expect(measureSweep({ points }, (job) => ({ timings: timingsOf(job) }))).toMatchObject({ wasmAheadFrom });
  });
});
