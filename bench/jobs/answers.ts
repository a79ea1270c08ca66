// One part of a puzzle from text to answer, beside other people's solvers.

import { PUZZLE_ITERATIONS, PUZZLE_MINUTES } from '../../src/common/puzzles.js';
import { countBugs, firstRepeat, parseLayout, solveBugs, solveFractal } from '../../src/index.js';
import { type Contender, type Inputs, type Job, kernel, threeWays, WASM } from './job.js';
import { tunedFirstRepeat } from './tuned/first-repeat.js';
import { tunedEvolve } from './tuned/levels.js';
import { tunedCountLit, tunedReadRules } from './tuned/rules.js';

export type Puzzle = 'bugs' | 'fractal';
export type Part = 1 | 2;

export const PARTS: readonly Part[] = [1, 2];

function ownWays({ layout, rulebook }: Inputs, puzzle: Puzzle, part: Part): Contender[] {
  const text = `${puzzle === 'bugs' ? layout : rulebook}\n`;
  if (puzzle === 'fractal') {
    const field = `part${part}` as const;
    return threeWays(
      (options) => solveFractal(text, options)[field],
      () => tunedCountLit(tunedReadRules(text), ...PUZZLE_ITERATIONS)[field],
    );
  }
  if (part === 1) {
    return threeWays(
      (options) => firstRepeat(parseLayout(text), options).layout,
      () => tunedFirstRepeat(parseLayout(text)).layout,
    );
  }
  return threeWays(
    (options) => countBugs(Uint32Array.of(parseLayout(text)), PUZZLE_MINUTES, options)[0],
    () => tunedEvolve(parseLayout(text), PUZZLE_MINUTES).bugs,
  );
}

/** deepgrid's rows in a race with users' solvers. */
export const solverJob = (inputs: Inputs, puzzle: Puzzle, part: Part): Job => ({
  id: `solver-${puzzle}-${part}`,
  title: `${puzzle}, part ${part}${puzzle === 'fractal' ? ' (deepgrid’s rows do both, by counting kinds of block)' : ', from text to answer'}`,
  contenders: () => ownWays(inputs, puzzle, part),
});

/** advent-of-code-wasm is a development dependency, so only a checkout has it. */
export const PEER = 'advent-of-code-wasm';

/** The other solver, which is loaded from `url`, reads only normalised text and full rulebooks. */
export function peerJobs({ layout, rulebook }: Inputs, url: string): Job[] {
  const job = (puzzle: Puzzle, part: Part, ours: () => number): Job => ({
    id: `peer-${puzzle}-${part}`,
    title: `${puzzle}, part ${part}${puzzle === 'bugs' && part === 1 ? ', from text to answer' : ' (deepgrid does both)'}`,
    async contenders() {
      const { solve }: typeof import('advent-of-code-wasm') = (await import(/* @vite-ignore */ url)).default;
      const run = (): number =>
        Number(puzzle === 'bugs' ? solve(2019, 24, part, layout) : solve(2017, 21, part, rulebook));
      return [{ contender: PEER, isWasm: true, run }, kernel(ours, PEER)];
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
