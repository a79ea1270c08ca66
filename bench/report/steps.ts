// A job's rows as steps, each against the row that it builds on, and the sentences that sum our own jobs up.

import { gainOn } from '../timing/compare.js';
import type { Comparison, JobResult, Measured, Timing } from '../timing/result.js';
import { labelIn, predicateOf, speedOf } from './wording.js';

export interface Step {
  readonly timing: Timing;
  /** Its time as a share of the slowest row's. */
  readonly share: number;
  /** The comparisons with this row's parent (the row that it builds on), its grandparent, and so on. */
  readonly gains: readonly Comparison[];
  /** The number of the row's ancestors. */
  readonly depth: number;
}

export function stepsOf(measured: Measured): Step[] {
  const { timings } = measured;
  const slowest = Math.max(...timings.map(({ median }) => median));
  return timings.map((timing) => {
    // A set ends the walk even if the rows of a saved file build on each other in a circle.
    const chain = new Set([timing]);
    for (const { buildsOn } of chain) chain.add(timings.find(({ contender }) => contender === buildsOn) ?? timing);
    const gains = [...chain].flatMap((of) => gainOn(measured, of.contender, timing.contender) ?? []);
    return { timing, share: timing.median / slowest, gains, depth: chain.size - 1 };
  });
}

/** For a table that has no arrows. Only the first ratio has room for its interval. */
export function remarkOn(measured: Measured, { timing, gains }: Step): string {
  return gains
    .slice(0, timing.isForScale ? 1 : 2)
    .map((gain, index) => speedOf(gain, { other: labelIn(measured, gain.of), withInterval: index === 0 }))
    .join('; ');
}

/** The id of tuned JavaScript, which the saved runs fix. */
const TUNED = 'twin';

const speedIn = (measured: Measured, of: string, to: string, other = ''): string =>
  predicateOf(gainOn(measured, of, to), { other, withInterval: false });

export function ladderSentence(ladder: Measured): string {
  const plain = 'plain JavaScript';
  return (
    `Compared with ${plain}, the unchanged source in wasm ${speedIn(ladder, plain, 'port')}, and the source written for AssemblyScript ` +
    `${speedIn(ladder, plain, 'idiomatic port')}. Tuned JavaScript ${speedIn(ladder, plain, TUNED)}. ` +
    `The SIMD wasm ${speedIn(ladder, TUNED, 'wasm', 'tuned JavaScript')}.`
  );
}

/** One sentence for each puzzle that was solved from text to answer. */
export function answerSentences(jobs: readonly JobResult[]): string[] {
  return jobs.flatMap((job) => {
    const puzzle = { 'solve-bugs': 'the bugs', 'solve-fractal': 'the fractal' }[job.id];
    if (!puzzle || job.timings.length === 0) return [];
    const onReference = speedIn(job, 'reference', 'wasm', 'plain JavaScript');
    return `For ${puzzle}, the wasm ${onReference}, and ${speedIn(job, TUNED, 'wasm', 'tuned JavaScript')}.`;
  });
}
