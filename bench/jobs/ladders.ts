// A ladder shows each step from plain JavaScript to a kernel. The steps are rows of one job, so they are timed in
// turns.

import { PUZZLE_ITERATIONS, PUZZLE_MINUTES } from '../../src/common/puzzles.js';
import {
  enhance,
  evolve,
  type Image,
  imageSize,
  parseLayout,
  parseRulebook,
  render,
  startImage,
} from '../../src/index.js';
import { type PortName, portedBugs, portedFractal } from './builds/ports.js';
import { evolveWithoutSimd } from './builds/scalar.js';
import { type Contender, type Inputs, type Job, KERNEL, PLAIN, REFERENCE, TUNED, WASM, wideKernel } from './job.js';
import { tunedEnhance, tunedTables } from './tuned/enhance.js';
import { levelsOf, tunedEvolve } from './tuned/levels.js';

const ITERATIONS = PUZZLE_ITERATIONS[1];

/** The plain algorithm, four ways. */
function ported(runAs: (name: PortName) => Contender['run']): Contender[] {
  const port = (contender: PortName, buildsOn: string, label: string): Contender => {
    return { contender, label, buildsOn, isWasm: true, run: runAs(contender) };
  };
  return [
    { contender: PLAIN.label, isWasm: false, run: runAs('reference') },
    port('port', PLAIN.label, 'the same source, compiled to wasm'),
    port('fast port', 'port', 'with the two faster compiler flags'),
    port('idiomatic port', 'fast port', 'written for AssemblyScript'),
  ];
}

const BETTER = { ...TUNED, buildsOn: PLAIN.label, label: 'tuned JavaScript: a better algorithm' };
const SCALAR = {
  contender: 'wasm without SIMD',
  label: 'the same algorithm in wasm',
  isWasm: true,
  buildsOn: TUNED.contender,
};

/** Takes the start through the iterations one by one, between two buffers of its own. */
function oneByOne(step: (image: Image, into: Uint8Array) => Image): () => Image {
  const areas = Array.from({ length: ITERATIONS }, (_, done) => Number(imageSize(done + 1)) ** 2);
  const buffers = areas.slice(-2).map((area) => new Uint8Array(area));
  return () => areas.reduce((image, area, done) => step(image, buffers[done % 2].subarray(0, area)), startImage());
}

export function ladderJobs(inputs: Inputs): Job[] {
  return [
    {
      id: 'ladder-bugs',
      title: `recursive bugs, ${PUZZLE_MINUTES} minutes, from plain JavaScript to SIMD wasm`,
      contenders() {
        const layout = parseLayout(inputs.layout);
        // If the runtime has no wasm, this call throws the library's own error.
        evolve(layout, 0, WASM);
        return [
          ...ported((name) => {
            const advance = portedBugs(name);
            return () => levelsOf(advance(layout, PUZZLE_MINUTES));
          }),
          { ...BETTER, run: () => tunedEvolve(layout, PUZZLE_MINUTES) },
          { ...SCALAR, run: () => evolveWithoutSimd(layout, PUZZLE_MINUTES) },
          {
            ...KERNEL,
            label: 'with SIMD',
            buildsOn: SCALAR.contender,
            run: () => evolve(layout, PUZZLE_MINUTES, WASM),
          },
          wideKernel((options) => evolve(layout, PUZZLE_MINUTES, options), '256 bits wide'),
        ];
      },
    },
    {
      id: 'ladder-fractal',
      title: `fractal, ${ITERATIONS} iterations, from plain JavaScript to SIMD wasm; every row computes every pixel`,
      contenders() {
        const rulebook = parseRulebook(inputs.rulebook, REFERENCE);
        // The ports check nothing, so this call is what reports a missing rule or a runtime with no wasm.
        render(rulebook, ITERATIONS, WASM);
        const tables = tunedTables(rulebook);
        return [
          ...ported((name) => {
            const iterate = portedFractal(name, rulebook);
            return () => iterate(ITERATIONS);
          }),
          { ...BETTER, run: oneByOne((image, into) => tunedEnhance(tables, image, into)) },
          {
            ...KERNEL,
            label: 'the same algorithm in wasm, with SIMD',
            run: oneByOne((image, into) => enhance(rulebook, image, { ...WASM, into })),
          },
        ];
      },
    },
  ];
}
