// For each puzzle: the inputs that a solver is given, and their right answers.

import { CENTRE_BIT } from '../../src/base/cells.js';
import { checkBugsAnswer, checkFractalAnswer, describeVerdict } from '../../src/check/index.js';
import { PUZZLE_ITERATIONS } from '../../src/common/puzzles.js';
import { randomLayouts, randomRulebook } from '../../src/common/seeded.js';
import { countLit, formatLayout, parseLayout, parseRulebook, solveBugs } from '../../src/index.js';
import type { Part, Puzzle } from '../jobs/answers.js';
import type { Inputs } from '../jobs/job.js';
import type { KnownCall } from './judge/sample.js';

export interface PuzzleInput {
  readonly puzzle: Puzzle;
  readonly inputs: Inputs;
}

/** How the lines of a solver's input end. */
export interface TextForm {
  readonly lineBreak: string;
  readonly end: string;
  /** For the note on a solver that needs this form. */
  readonly words?: string;
}

/** The puzzle's own form comes first. */
export const TEXT_FORMS: readonly TextForm[] = [
  { lineBreak: '\n', end: '\n' },
  { lineBreak: '\n', end: '', words: 'without a final newline' },
  { lineBreak: '\r\n', end: '\r\n', words: 'with CRLF line endings' },
  { lineBreak: '\r\n', end: '', words: 'with CRLF line endings and without a final newline' },
];

/** An input has LF between its lines, and none at the end. */
export const textIn = ({ lineBreak, end }: TextForm, input: string): string => input.replaceAll('\n', lineBreak) + end;

export const givenInput = ({ puzzle, inputs }: PuzzleInput): string =>
  puzzle === 'bugs' ? inputs.layout : inputs.rulebook;

function seededInput(puzzle: Puzzle, seed: number, centre = 0): string {
  if (puzzle === 'fractal') return randomRulebook(seed).trim();
  return formatLayout((randomLayouts(1, seed)[0] & ~CENTRE_BIT) | centre);
}

function inputsOf(given: PuzzleInput): Record<'required' | 'withCentre' | 'unseen', string[]> {
  const { puzzle } = given;
  return {
    // The given input comes twice, which finds a solver that keeps state between calls.
    required: [givenInput(given), ...[1, 2, 3, 4].map((seed) => seededInput(puzzle, seed)), givenInput(given)],
    withCentre: puzzle === 'bugs' ? [2, 4].map((seed) => seededInput(puzzle, seed, CENTRE_BIT)) : [],
    unseen: Array.from({ length: 20 }, (_, index) => seededInput(puzzle, 101 + index)),
  };
}

/** Every text that a solver or a command may be given. */
export const textsGiven = (given: PuzzleInput): string[] =>
  Object.values(inputsOf(given))
    .flat()
    .flatMap((input) => TEXT_FORMS.map((form) => textIn(form, input)));

function explainAnswer(puzzle: Puzzle, part: Part, input: string, answer: number): string[] {
  if (!Number.isSafeInteger(answer) || answer < 0) return [];
  const verdict =
    puzzle === 'bugs'
      ? checkBugsAnswer(parseLayout(input), answer)
      : checkFractalAnswer(parseRulebook(input), answer, { iterations: [PUZZLE_ITERATIONS[part - 1]] });
  if (verdict.same) return [`${answer} is the answer to the other part.`];
  const candidates = verdict.candidates
    .filter((each) => puzzle === 'fractal' || each.part === part)
    .map((each) => ({ ...each, part }));
  return describeVerdict({ ...verdict, candidates });
}

export interface KnownPart {
  /** The given input comes first. */
  readonly calls: readonly KnownCall[];
  /** For the test of whether a solver caches its answers. */
  readonly unseenInputs: readonly string[];
}

export function knownPart(given: PuzzleInput, part: Part): KnownPart {
  const { puzzle } = given;
  const { required, withCentre, unseen } = inputsOf(given);
  const calls = [...required, ...withCentre].map((input, index) => ({
    input,
    answer:
      puzzle === 'bugs'
        ? solveBugs(input)[`part${part}`]
        : Number(countLit(parseRulebook(input), PUZZLE_ITERATIONS[part - 1])),
    hasCentre: index >= required.length,
    explain: (answer: number) => explainAnswer(puzzle, part, input, answer),
  }));
  return { calls, unseenInputs: unseen };
}
