// Jobs far larger than the puzzles. Most have a row of simpler work beside them, which shows the least that they could
// cost.

import { grouped } from '../../src/common/numbers.js';
import { PUZZLE_MINUTES } from '../../src/common/puzzles.js';
import { randomLayouts } from '../../src/common/seeded.js';
import {
  census,
  countBugs,
  countLit,
  evolve,
  firstRepeat,
  firstRepeats,
  imageSize,
  overview,
  parseLayout,
  parseRulebook,
  populations,
  ratings,
  renderWindow,
} from '../../src/index.js';
import { forScale, type Inputs, type Job, kernel, REFERENCE, TUNED, threeWays, WASM, wideKernel } from './job.js';
import { renderJob } from './main.js';
import { tunedEvolve } from './tuned/levels.js';
import { tunedCountBugs } from './tuned/starts.js';

const BATCH = 100_000;
const ONE_BY_ONE = 'wasm, one by one';
const SAME_CODE = 'TypeScript, the same on both engines';

/**
 * Stepping every layout would take six seconds a call. The sample is runs of consecutive layouts, so that its branches
 * are as predictable as those of the whole census.
 */
function oneLayoutIn16(): number {
  let longest = 0;
  for (let first = 0; first < 2 ** 25; first += 17 * 1024) {
    for (let layout = first; layout < first + 1088; layout++)
      longest = Math.max(longest, firstRepeat(layout, WASM).minute);
  }
  return longest;
}

export function scaleJobs(inputs: Inputs): Job[] {
  return [
    renderJob(inputs, 21),
    {
      id: 'count-bugs',
      title: `recursive bugs of 128 starts, ${PUZZLE_MINUTES} minutes`,
      contenders() {
        const starts = randomLayouts(128, 1);
        return threeWays(
          (options) => countBugs(starts, PUZZLE_MINUTES, options),
          () => tunedCountBugs(starts, PUZZLE_MINUTES),
        );
      },
    },
    {
      id: 'long-bugs',
      title: 'recursive bugs, 20,000 minutes',
      contenders() {
        const layout = parseLayout(inputs.layout);
        // The reference would take half a minute a call.
        return [
          { ...TUNED, buildsOn: undefined, run: () => tunedEvolve(layout, 20_000) },
          kernel(() => evolve(layout, 20_000, WASM), TUNED.contender),
          wideKernel((options) => evolve(layout, 20_000, options)),
        ];
      },
    },
    {
      id: 'first-repeats',
      title: `first repeats of ${grouped(BATCH)} random layouts`,
      contenders() {
        const starts = randomLayouts(BATCH, 1);
        const oneByOne = (): unknown => {
          const [layouts, minutes, periods] = [0, 1, 2].map(() => new Uint32Array(BATCH));
          for (let index = 0; index < BATCH; index++) {
            ({
              layout: layouts[index],
              minute: minutes[index],
              period: periods[index],
            } = firstRepeat(starts[index], WASM));
          }
          return { layouts, minutes, periods };
        };
        return [
          { contender: ONE_BY_ONE, isWasm: true, run: oneByOne },
          kernel(() => firstRepeats(starts, WASM), ONE_BY_ONE),
        ];
      },
    },
    {
      id: 'wide-levels',
      title: 'recursive bugs, 1,422 minutes of 140,000 levels',
      contenders() {
        const layout = parseLayout(inputs.layout);
        // These levels are as many as a run of 200,000 minutes has at half time. They are copies of a short run, to
        // save set-up time.
        const { layouts } = evolve(layout, 2000, WASM);
        const wide = Uint32Array.from({ length: 140_000 }, (_, index) => layouts[index % layouts.length]);
        const bugs = wide.reduce((sum, level) => sum + ratings(level).length, 0);
        const start = { bugs, minDepth: 0, maxDepth: wide.length - 1, layouts: wide };
        return [
          kernel(() => evolve(start, 1422, WASM)),
          wideKernel((options) => evolve(start, 1422, options)),
          forScale('20,000 minutes from one layout, skipping repeating levels', () => evolve(layout, 20_000, WASM)),
        ];
      },
    },
    {
      id: 'populations',
      title: 'population at each of 10,000 minutes',
      contenders() {
        const layout = parseLayout(inputs.layout);
        return [
          kernel(() => populations(layout, 10_000, WASM)),
          forScale('evolve, which skips repeating levels', () => evolve(layout, 10_000, WASM)),
        ];
      },
    },
    {
      id: 'count-1e6',
      title: 'count iteration 1,000,000',
      contenders() {
        const rulebook = parseRulebook(inputs.rulebook);
        const count = (): bigint => countLit(rulebook, 1_000_000, REFERENCE);
        const answer = count();
        const other = answer - 1n;
        return [
          { contender: SAME_CODE, isWasm: false, run: count },
          forScale('one bigint product of the result’s size', () => answer * other, SAME_CODE),
        ];
      },
    },
    {
      id: 'window-3000',
      title: 'a window of 1024² at iteration 3,000',
      contenders() {
        const rulebook = parseRulebook(inputs.rulebook);
        const windowAt = (iterations: number): (() => unknown) => {
          const size = imageSize(iterations);
          return () =>
            renderWindow(rulebook, iterations, { x: size / 7n, y: size / 5n, width: 1024, height: 1024 }, WASM);
        };
        return [kernel(windowAt(3000)), forScale('the same at iteration 30', windowAt(30))];
      },
    },
    {
      id: 'overview-300',
      title: 'a 1280×800 view of iteration 300, half zoomed in',
      contenders() {
        const rulebook = parseRulebook(inputs.rulebook);
        const size = 3n ** 50n;
        const window = { x: size / 7n, y: size / 5n, width: 1280, height: 800 };
        const into = new Float64Array(1280 * 800);
        return [
          {
            contender: SAME_CODE,
            isWasm: false,
            run: () => overview(rulebook, 300, size, { window, into, ...REFERENCE }),
          },
        ];
      },
    },
    {
      id: 'census',
      title: 'census of all 2^25 layouts',
      contenders: () => [kernel(() => census(WASM)), forScale('firstRepeat on one in 16', oneLayoutIn16)],
    },
  ];
}
