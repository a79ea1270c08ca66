// What matching finds, as plain data for the wording.

import type { PartVerdict } from '../../base/errors.js';
import type { Remark } from '../../text/loose/cell-runs.js';
import type { Grid } from '../../text/loose/grids.js';
import type { Figure } from '../read/figures.js';
import type { Observation, Outline, Part, Quantity, StateDifference, SystemKind, Trial } from '../systems/system.js';
import type { Mistake } from '../verdict.js';

/** A printed number, and its expected value under the best-supported reading of the file. */
export interface Claim {
  readonly figure: Figure;
  readonly kind: SystemKind;
  readonly quantity: Quantity;
  readonly step: number;
  readonly truth: bigint;
  readonly isTrue: boolean;
  /** Whether it counts one level only. */
  readonly isOfLevel?: boolean;
  /** Whether the number is the count or rating of the state beside it, and so is not an entry of a log. */
  readonly isBesideState?: boolean;
  /** The figure that gives the number's step, and the offset from that figure to the true step. */
  readonly numbering?: { readonly figure: Figure; readonly offset: number } | undefined;
  /** The part, if the number is a final answer. */
  readonly part?: Part | undefined;
}

/** A part, with its true answer. */
export type Truth = Omit<Claim, 'figure' | 'isTrue'> & { readonly part: Part; readonly digits: string };

export interface PartFinding extends Truth {
  readonly status: PartVerdict['status'];
  /** The value that decides its status, unless it is missing. */
  readonly value: Figure | undefined;
}

/** An unlabelled value that may be a wrong answer to a missing part, because a known mistake gives that value. */
export interface Possibility {
  readonly value: Figure;
  readonly kind: SystemKind;
  readonly part: number;
  readonly mistake: Mistake;
  readonly trial: Trial;
}

/** The first wrong thing. `rest` is what was printed from there on, and a named mistake must reproduce all of it. */
export type Fault = { readonly line: number; readonly rest: readonly Observation[] } & (
  | { readonly type: 'cells'; readonly step: number; readonly isNamed: boolean; readonly comparison: StateDifference }
  | { readonly type: 'no step' }
  | { readonly type: 'other step'; readonly step: number; readonly trueStep: number }
  | { readonly type: 'number'; readonly claim: Claim }
);

/** One run of printed states of one system, up to the first wrong state. */
export interface Trace {
  readonly kind: SystemKind;
  readonly right: readonly Observation[];
  /** The grids of the right states, by their index. */
  readonly byGrid: ReadonlyMap<number, { readonly step: number; readonly grid: Grid }>;
  /** The lines of the states that were checked. */
  readonly lines: readonly number[];
  /** The steps and depths that head those states. */
  readonly headings: readonly Figure[];
  /** If headings name the steps: the offset from a heading's number to the true step. */
  readonly offset: number | undefined;
  readonly depthShift?: number | undefined;
  readonly fault?: Fault | undefined;
  /** A grid that matches no true state, with no evidence that it was meant as a state. */
  readonly unreadable?: Grid | undefined;
}

export interface Findings {
  readonly outlines: readonly Outline[];
  readonly traces: readonly Trace[];
  /** The columns of numbers that were recognised as logs, each up to its first wrong entry. */
  readonly logs: readonly (readonly Claim[])[];
  readonly parts: readonly PartFinding[];
  readonly possibilities: readonly Possibility[];
  /** The logs that name a part's step, but are off by some steps and so lack its answer. */
  readonly missed: readonly { readonly part: Truth; readonly offset: number }[];
  /** Whether every labelled answer is true, and either both parts have one or every number was checked. */
  readonly isConfirmed: boolean;
  readonly first?:
    | {
        readonly kind: SystemKind;
        readonly fault: Fault;
        readonly mistakes: readonly Mistake[];
        /** Set if the mistakes match only one wrong number: a small run that would confirm or rule out each mistake. */
        readonly trial: Trial | undefined;
      }
    | undefined;
  /** Why the trace was not checked: a grid that is no state, or the error of reading it. */
  readonly obstacle?: Grid | { readonly message: string; readonly option?: string } | undefined;
  readonly unchecked: readonly Figure[];
  /** Every line with a cell or a digit that was not checked. */
  readonly leftOut: readonly Remark[];
}
