// The jobs. The reference and wasm rows go through the public API, and so pay for its checks, calls and copies.

import { counted } from '../../src/common/numbers.js';
import { PUZZLE_ITERATIONS, PUZZLE_MINUTES } from '../../src/common/puzzles.js';
import {
  countLit,
  enhance,
  evolve,
  firstRepeat,
  type Image,
  imageSize,
  parseLayout,
  parseRulebook,
  render,
  solveBugs,
  solveFractal,
  startImage,
} from '../../src/index.js';
import { evolveWithoutSimd } from './builds/scalar.js';
import {
  forScale,
  type Inputs,
  type Job,
  KERNEL,
  kernel,
  PLAIN,
  REFERENCE,
  TUNED,
  threeWays,
  WASM,
  wideKernel,
} from './job.js';
import { tunedEnhance, tunedTables } from './tuned/enhance.js';
import { tunedFirstRepeat } from './tuned/first-repeat.js';
import { tunedEvolve } from './tuned/levels.js';
import { tunedRender } from './tuned/render.js';
import { tunedCountLit, tunedReadRules } from './tuned/rules.js';

export function bugsJob(inputs: Inputs, minutes: number, withOtherBuilds = false): Job {
  return {
    id: `bugs-${minutes}`,
    title: `recursive bugs, ${counted(minutes, 'minute')}`,
    contenders() {
      const layout = parseLayout(inputs.layout);
      const contenders = threeWays(
        (options) => evolve(layout, minutes, options),
        () => tunedEvolve(layout, minutes),
      );
      const scalar = { contender: 'wasm without SIMD', isWasm: true, buildsOn: KERNEL.contender };
      if (!withOtherBuilds) return contenders;
      return [
        ...contenders,
        wideKernel((options) => evolve(layout, minutes, options)),
        { ...scalar, run: () => evolveWithoutSimd(layout, minutes) },
      ];
    },
  };
}

/** The iteration after `iterations`, into a fresh array or, with `reuses`, into one that exists. */
export function enhanceJob(inputs: Inputs, iterations: number, reuses = false): Job {
  const size = Number(imageSize(iterations));
  const block = size % 2 === 0 ? 2 : 3;
  return {
    id: `enhance-${block}x${block}${reuses ? '-into' : ''}`,
    title: `enhance ${size}² pixels by ${block}×${block} blocks, into ${reuses ? 'an existing array' : 'a fresh array'}`,
    contenders() {
      const rulebook = parseRulebook(inputs.rulebook, REFERENCE);
      const image = render(rulebook, iterations, REFERENCE);
      const tables = tunedTables(rulebook);
      const area = Number(imageSize(iterations + 1)) ** 2;
      // Each row gets its own array. Otherwise the check would compare one array with itself.
      const [reference, wasm, forTuned, forFill] = [0, 1, 2, 3].map(() => (reuses ? new Uint8Array(area) : undefined));
      const contenders = threeWays(
        ({ engine }) => enhance(rulebook, image, { engine, into: engine === 'reference' ? reference : wasm }),
        () => tunedEnhance(tables, image, forTuned),
      );
      const fill = (): Uint8Array => (forFill ?? new Uint8Array(area)).fill(1);
      return [...contenders, forScale(reuses ? 'fill' : 'fill, on a fresh array', fill)];
    },
  };
}

const STEP_BY_STEP = 'reference, step by step';

export function renderJob(inputs: Inputs, iterations: number): Job {
  const size = Number(imageSize(iterations));
  return {
    id: `render-${iterations}`,
    title: `render iteration ${iterations} into ${size}² bytes`,
    contenders() {
      const rulebook = parseRulebook(inputs.rulebook, REFERENCE);
      const tables = tunedTables(rulebook);
      // Each row gets its own array. Otherwise the check would compare one array with itself.
      const [forTuned, into, forFill] = [0, 1, 2].map(() => new Uint8Array(size * size));
      // `render` on the reference engine shares its algorithm with the wasm, so this row applies the rules step by
      // step.
      const stepByStep = (): Image => {
        let image = startImage();
        for (let iteration = 0; iteration < iterations; iteration++) image = enhance(rulebook, image, REFERENCE);
        return image;
      };
      return [
        { ...PLAIN, contender: STEP_BY_STEP, label: 'plain JavaScript, step by step', run: stepByStep },
        {
          ...TUNED,
          contender: TUNED.label,
          buildsOn: STEP_BY_STEP,
          run: () => tunedRender(tables, iterations, forTuned),
        },
        kernel(() => render(rulebook, iterations, { ...WASM, into }), TUNED.label),
        forScale('fill', () => forFill.fill(1)),
      ];
    },
  };
}

/** The jobs that show what WebAssembly gains. */
export function mainJobs(inputs: Inputs): Job[] {
  return [
    {
      id: 'solve-bugs',
      title: 'bugs, both parts, from text to answer',
      contenders: () =>
        threeWays(
          (options) => solveBugs(inputs.layout, options),
          () => {
            const layout = parseLayout(inputs.layout);
            return { part1: tunedFirstRepeat(layout).layout, part2: tunedEvolve(layout, PUZZLE_MINUTES).bugs };
          },
        ),
    },
    {
      id: 'solve-fractal',
      title: 'fractal, both parts, from text to answer: every row counts kinds of block, and makes no pixels',
      contenders: () =>
        threeWays(
          (options) => solveFractal(inputs.rulebook, options),
          () => tunedCountLit(tunedReadRules(inputs.rulebook), ...PUZZLE_ITERATIONS),
        ),
    },
    {
      id: 'first-repeat',
      title: 'first repeat of the flat layout',
      contenders() {
        const layout = parseLayout(inputs.layout);
        return threeWays(
          (options) => firstRepeat(layout, options),
          () => tunedFirstRepeat(layout),
        );
      },
    },
    bugsJob(inputs, PUZZLE_MINUTES, true),
    bugsJob(inputs, 2000, true),
    {
      id: 'parse-rulebook',
      title: 'parse the rulebook',
      contenders: () => [
        { ...PLAIN, run: () => parseRulebook(inputs.rulebook, REFERENCE) },
        kernel(() => parseRulebook(inputs.rulebook, WASM), PLAIN.contender),
      ],
    },
    {
      id: 'count-18',
      title: 'count iteration 18, by kinds of block',
      contenders() {
        const rulebook = parseRulebook(inputs.rulebook, REFERENCE);
        const rules = tunedReadRules(inputs.rulebook).slice();
        return threeWays(
          (options) => countLit(rulebook, 18, options),
          () => BigInt(tunedCountLit(rules, 18, 18).part2),
        );
      },
    },
    enhanceJob(inputs, 17),
    enhanceJob(inputs, 15),
    renderJob(inputs, 18),
    enhanceJob(inputs, 17, true),
    enhanceJob(inputs, 15, true),
  ];
}
