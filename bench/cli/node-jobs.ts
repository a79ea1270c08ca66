// The full list of jobs, with the rows that only Node or a checkout has.

import { createRequire } from 'node:module';
import { census, firstRepeat, parseLayout, solveBugs, solveFractal } from '../../src/index.js';
import { evolveWithoutSimd } from '../builds/scalar.js';
import type { Inputs, Job } from '../core/job.js';
import { mainJobs, WASM } from '../core/jobs.js';
import { ladderJobs } from '../core/ladders.js';
import { scaleJobs } from '../core/scale-jobs.js';

const PEER = 'advent-of-code-wasm';

function withScalarRow(job: Job, inputs: Inputs): Job {
  const minutes = Number(/^bugs-(\d+)$/.exec(job.id)?.[1]);
  if (!minutes || typeof WebAssembly === 'undefined') return job;
  const layout = parseLayout(inputs.layout);
  return {
    ...job,
    contenders: () =>
      job
        .contenders()
        .toSpliced(-1, 0, { name: 'wasm without SIMD', role: 'scalar', run: () => evolveWithoutSimd(layout, minutes) }),
  };
}

const censusJob: Job = {
  id: 'census',
  title: 'census of all 2^25 layouts',
  contenders: () => [
    { name: 'wasm', role: 'wasm', run: () => census(WASM) },
    {
      // All of them would take six seconds a sample. Runs of neighbours keep the branches as predictable.
      name: 'firstRepeat on one in 16',
      role: 'yardstick',
      run() {
        let longest = 0;
        for (let first = 0; first < 2 ** 25; first += 17 * 1024) {
          for (let layout = first; layout < first + 1088; layout++) {
            longest = Math.max(longest, firstRepeat(layout, WASM).minute);
          }
        }
        return longest;
      },
    },
  ],
};

/** A development dependency, so these jobs exist only in a checkout. */
function peerJobs(inputs: Inputs): Job[] {
  const require = createRequire(import.meta.url);
  try {
    require.resolve(PEER);
  } catch {
    return [];
  }
  // The peer reads only byte-exact text and full rulebooks, which is why the inputs are tidied.
  const { layout, rulebook } = inputs;
  const job = (puzzle: 'bugs' | 'fractal', part: number, ours: () => number): Job => ({
    id: `peer-${puzzle}-${part}`,
    title: `${puzzle}, part ${part}${puzzle === 'bugs' && part === 1 ? ', from text to answer' : ' (deepgrid does both)'}`,
    contenders() {
      const { solve } = require(PEER) as typeof import('advent-of-code-wasm');
      const theirs = (): number =>
        Number(puzzle === 'bugs' ? solve(2019, 24, part, layout) : solve(2017, 21, part, rulebook));
      return [
        { name: PEER, role: 'rival', run: theirs },
        { name: 'wasm', role: 'wasm', run: ours },
      ];
    },
  });
  const bugs = [
    job('bugs', 1, () => firstRepeat(parseLayout(layout), WASM).layout),
    job('bugs', 2, () => solveBugs(layout, WASM).part2),
  ];
  if (rulebook.split('\n').length < 108) return bugs;
  return [
    ...bugs,
    job('fractal', 1, () => solveFractal(rulebook, WASM).part1),
    job('fractal', 2, () => solveFractal(rulebook, WASM).part2),
  ];
}

export function allJobs(inputs: Inputs): Job[] {
  const main = mainJobs(inputs).map((job) => withScalarRow(job, inputs));
  return [...main, ...scaleJobs(inputs), censusJob, ...peerJobs(inputs), ...ladderJobs(inputs)];
}
