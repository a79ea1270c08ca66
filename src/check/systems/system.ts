// What matching needs to know of a system, and the search of its catalogue of mistakes.

import type { Grid } from '../../text/loose/grids.js';
import type { PrintedState } from '../read/printout.js';
import type { Cell, Excerpt, Mistake } from '../verdict.js';

export type SystemKind = 'flat' | 'recursive' | 'fractal';
export type Quantity = 'count' | 'rating';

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

/** What decides a pixel, or what decides a cell of the bugs: the cell and its neighbours, a minute earlier. */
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

/** A state or a number that was printed for a step. */
export type Observation<State = unknown> = { readonly step: number } & (
  | { readonly state: State }
  | { readonly quantity: Quantity | 'answer'; readonly value: bigint }
);

/** A mistake, and the settings of the system's stepper that make it. */
export interface CatalogueEntry<Method> extends Mistake {
  readonly ways: readonly Method[];
}

/** A part of the puzzle. */
export interface Part {
  readonly number: number;
  readonly step: number;
  readonly quantity: Quantity;
  /** The step that was asked for, where the rules do not reach it. */
  readonly unreachedStep?: number;
}

/** A small run whose result tells a mistake from the correct behaviour. */
export interface Trial {
  readonly step: number;
  readonly yours: bigint | undefined;
  readonly truth: bigint | undefined;
}

export interface Outline {
  readonly kind: SystemKind;
  /** The step that the caller named for a lone state. */
  readonly askedStep: number | undefined;
  readonly parts: readonly Part[];
}

export interface System<State = unknown, Method = unknown> extends Outline {
  /** Whether some state of this system is made of grids of this size. */
  hasSize(grid: Grid): boolean;
  /** Undefined if its grids cannot be compared with any state. */
  stateOf(printed: PrintedState): State | undefined;
  /** The steps at which a state of this size could be true. */
  possibleSteps(state: State): number[];
  /** The steps at which to try whether a mistake gives it. */
  likelySteps(state: State): number[];
  isTrueAt(state: State, step: number): boolean;
  /**
   * Whether these consecutive states, the first of which matches no step, are the start of a true state of the other
   * system.
   */
  isOfOtherSystem?(states: readonly (State | undefined)[]): boolean;
  /** The share of its cells that differ from the truth. */
  distance(state: State, step: number): number;
  /** For true levels that have depths: the depth that they give to the true depth 0. */
  depthShift?(state: State, step: number): number | undefined;
  /** With `isPreviousKnown`, the state a step earlier was right, so the result may say what decides a cell. */
  compare(state: State, step: number, isPreviousKnown: boolean): StateDifference;
  /** Undefined where the system has no such quantity, or its rules do not reach the step. */
  valueAt(quantity: Quantity, step: number): bigint | undefined;
  /** The mistakes to try for the first wrong observation. */
  catalogueFor(wrong: Observation<State>): readonly CatalogueEntry<Method>[];
  /** Whether a run under a mistake gives all the observations. */
  gives(way: Method, observations: readonly Observation<State>[]): boolean;
  trial(way: Method, step: number): Trial;
}

/** The plain steppers are slow, so a mistake is replayed no further than this. */
const LAST_REPLAYED_STEP = 500;

/** The mistakes that give all that was right and all the rest, each with the way in which it does. */
export function mistakesGiving<State, Method>(
  system: System<State, Method>,
  right: readonly Observation<State>[],
  rest: readonly Observation<State>[],
): (Mistake & { way: Method })[] {
  const isTrue = (seen: Observation<State>): boolean =>
    'value' in seen && seen.quantity !== 'answer' && seen.value === system.valueAt(seen.quantity, seen.step);
  const wrong = rest.find((seen) => !isTrue(seen)) ?? rest[0];
  const isLate = ({ step }: Observation<State>): boolean => step > LAST_REPLAYED_STEP;
  const observations = isLate(wrong) ? [wrong] : [...right, ...rest].filter((seen) => !isLate(seen));
  return system.catalogueFor(wrong).flatMap(({ name, advice, ways }) => {
    const way = ways.find((each) => system.gives(each, observations));
    return way === undefined ? [] : [{ name, advice, way }];
  });
}

/** The state at any step, kept from one call to the next. `next` gives undefined where it cannot go on. */
export function runOf<State>(
  start: State,
  next: (state: State) => State | undefined,
): (step: number) => State | undefined {
  let [now, state]: [number, State | undefined] = [0, start];
  return (step) => {
    if (step < now) [now, state] = [0, start];
    if (step > LAST_REPLAYED_STEP) return undefined;
    for (; now < step; now++) state &&= next(state);
    return state;
  };
}
