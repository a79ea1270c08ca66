// The jobs. The reference and wasm rows go through the public API, and so pay for its checks, calls and copies.

import {
  countBugs,
  countLit,
  type EngineName,
  enhance,
  evolve,
  firstRepeat,
  firstRepeats,
  imageSize,
  overview,
  parseLayout,
  parseRulebook,
  populations,
  ratings,
  render,
  renderWindow,
  solveBugs,
  solveFractal,
} from '../../src/index.js';
import { randomLayouts } from './inputs.js';
import { type Contender, type Inputs, type Job, SAME_CODE } from './job.js';
import { twinEnhance, twinTables } from './twins/enhance.js';
import { twinFirstRepeat } from './twins/first-repeat.js';
import { twinEvolve } from './twins/levels.js';
import { twinRender } from './twins/render.js';
import { twinCountLit, twinReadRules } from './twins/rules.js';
import { twinCountBugs } from './twins/starts.js';
import { readable } from './units.js';

const WASM = { engine: 'wasm' } as const;
const REFERENCE = { engine: 'reference' } as const;
const BATCH = 100_000;

function threeWays(viaEngine: (options: { engine: EngineName }) => unknown, twin: () => unknown): Contender[] {
  return [
    { name: 'reference', run: () => viaEngine(REFERENCE) },
    { name: 'twin', run: twin },
    { name: 'wasm', run: () => viaEngine(WASM) },
  ];
}

export function bugsJob(inputs: Inputs, minutes: number): Job {
  return {
    id: `bugs-${minutes}`,
    title: `recursive bugs, ${readable(minutes)} minutes`,
    contenders() {
      const layout = parseLayout(inputs.layout);
      return threeWays(
        (options) => evolve(layout, minutes, options),
        () => twinEvolve(layout, minutes),
      );
    },
  };
}

/** The iteration after `iterations`. */
export function enhanceJob(inputs: Inputs, iterations: number): Job {
  const size = Number(imageSize(iterations));
  const block = size % 2 === 0 ? 2 : 3;
  return {
    id: `enhance-${block}x${block}`,
    title: `enhance ${size}² pixels by ${block}×${block} blocks`,
    contenders() {
      const rulebook = parseRulebook(inputs.rulebook);
      const image = render(rulebook, iterations, REFERENCE);
      const tables = twinTables(rulebook);
      const fresh = Number(imageSize(iterations + 1)) ** 2;
      return [
        ...threeWays(
          (options) => enhance(rulebook, image, options),
          () => twinEnhance(tables, image),
        ),
        { name: 'fill, on a fresh array', run: () => new Uint8Array(fresh).fill(1), isGauge: true },
      ];
    },
  };
}

export function renderJob(inputs: Inputs, iterations: number): Job {
  const size = Number(imageSize(iterations));
  return {
    id: `render-${iterations}`,
    title: `render iteration ${iterations} into ${size}² bytes`,
    contenders() {
      const rulebook = parseRulebook(inputs.rulebook);
      const tables = twinTables(rulebook);
      // An array for each, or comparing their results would compare one array with itself.
      const into = {
        reference: new Uint8Array(size * size),
        wasm: new Uint8Array(size * size),
        twin: new Uint8Array(size * size),
        fill: new Uint8Array(size * size),
      };
      return [
        ...threeWays(
          ({ engine }) => render(rulebook, iterations, { engine, into: into[engine] }),
          () => twinRender(tables, iterations, into.twin),
        ),
        { name: 'fill', run: () => into.fill.fill(1), isGauge: true },
      ];
    },
  };
}

/** The jobs that show the algorithm's gain and WebAssembly's, and the two that reach no engine. */
export function mainJobs(inputs: Inputs): Job[] {
  return [
    {
      id: 'first-repeat',
      title: 'first repeat of the flat layout',
      contenders() {
        const layout = parseLayout(inputs.layout);
        return threeWays(
          (options) => firstRepeat(layout, options),
          () => twinFirstRepeat(layout),
        );
      },
    },
    bugsJob(inputs, 200),
    bugsJob(inputs, 2000),
    {
      id: 'solve-bugs',
      title: 'bugs, both parts, from text to answer',
      contenders: () =>
        threeWays(
          (options) => solveBugs(inputs.layout, options),
          () => {
            const layout = parseLayout(inputs.layout);
            return { part1: twinFirstRepeat(layout).layout, part2: twinEvolve(layout, 200).bugs };
          },
        ),
    },
    {
      id: 'solve-fractal',
      title: 'fractal, both parts, from text to answer',
      contenders: () =>
        threeWays(
          (options) => solveFractal(inputs.rulebook, options),
          () => twinCountLit(twinReadRules(inputs.rulebook), 5, 18),
        ),
    },
    {
      id: 'parse-rulebook',
      title: 'parse the rulebook',
      contenders: () => [
        { name: 'reference', run: () => parseRulebook(inputs.rulebook, REFERENCE) },
        { name: 'wasm', run: () => parseRulebook(inputs.rulebook, WASM) },
      ],
    },
    {
      id: 'count-18',
      title: 'count iteration 18',
      contenders() {
        const rulebook = parseRulebook(inputs.rulebook, REFERENCE);
        const rules = twinReadRules(inputs.rulebook).slice();
        return threeWays(
          (options) => countLit(rulebook, 18, options),
          () => BigInt(twinCountLit(rules, 18, 18).part2),
        );
      },
    },
    enhanceJob(inputs, 17),
    enhanceJob(inputs, 15),
    renderJob(inputs, 18),
  ];
}

/** Work beyond the puzzles, each beside the simpler work that it should cost little more than, or far less. */
export function scaleJobs(inputs: Inputs): Job[] {
  return [
    renderJob(inputs, 21),
    {
      id: 'count-bugs',
      title: 'recursive bugs of 128 starts, 200 minutes',
      contenders() {
        const starts = randomLayouts(128, 1);
        return threeWays(
          (options) => countBugs(starts, 200, options),
          () => twinCountBugs(starts, 200),
        );
      },
    },
    {
      id: 'first-repeats',
      title: `first repeats of ${readable(BATCH)} random layouts`,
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
          { name: 'wasm, one by one', run: oneByOne },
          { name: 'wasm', run: () => firstRepeats(starts, WASM) },
        ];
      },
    },
    {
      id: 'wide-levels',
      title: 'recursive bugs, 200 million level-steps on 140,000 levels',
      contenders() {
        const layout = parseLayout(inputs.layout);
        // As wide as a run of 200,000 minutes is when half done. Copies of a short run spare the wait.
        const { layouts } = evolve(layout, 2000, WASM);
        const wide = Uint32Array.from({ length: 140_000 }, (_, index) => layouts[index % layouts.length]);
        const bugs = wide.reduce((sum, level) => sum + ratings(level).length, 0);
        const start = { bugs, minDepth: 0, maxDepth: wide.length - 1, layouts: wide };
        return [
          { name: 'wasm', run: () => evolve(start, 1422, WASM) },
          { name: '20,000 minutes from the start', run: () => evolve(layout, 20_000, WASM), isGauge: true },
        ];
      },
    },
    {
      id: 'populations',
      title: 'population at each of 10,000 minutes',
      contenders() {
        const layout = parseLayout(inputs.layout);
        return [
          { name: 'wasm', run: () => populations(layout, 10_000, WASM) },
          { name: 'evolve', run: () => evolve(layout, 10_000, WASM), isGauge: true },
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
          { name: SAME_CODE, run: count },
          { name: 'one product of that size', run: () => answer * other, isGauge: true },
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
        return [
          { name: 'wasm', run: windowAt(3000) },
          { name: 'the same at iteration 30', run: windowAt(30), isGauge: true },
        ];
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
        return [{ name: SAME_CODE, run: () => overview(rulebook, 300, size, { window, into, ...REFERENCE }) }];
      },
    },
  ];
}
