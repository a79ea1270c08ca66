// The verdicts that `deepgrid/check` returns, and a verdict as lines of text.

import { invalid } from '../base/checks.js';
import type { PartVerdict } from '../base/errors.js';

export interface Mistake {
  readonly name: string;
  readonly advice: string;
}

/** Counted from 0. */
export interface Cell {
  readonly depth?: number;
  readonly row: number;
  readonly column: number;
}

/** Part of two states around a cell, as rows of `#` and `.`, with the row and column of its corner. */
export interface Excerpt {
  readonly yours: readonly string[];
  readonly truth: readonly string[];
  readonly top: number;
  readonly left: number;
}

export interface Difference {
  /** The minute or iteration, or -1 if nothing says which. */
  readonly step: number;
  /** The step at which this very state is true, if there is one. */
  readonly trueStep?: number;
  /** The part, if it is a final answer that differs. */
  readonly part?: number;
  /** The first cell that differs, and how many do. Only a state of the right size has these. */
  readonly cell?: Cell;
  readonly cells?: number;
  readonly excerpt?: Excerpt;
  /** Sentences: what differs, and what is known about why. */
  readonly findings: readonly string[];
  /**
   * The common mistake that gives exactly what was printed, from here to the end. If that is only one number, the match
   * may be chance, and `test` is a small run that would tell.
   */
  readonly mistake?: (Mistake & { readonly test?: string }) | undefined;
}

export interface PrintedAnswer {
  readonly part: number;
  readonly line: number;
  readonly same: boolean;
  /** The digits of a plain number, and otherwise the text after the name of the part. */
  readonly answer: string;
}

export interface OutputVerdict {
  readonly same: boolean;
  readonly unit: 'minute' | 'iteration';
  /** How many states, or numbers of a log, were right before any difference, and their steps. */
  readonly agreed: number;
  readonly steps: readonly number[];
  /** What is known of each part. It is empty if the output has only states. */
  readonly parts?: readonly PartVerdict[];
  /** The final answers that are right or wrong. */
  readonly answers?: readonly PrintedAnswer[];
  /** The lines that have a cell or a digit, and were not checked. */
  readonly leftOut?: readonly number[];
  /** Sentences on how the text was read, what else was checked, and what was left out. */
  readonly notes: readonly string[];
  readonly difference?: Difference | undefined;
  /** The option that would have the states read, if they were not. */
  readonly option?: string;
}

export interface Candidate extends Mistake {
  readonly part: number;
  /** A sentence: a small run that tells this mistake from others. */
  readonly test: string;
}

export interface AnswerVerdict {
  readonly same: boolean;
  /** The number that was checked, in digits. */
  readonly answer: string;
  /** The part that it is right for. */
  readonly part?: number;
  /** The mistakes that give exactly this number. */
  readonly candidates: readonly Candidate[];
  readonly notes: readonly string[];
}

/** A verdict as lines of text. */
export function describeVerdict(verdict: OutputVerdict | AnswerVerdict): string[] {
  if (!Array.isArray(verdict?.notes)) throw invalid('verdict', 'the result of a check', verdict);
  return [...('answer' in verdict ? describeAnswer(verdict) : describeOutput(verdict)), ...verdict.notes];
}

function describeOutput({ unit, steps, answers = [], difference }: OutputVerdict): string[] {
  const span =
    steps.length === 1 ? `${unit} ${steps[0]}` : `${steps.length} ${unit}s, from ${steps[0]} to ${steps.at(-1)}`;
  const lines = [
    ...(steps.length > 0 ? [`Yours is right at ${span}.`] : []),
    ...answers.map(({ answer, same, part }) => `${answer} is ${same ? 'right' : 'wrong'} for part ${part}.`),
  ];
  if (!difference) return lines;
  const { step, part, findings, mistake } = difference;
  if (part === undefined) lines.push(step < 0 ? 'Yours differs.' : `Yours differs at ${unit} ${step}.`);
  lines.push(...findings);
  if (mistake?.test) lines.push(`Possibly this is a common mistake: ${mistake.name}. ${mistake.advice}`, mistake.test);
  else if (mistake) lines.push(`Yours is exactly what a common mistake gives: ${mistake.name}. ${mistake.advice}`);
  return lines;
}

function describeAnswer({ answer, part, candidates }: AnswerVerdict): string[] {
  if (part !== undefined) return [`${answer} is right for part ${part}.`];
  const count =
    ['No known mistake gives it.', 'One known mistake gives exactly that:'][candidates.length] ??
    `${candidates.length} known mistakes give exactly that:`;
  return [
    `${answer} is not the right answer. ${count}`,
    ...candidates.flatMap(({ part, name, advice, test }) => [`  In part ${part}, ${name}. ${advice}`, `    ${test}`]),
  ];
}
