// For each puzzle: the inputs that a solver is tried on, and what is known of its answers.

import { CENTRE_BIT } from '../../../src/base/cells.js';
import { checkBugsAnswer, checkFractalAnswer, describeVerdict } from '../../../src/check/index.js';
import { PUZZLE_ITERATIONS } from '../../../src/common/puzzles.js';
import { randomLayouts, randomRulebook } from '../../../src/common/seeded.js';
import { countLit, formatLayout, parseLayout, parseRulebook, solveBugs } from '../../../src/index.js';
import { EXIT, Failure } from '../../../src/shell/failure.js';
import type { Part, Puzzle } from '../../jobs/answers.js';
import type { Inputs } from '../../jobs/job.js';

export interface Contest {
  readonly puzzle: Puzzle;
  readonly inputs: Inputs;
}

/** A wrong answer. The details are a result, and so go into the report. */
export class WrongAnswer extends Failure {
  constructor(
    message: string,
    readonly details: readonly string[],
  ) {
    super(EXIT.different, message);
  }
}

/** An input has LF between its lines, and none at the end. */
export const givenInput = ({ puzzle, inputs }: Contest): string =>
  puzzle === 'bugs' ? inputs.layout : inputs.rulebook;

/** A layout with an even seed has a bug in the centre. */
export function seededInput(puzzle: Puzzle, seed: number): string {
  if (puzzle === 'fractal') return randomRulebook(seed).trim();
  return formatLayout((randomLayouts(1, seed)[0] & ~CENTRE_BIT) | (seed % 2 ? 0 : CENTRE_BIT));
}

/** The same layout without its bug in the centre, if it has one. */
export function withoutCentre(puzzle: Puzzle, input: string): string | undefined {
  return puzzle === 'bugs' && parseLayout(input) & CENTRE_BIT
    ? formatLayout(parseLayout(input) ^ CENTRE_BIT)
    : undefined;
}

export function truthOf(puzzle: Puzzle, part: Part, input: string): number {
  if (puzzle === 'bugs') return solveBugs(input)[`part${part}`];
  return Number(countLit(parseRulebook(input), PUZZLE_ITERATIONS[part - 1]));
}

/** The common mistakes that give a solver's answer. */
export function explainAnswer(puzzle: Puzzle, part: Part, input: string, answer: unknown): string[] {
  if (!Number.isSafeInteger(answer) || Number(answer) < 0) return [];
  const verdict =
    puzzle === 'bugs'
      ? checkBugsAnswer(parseLayout(input), Number(answer))
      : checkFractalAnswer(parseRulebook(input), Number(answer), { iterations: [PUZZLE_ITERATIONS[part - 1]] });
  if (verdict.same) return [`${answer} is the answer to the other part.`];
  const candidates = verdict.candidates
    .filter((each) => puzzle === 'fractal' || each.part === part)
    .map((each) => ({ ...each, part }));
  return describeVerdict({ ...verdict, candidates });
}
