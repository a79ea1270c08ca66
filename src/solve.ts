// Each puzzle's two answers, straight from its text.

import { evolve } from './bugs/evolve.js';
import { firstRepeat } from './bugs/flat.js';
import { parseLayout } from './bugs/layout-text.js';
import { type EngineOptions, selectEngine } from './engines/select.js';
import { countPlan } from './fractal/count.js';
import { planFractal } from './fractal/plan.js';
import { readRules } from './fractal/rule-text.js';
import { compile } from './fractal/rulebook.js';
import { type FractalOptions, startOf } from './fractal/size.js';

export interface Answers {
  part1: number;
  part2: number;
}

/** What the puzzles ask for. */
export const PUZZLE_MINUTES = 200;
export const PUZZLE_ITERATIONS = [5, 18] as const;

/** The biodiversity of the first repeated flat layout, and the bugs on all levels after 200 minutes. */
export function solveBugs(text: string, options?: EngineOptions): Answers {
  const layout = parseLayout(text);
  return { part1: firstRepeat(layout, options).layout, part2: evolve(layout, PUZZLE_MINUTES, options).bugs };
}

/** The lit pixels after 5 and after 18 iterations. */
export function solveFractal(text: string, options?: FractalOptions): Answers {
  // No `Rulebook` is made: freezing 108 rules would take as long as all the rest.
  const rules = compile(readRules(text));
  const engine = selectEngine(options);
  const start = startOf(options);
  const litAfter = (iterations: number): number => Number(countPlan(planFractal(engine, rules, start, iterations)));
  return { part1: litAfter(PUZZLE_ITERATIONS[0]), part2: litAfter(PUZZLE_ITERATIONS[1]) };
}
