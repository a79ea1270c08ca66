// What is timed, and the shape of a result. All of it is plain data, and times are in milliseconds for one call.

import type { Verdict } from './statistics.js';

/** What is known of a row before it is timed. */
export interface Row {
  /** The row's id. Saved runs are matched by this id, so an id must never be reused for different work. */
  readonly contender: string;
  /** What people see, if that is not the id. */
  readonly label?: string | undefined;
  /** The id of the row that this row is compared with in a report. */
  readonly buildsOn?: string | undefined;
  /** Left out where it is not known, as for a command. */
  readonly isWasm?: boolean | undefined;
  /** The row does different work, such as `fill` on the same bytes. Its result is not checked, and it cannot win. */
  readonly isForScale?: boolean | undefined;
  /** It runs with a V8 flag that the other rows lack, so it never counts as the best wasm. */
  readonly needsFlag?: boolean | undefined;
  /** The user's file that it is a build of. */
  readonly file?: string | undefined;
}

export interface Change {
  /** The time now, divided by the time in the baseline. */
  readonly ratio: number;
  readonly verdict: Verdict;
}

export interface Timing extends Row {
  /**
   * The row's time in each round. All rows start in the first round, so times at the same index were taken side by
   * side.
   */
  readonly rounds: readonly number[];
  /** The median of `rounds`. */
  readonly median: number;
  /** Half the interquartile range of the samples, as a share of the median. */
  readonly spread: number;
  readonly samples: number;
  /** Loading a user's file in a fresh process, with compiling and starting any wasm. */
  readonly load?: number | undefined;
  /** The first call in a fresh process. */
  readonly firstCall?: number | undefined;
  readonly change?: Change | undefined;
}

/** `ratio` is the time of the row `of` divided by the time of the row `to`. The verdict is about the row `to`. */
export interface Comparison {
  readonly of: string;
  readonly to: string;
  readonly ratio: number;
  readonly low: number;
  readonly high: number;
  readonly verdict: Verdict;
  /** There were too few rounds for a confidence interval, so `low` and `high` are only the range of the rounds. */
  readonly hasFewRounds?: boolean | undefined;
}

export type Gate = 'passed' | 'failed' | 'undecided';

/** One job at one size. */
export interface Measured {
  readonly timings: readonly Timing[];
  readonly comparisons: readonly Comparison[];
  /** Why the input does not allow this job. */
  readonly skipped?: string | undefined;
  /** How the user's code failed its check. */
  readonly failure?: string | undefined;
  /** The rows' results could not be compared, so there are no comparisons. */
  readonly isUnchecked?: boolean | undefined;
  /** The decision of --fail-if-slower. */
  readonly gate?: Gate | undefined;
  /** What the check and the times showed. The first note says whether the results agreed. */
  readonly notes?: readonly string[] | undefined;
  /** What to do next, in blocks of lines. Jobs often share a block, which a report then prints once. */
  readonly advice?: readonly (readonly string[])[] | undefined;
}

export interface Named {
  readonly id: string;
  readonly title: string;
}

export interface JobResult extends Named, Measured {}

export interface Point extends Measured {
  readonly size: number;
}

/** A job at several sizes. */
export interface SweepResult extends Named {
  /** What a size counts, if that is known. */
  readonly unit: string;
  readonly points: readonly Point[];
  /** The smallest size from which wasm is shown to be ahead at every size measured. */
  readonly wasmAheadFrom: number | null;
}

export interface Runtime {
  /** Such as `Bun` or `Firefox`. */
  readonly name: string;
  readonly version: string;
  /** The JavaScript engine, with its version where that is known. */
  readonly engine: string;
  /** What the runtime was started with, such as `--no-liftoff`. */
  readonly flags?: readonly string[] | undefined;
}

export interface Loading {
  readonly importLibrary: number;
  /** Compiling and instantiating the wasm, which the first call that needs it pays. */
  readonly startWasm: number;
}

export const NOT_MEASURED = { timings: [], comparisons: [] } as const satisfies Measured;
