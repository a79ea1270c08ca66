// A call that mutates its input changes the work of the next call. These rules find when that makes a race unfair.

import { EXACT, firstDifference, type Tolerance } from './differences.js';
import type { CallInput, Sample } from './sample.js';

const NO_INPUT: CallInput = { objects: [] };
const inputAt = ({ inputs }: Sample, call: number): CallInput => inputs?.[call] ?? NO_INPUT;

export const areSameInputs = (a: CallInput, b: CallInput, tolerance: Tolerance): boolean =>
  a.objects.length === b.objects.length &&
  a.objects.every((object, index) => !firstDifference(object, b.objects[index], tolerance));

/** Whether the input of a call differs from that of the call before. */
const changesAt = (row: Sample, call: number): boolean =>
  call < (row.inputs?.length ?? 0) && !areSameInputs(inputAt(row, call - 1), inputAt(row, call), EXACT);

const mutatesInput = (row: Sample): boolean => changesAt(row, 1) || changesAt(row, 2);

/** Whether every call gave the same result. */
export const isSteady = ({ results }: Sample, tolerance: Tolerance): boolean =>
  results.every((result) => !firstDifference(results[0], result, tolerance));

const copyAdvice = (row: Sample): string =>
  `Give each call its own copy, as in () => contender.${inputAt(row, 0).name ?? 'f'}(input.slice()), or new Set(input)`;

/** Why the later calls of two rows work on different data, if they do. */
export function findUnequalInputs(first: Sample, other: Sample, tolerance: Tolerance): string | undefined {
  const [mutator, rest] = mutatesInput(first) ? [first, other] : [other, first];
  if (!mutatesInput(mutator)) return undefined;
  const areEqual = (call: number): boolean => areSameInputs(inputAt(first, call), inputAt(other, call), tolerance);
  // Two rows that both mutate are fair if they mutate alike, or if their inputs have forms that cannot be compared.
  if (mutatesInput(rest) && (!areEqual(0) || areEqual(1))) return undefined;
  // A row that is passed only addresses shows, by its changing results, that its data changes too.
  if (inputAt(rest, 0).objects.length === 0 && !isSteady(rest, tolerance)) return undefined;
  return `${mutator.id} mutates its input, so its later calls get different data from those of ${rest.id}. ${copyAdvice(mutator)}`;
}

/**
 * Finds a row that changes its input in the first call only, as a sort in place does. A simulation keeps changing its
 * input, and is fair.
 */
export function findFirstCallWork(row: Sample): string | undefined {
  if (!changesAt(row, 1) || changesAt(row, 2)) return undefined;
  return `${row.id} changes its input in the first call only, so the timed calls may have no work left to do. ${copyAdvice(row)}`;
}
