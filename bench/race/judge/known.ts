// Compares a solver with the known answers, call for call.

import { describeValue, EXACT, firstDifference } from './differences.js';
import type { KnownCall, Problem, Rules, Sample } from './sample.js';
import { snapshotOf } from './snapshot.js';
import { SAME_SOURCE_MAY_DIFFER, stopProblem } from './wording.js';

/** The index of the first call that gave no answer or a wrong answer, or -1. */
export const firstWrongCall = ({ results }: Sample, known: readonly KnownCall[]): number =>
  known.findIndex(({ answer }, call) => {
    const result = results.at(call);
    return !result || result.parts.length > 0 || firstDifference(snapshotOf(answer), result, EXACT);
  });

export function isRight(sample: Sample, known: readonly KnownCall[]): boolean {
  const call = firstWrongCall(sample, known);
  return call < 0 ? !sample.stop : Boolean(known[call].hasCentre);
}

const KEEPS_STATE = [
  'It is right on this input in a fresh process, so it keeps state between calls.',
  'Move whatever it mutates, such as a set of the layouts seen, into the function.',
];

/** The cause of a dropped row goes into a saved run, which must not hold the input. An error may quote it. */
export const withoutCells = (text: string): string => text.replace(/(?=[./]*#)[#.?/]{5,}/g, '…');

export function compareWithKnown(
  sample: Sample,
  all: readonly Sample[],
  { job, known = [] }: Rules,
): { problem?: Problem; note?: string } {
  const { id, file, stop, results } = sample;
  const call = firstWrongCall(sample, known);
  if (call < 0) return stop ? { problem: stopProblem(id, job, stop) } : {};
  const { input, answer, hasCentre, explain } = known[call];
  if (hasCentre)
    return { note: `${file} fails ${job} only when a bug starts in the centre, as in ${input.replaceAll('\n', '/')}.` };

  const result = results.at(call);
  const cause = result ? `gives ${describeValue(result.root, result)}` : String(stop?.cause);
  const rightBuilds = all.filter((other) => other.file === file && isRight(other, known));
  const advice = [
    ...(result ? [] : (stop?.advice ?? [])),
    ...(typeof result?.root === 'number' ? explain(result.root) : []),
    ...rightBuilds.map((other) => `${other.id} is right.`),
    ...(rightBuilds.length > 0 ? [SAME_SOURCE_MAY_DIFFER] : []),
  ];
  const details = [
    `${id} fails ${job} on this input:`,
    ...input.split('\n').map((line) => `  ${line}`),
    `${id} ${cause}`,
    `The right answer is ${answer}`,
    ...(sample.isRightAlone ? KEEPS_STATE : advice),
  ];
  const lines = [`${id} ${result ? 'is wrong' : 'gives no answer'} in ${job}, so it has no time`];
  return {
    problem: { kind: result ? 'wrong result' : 'no result', cause: withoutCells(cause), failure: { lines, details } },
  };
}
