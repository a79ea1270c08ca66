// What a check finds, as plain data, and that in sentences.

import { invalid } from '../base/checks.js';

export interface Mistake {
  readonly name: string;
  readonly advice: string;
}

/** Part of two states around a cell, as rows of `#` and `.`, with the row and column of its corner. */
export interface Excerpt {
  readonly yours: readonly string[];
  readonly truth: readonly string[];
  readonly top: number;
  readonly left: number;
}

export interface Difference {
  /** The minute or iteration. */
  readonly step: number;
  /** The step at which this very state is true, if there is one. */
  readonly trueStep?: number;
  /** The first cell that differs, counted from 0, and how many do. Only a state of the right size has these. */
  readonly cell?: { readonly depth?: number; readonly row: number; readonly column: number };
  readonly cells?: number;
  readonly excerpt?: Excerpt;
  /** Sentences: what differs, and what is known about why. */
  readonly findings: readonly string[];
  /** The common mistake that gives exactly what was printed. */
  readonly mistake?: Mistake | undefined;
}

export interface OutputVerdict {
  readonly same: boolean;
  readonly unit: 'minute' | 'iteration';
  /** How many states or numbers were right before any difference, and their steps. */
  readonly agreed: number;
  readonly steps: readonly number[];
  /** Sentences on how the text was read, wherever that was open to choice. */
  readonly notes: readonly string[];
  readonly difference?: Difference | undefined;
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

export function firstCellFinding(count: number, place: string, isLit: boolean): string {
  const [yours, truth] = isLit ? '#.' : '.#';
  return `${count === 1 ? '1 cell differs' : `${count} cells differ`}. The first is at ${place} (from 0): you have ${yours} where it should be ${truth}`;
}

/** A verdict as lines of text. */
export function describeVerdict(verdict: OutputVerdict | AnswerVerdict): string[] {
  if (!Array.isArray(verdict?.notes)) throw invalid('verdict', 'the result of a check', verdict);
  return 'answer' in verdict ? describeAnswer(verdict) : describeOutput(verdict);
}

function describeOutput({ unit, steps, notes, difference }: OutputVerdict): string[] {
  const span =
    steps.length === 1 ? `${unit} ${steps[0]}` : `${steps.length} ${unit}s, from ${steps[0]} to ${steps.at(-1)}`;
  const lines = steps.length > 0 ? [`Yours is right at ${span}.`] : [];
  if (difference) lines.push(`Yours differs at ${unit} ${difference.step}.`, ...difference.findings);
  if (difference?.mistake) {
    lines.push(
      `Yours is exactly what a common mistake gives: ${difference.mistake.name}. ${difference.mistake.advice}`,
    );
  }
  return [...lines, ...notes];
}

function describeAnswer({ answer, part, candidates, notes }: AnswerVerdict): string[] {
  if (part !== undefined) return [`${answer} is right for part ${part}.`];
  const count =
    ['No known mistake gives it.', 'One known mistake gives exactly that:'][candidates.length] ??
    `${candidates.length} known mistakes give exactly that:`;
  return [
    `${answer} is not the right answer. ${count}`,
    ...candidates.flatMap(({ part, name, advice, test }) => [`  In part ${part}, ${name}. ${advice}`, `    ${test}`]),
    ...notes,
  ];
}
