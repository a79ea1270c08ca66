// Each part of a puzzle from text to answer, with the users' solvers beside deepgrid.

import { countBugs, firstRepeat, parseLayout, solveFractal } from '../../src/index.js';
import type { Contender, Inputs, Job } from '../core/job.js';
import { threeWays, threeWaysToCount } from '../core/jobs.js';
import { twinFirstRepeat } from '../core/twins/first-repeat.js';
import { twinEvolve } from '../core/twins/levels.js';
import { twinCountLit, twinReadRules } from '../core/twins/rules.js';
import type { Part, Puzzle } from './protocol.js';
import { PARTS, type Solver } from './solvers.js';

/** As the puzzle gives it, with a line break at the end. */
export const textOf = (puzzle: Puzzle, inputs: Inputs): string =>
  `${puzzle === 'bugs' ? inputs.layout : inputs.rulebook}\n`;

export const solverJobId = (puzzle: Puzzle, part: Part): string => `solver-${puzzle}-${part.at(-1)}`;

function ownContenders(puzzle: Puzzle, part: Part, text: string): Contender[] {
  if (puzzle === 'fractal') {
    return threeWaysToCount(
      (options) => solveFractal(text, options)[part],
      () => twinCountLit(twinReadRules(text), 5, 18)[part],
    );
  }
  if (part === 'part1') {
    return threeWays(
      (options) => firstRepeat(parseLayout(text), options).layout,
      () => twinFirstRepeat(parseLayout(text)).layout,
    );
  }
  return threeWays(
    (options) => countBugs(Uint32Array.of(parseLayout(text)), 200, options)[0],
    () => twinEvolve(parseLayout(text), 200).bugs,
  );
}

export function solverJobs(puzzle: Puzzle, inputs: Inputs, solvers: readonly Solver[]): Job[] {
  const text = textOf(puzzle, inputs);
  return PARTS.map((part) => ({
    id: solverJobId(puzzle, part),
    title: `${puzzle}, part ${part.at(-1)}${puzzle === 'fractal' ? ' (deepgrid does both)' : ', from text to answer'}`,
    contenders: () => [
      ...ownContenders(puzzle, part, text),
      ...solvers.flatMap(({ name, parts: { [part]: solve } }): Contender[] =>
        solve ? [{ name, role: 'rival', run: () => solve(text) }] : [],
      ),
    ],
  }));
}
