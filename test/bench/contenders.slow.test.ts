import { describe, expect, it } from 'vitest';
import { checkOwnJob } from '../../bench/cli/own-child.js';
import { allJobs } from '../../bench/jobs/all.js';
import { PARTS, solverJob } from '../../bench/jobs/answers.js';
import { portedBugs, portedFractal } from '../../bench/jobs/builds/ports.js';
import { evolveWithoutSimd } from '../../bench/jobs/builds/scalar.js';
import { mainJobs } from '../../bench/jobs/main.js';
import { tunedEnhance, tunedTables } from '../../bench/jobs/tuned/enhance.js';
import { tunedFirstRepeat } from '../../bench/jobs/tuned/first-repeat.js';
import { levelsOf, tunedEvolve } from '../../bench/jobs/tuned/levels.js';
import { tunedRender } from '../../bench/jobs/tuned/render.js';
import { tunedCountLit, tunedReadRules } from '../../bench/jobs/tuned/rules.js';
import { tunedCountBugs } from '../../bench/jobs/tuned/starts.js';
import { randomLayouts, randomRulebook } from '../../src/common/seeded.js';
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

describe('the other contenders give the results of the reference', () => {
  it('for first repeats', () => {
    for (const layout of randomLayouts(500, 1))
      expect(tunedFirstRepeat(layout)).toEqual(firstRepeat(layout, REFERENCE));
  });

  it.each([LAYOUT, 0, 2 ** 25 - 1])('for recursive bugs from %i, at every minute up to 300', (layout) => {
    for (let minute = 0, levels = evolve(layout, 0); minute <= 300; minute++, levels = evolve(levels, 1, REFERENCE)) {
      expectSame(tunedEvolve(layout, minute), levels, `tuned at ${minute}`);
      expectSame(evolveWithoutSimd(layout, minute), levels, `without SIMD at ${minute}`);
    }
  });

  it('for many starts at once', () => {
    const starts = randomLayouts(70, 2);
    for (const minutes of [0, 1, 2, 31, 90])
      expect(tunedCountBugs(starts, minutes)).toEqual(countBugs(starts, minutes, REFERENCE));
  });

  it('for the counts of a rulebook', () => {
    for (const seed of range(1, 46)) {
      const [part1, part2] = [seed >> 1, seed].map((n) => Number(countLit(seededRulebook(seed), n, REFERENCE)));
      expect(tunedCountLit(tunedReadRules(randomRulebook(seed)), seed >> 1, seed)).toEqual({ part1, part2 });
    }
  });

  it('for one iteration at every size up to 100', () => {
    for (const size of range(2, 100).filter(canSplit)) {
      const [rulebook, image] = [seededRulebook(size), seededImage(size, size)];
      expectSame(tunedEnhance(tunedTables(rulebook), image), enhance(rulebook, image, REFERENCE), `size ${size}`);
    }
  });

  it.each(['reference', 'port', 'fast port', 'idiomatic port'])('for the plain code, built as %s', (build) => {
    const advance = portedBugs(build);
    for (const [minutes, layout] of randomLayouts(40, 3).entries()) {
      expectSame(levelsOf(advance(layout, minutes)), evolve(layout, minutes, REFERENCE), `${minutes} minutes`);
    }
    const rulebook = seededRulebook(5);
    const iterate = portedFractal(build, rulebook);
    for (const n of [...range(0, 11), 4]) expectSame(iterate(n), render(rulebook, n, REFERENCE), `iteration ${n}`);
  });

  it('for whole images', () => {
    for (const iterations of range(0, 14)) {
      const rulebook = seededRulebook(iterations);
      const image = render(rulebook, iterations, REFERENCE);
      expectSame(tunedRender(tunedTables(rulebook), iterations, new Uint8Array(image.pixels.length).fill(1)), image);
    }
  });
});

it('gives the same levels as the kernel where the other contenders start to leave out what repeats, or outgrow a tile', () => {
  for (const minutes of [2999, 3000, 3001, 3072, 13_001]) {
    expectSame(tunedEvolve(LAYOUT, minutes), evolve(LAYOUT, minutes), `tuned at ${minutes}`);
    expectSame(evolveWithoutSimd(LAYOUT, minutes), evolve(LAYOUT, minutes), `without SIMD at ${minutes}`);
  }
});

const INPUTS = { layout: LAYOUT_TEXT.trim(), rulebook: RULEBOOK_TEXT.trim() };
const SOLVER_JOBS = PARTS.flatMap((part) => ['bugs', 'fractal'].map((puzzle) => solverJob(INPUTS, puzzle, part)));
/** Their reference takes long here, and smaller sizes of the same job cover them. */
const LARGE = ['bugs-2000', 'render-21', 'count-bugs', 'census'];

it.each([...allJobs(INPUTS), ...SOLVER_JOBS].filter(({ id }) => !LARGE.includes(id)))(
  'has contenders that agree in the job $id, and build on its rows',
  async (job) => {
    const { rows } = await checkOwnJob(job);
    const ids = rows.map(({ contender }) => contender);
    expect([undefined, ...ids]).toEqual(expect.arrayContaining(rows.map(({ buildsOn }) => buildsOn)));
  },
);

it('has wasm and JavaScript in each of the jobs that show what wasm gains', () => {
  for (const job of mainJobs(INPUTS))
    expect(job.contenders().map(({ isWasm }) => isWasm)).toEqual(expect.arrayContaining([true, false]));
});

it('has tuned JavaScript that does no more for an empty layout than the library does', () => {
  const levels = tunedEvolve(0, 10_000);
  expect(levels).toEqual(evolve(0, 10_000));
  // Its result is a view of all the levels that it made room for.
  expect(levels.layouts.buffer.byteLength).toBeLessThan(100);
});

it('refuses to time contenders whose results differ in one pixel', async () => {
  const contenders = () =>
    [0, 1].map((last) => ({ contender: `number ${last}`, run: () => ({ pixels: Uint8Array.of(1, last) }) }));
  await expect(checkOwnJob({ title: 'a test', contenders })).rejects.toThrow('differ in result.pixels[1]');
});

it.each(['render-18', 'solve-fractal', 'count-18'])('skips %s for a partial rulebook, and says why', async (id) => {
  const job = mainJobs({ layout: LAYOUT_TEXT, rulebook: TWO_RULES_TEXT }).find((each) => each.id === id);
  expect(await checkOwnJob(job)).toEqual({ skipped: expect.stringContaining('no rule') });
});
