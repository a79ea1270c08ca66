// What matching finds, as data for the wording.

import type { Remark } from '../text/cell-runs.js';
import type { Grid } from '../text/grids.js';
import type { Figure } from './figures.js';
import type { Column } from './printout.js';
import type { Observation, Part, Quantity, System } from './system.js';
import type { Cell, Excerpt, Mistake } from './verdict.js';

/** What decides a pixel: a block of the iteration before, and its rule. */
export interface BlockOrigin {
  readonly block: string;
  readonly row: number;
  readonly column: number;
  readonly rule: { readonly line: number; readonly from: string; readonly to: string };
  readonly transform: string;
  /** What was printed in place of the rule's right side. */
  readonly yours: string;
}

/** That, or what decides a cell of the bugs: itself and its neighbours, a minute earlier. */
export type Origin = BlockOrigin | { readonly wasBug: boolean; readonly neighbours: (Cell & { isBug: boolean })[] };

/** From the outermost level with a bug to the innermost. */
export type DepthRange = readonly [first: number, last: number] | undefined;

export type StateDifference =
  | { readonly size: number; readonly trueSize: bigint }
  | {
      readonly cell: Cell;
      readonly cells: number;
      readonly excerpt: Excerpt;
      readonly depths?: { readonly shift: number; readonly yours: DepthRange; readonly truth: DepthRange } | undefined;
      readonly origin: Origin | undefined;
    };

/** A number, and what it should be under the reading that the file supports. */
export interface Claim {
  readonly figure: Figure;
  readonly system: System;
  readonly quantity: Quantity;
  readonly step: number;
  readonly truth: bigint;
  readonly isTrue: boolean;
  /** Whether it counts one level only. */
  readonly isOfLevel: boolean;
  /** If it is a final answer. */
  readonly part?: Part | undefined;
}

/** `rest` is what was printed from here on, which a mistake has to give. */
export type Fault = { readonly line: number; readonly rest: readonly Observation[] } & (
  | { readonly kind: 'cells'; readonly step: number; readonly isNamed: boolean; readonly comparison: StateDifference }
  | { readonly kind: 'no step' }
  | { readonly kind: 'other step'; readonly step: number; readonly trueStep: number }
  | { readonly kind: 'number'; readonly claim: Claim }
);

/** A column that names the step of each state, what must be added to get the true steps, and how many states agree. */
export interface Headings {
  readonly column: Column;
  readonly steps: readonly (number | undefined)[];
  readonly offset: number;
  readonly agreed: number;
}

/** The states of one system, as far as they are right. */
export interface Trace {
  readonly system: System;
  readonly right: readonly Observation[];
  /** The grids of the right states, by their index. */
  readonly byGrid: ReadonlyMap<number, { readonly step: number; readonly grid: Grid }>;
  readonly headings: Headings | undefined;
  readonly depthShift?: number | undefined;
  readonly fault?: Fault | undefined;
  /** A grid that is no state, and that nothing shows to be a wrong one. */
  readonly unreadable?: Grid | undefined;
}

/** A column of numbers that the file confirms, with any column of their steps and what must be added to those. */
export interface Series {
  readonly column: Column;
  readonly stepColumn?: Column | undefined;
  readonly offset?: number | undefined;
  readonly claims: readonly Claim[];
}

export interface Findings {
  readonly system: System;
  readonly traces: readonly Trace[];
  readonly series: readonly Series[];
  readonly first: { readonly system: System; readonly fault: Fault; readonly mistakes: readonly Mistake[] } | undefined;
  /** Numbers and stray cells that nothing confirms. */
  readonly leftOut: readonly Remark[];
}
