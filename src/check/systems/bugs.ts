// The bugs, flat or recursive, as a system that printed states and numbers are compared with.

import { CELLS, CENTRE, CENTRE_BIT, type Layout, neighboursOf, popcount } from '../../base/cells.js';
import { checkFlag, checkOptions, type Whole } from '../../base/checks.js';
import { DeepgridError } from '../../base/errors.js';
import { PUZZLE_MINUTES } from '../../base/puzzles.js';
import { checkedMinutes, evolve, populations } from '../../bugs/evolve.js';
import { checkedLayout } from '../../bugs/layout.js';
import { layoutRows } from '../../bugs/layout-text.js';
import { type EngineOptions, firstRepeat, history, type Levels, LIMITS, type Repeat } from '../../index.js';
import type { Grid } from '../../text/loose/grids.js';
import { isSquare, type PrintedState } from '../read/printout.js';
import type { Cell } from '../verdict.js';
import { FLAT_MISTAKES, RECURSIVE_MISTAKES, wrongMinutes } from './bugs-mistakes.js';
import { type BugsMethod, countOf, layoutAt, type Stack, startOf, stepperFor, trimmed } from './bugs-stepper.js';
import type {
  CatalogueEntry,
  DepthRange,
  Observation,
  Part,
  Quantity,
  StateDifference,
  System,
  Trial,
} from './system.js';
import { runOf } from './system.js';

export interface BugsCheckOptions<Count = Whole> extends EngineOptions {
  /** Whether the output is of the recursive levels. */
  recursive?: boolean | undefined;
  /** The minute that a lone state, or the answer to part 2, is for. */
  minutes?: Count | undefined;
}

/** Levels that are printed with no depths may be in either order. */
type State = Stack & { readonly hasDepths: boolean };

/** The example of the puzzle, and the minutes that it runs for there. */
const EXAMPLE = { layout: 1205552, minutes: 10 };

/** A state's minute may exceed its number of levels by this much, because the bugs can be slow to start spreading. */
const MOST_LAG = 40;

const sameLayouts = (a: Stack, b: Stack): boolean =>
  a.layouts.length === b.layouts.length && a.layouts.every((layout, at) => layout === b.layouts[at]);
const lastOf = ({ first, layouts }: Stack): number => first + layouts.length - 1;
const rangeOf = (stack: Stack): DepthRange => (countOf(stack) > 0 ? [stack.first, lastOf(stack)] : undefined);

/** Whether two states are equal, apart from a shift of their depths. */
const matches = (state: State, other: Stack): boolean =>
  sameLayouts(state, other) ||
  (!state.hasDepths && sameLayouts({ ...state, layouts: state.layouts.toReversed() }, other));

function wrongDepths(yours: Stack, truth: Stack): number[] {
  const depths = new Set([yours, truth].flatMap(({ first, layouts }) => layouts.map((_, at) => first + at)));
  return [...depths].filter((depth) => layoutAt(yours, depth) !== layoutAt(truth, depth)).sort((a, b) => a - b);
}

const wrongCells = (yours: Stack, truth: Stack): number =>
  wrongDepths(yours, truth).reduce(
    (cells, depth) => cells + popcount(layoutAt(yours, depth) ^ layoutAt(truth, depth)),
    0,
  );

/** Renumbers a state's depths so that the state is as close to the truth as possible. */
function aligned(state: State, truth: Stack): Stack {
  const orders = state.hasDepths ? [state.layouts] : [state.layouts, state.layouts.toReversed()];
  const firsts = [state.first, truth.first, lastOf(truth) - state.layouts.length + 1];
  const [asPrinted, ...others] = orders.flatMap((layouts) => firsts.map((first) => ({ first, layouts })));
  const isApart = asPrinted.first > lastOf(truth) || lastOf(asPrinted) < truth.first;
  const isBetter = (other: Stack): boolean => 2 * wrongCells(other, truth) < wrongCells(asPrinted, truth);
  return others.find(isBetter) ?? (isApart ? others[0] : asPrinted);
}

function layoutOf({ rows, line }: Grid): Layout {
  const cells = [...rows.join('')];
  if (cells.with(CENTRE, '').includes('?'))
    throw new DeepgridError('wrong-character', 'only the centre cell of this grid may be ?', { line, column: 1 });
  return cells.reduce((layout, mark, cell) => layout | (Number(mark === '#') << cell), 0);
}

class BugsSystem implements System<State, BugsMethod> {
  readonly askedStep: number | undefined;
  readonly parts: readonly Part[];
  private readonly recursive: boolean;
  private readonly repeat: Repeat;
  private readonly flatLayouts: Layout[];
  private latest: { readonly minute: number; readonly levels: Levels };
  private counts: Uint32Array = new Uint32Array();

  constructor(
    readonly kind: 'flat' | 'recursive',
    private readonly layout: Layout,
    private readonly options: BugsCheckOptions<number>,
  ) {
    this.recursive = kind === 'recursive';
    this.repeat = firstRepeat(layout, options);
    this.flatLayouts = history(layout, options);
    this.latest = { minute: 0, levels: evolve(layout, 0, options) };
    this.askedStep = options.minutes;
    const step = this.recursive ? (options.minutes ?? PUZZLE_MINUTES) : this.repeat.minute;
    this.parts = [{ number: this.recursive ? 2 : 1, step, quantity: this.recursive ? 'count' : 'rating' }];
  }

  private levelsAt(minute: number): Levels {
    const from = this.latest.minute <= minute ? this.latest : { minute: 0, levels: this.layout };
    if (minute !== this.latest.minute)
      this.latest = { minute, levels: evolve(from.levels, minute - from.minute, this.options) };
    return this.latest.levels;
  }

  private trueAt(minute: number): Stack {
    if (this.recursive) return { first: this.levelsAt(minute).minDepth, layouts: [...this.levelsAt(minute).layouts] };
    const { minute: end, period } = this.repeat;
    return { first: 0, layouts: [this.flatLayouts[minute < end ? minute : end - period + ((minute - end) % period)]] };
  }

  valueAt(quantity: Quantity, minute: number): bigint | undefined {
    if (!this.recursive)
      return BigInt(quantity === 'count' ? countOf(this.trueAt(minute)) : this.trueAt(minute).layouts[0]);
    if (quantity === 'rating') return undefined;
    // A log asks for one minute after another, so its counts are found in runs that double.
    if (minute >= this.counts.length && minute <= 2 * this.counts.length + PUZZLE_MINUTES)
      this.counts = populations(this.layout, 2 * minute, this.options);
    return BigInt(this.counts[minute] ?? this.levelsAt(minute).bugs);
  }

  hasSize(grid: Grid): boolean {
    return grid.rows.length === 5 && isSquare(grid);
  }

  stateOf(grids: PrintedState): State | undefined {
    if (!grids.every(this.hasSize)) return undefined;
    const depths = grids.map(({ depth }, at) => depth?.value ?? at - (grids.length >> 1));
    const first = depths.reduce((least, depth) => Math.min(least, depth));
    const width = depths.reduce((most, depth) => Math.max(most, depth)) - first + 1;
    if (!(width <= LIMITS.minutes))
      throw new DeepgridError('limit-exceeded', 'these depths are too far apart', { line: grids[0].line, column: 1 });
    const layouts = new Array<Layout>(width).fill(0);
    for (const [at, grid] of grids.entries()) layouts[depths[at] - first] = layoutOf(grid);
    return { ...trimmed({ first, layouts }), hasDepths: grids[0].depth !== undefined };
  }

  possibleSteps({ layouts }: State): number[] {
    if (!this.recursive) return [this.repeat.minute, ...this.flatLayouts.keys()];
    return Array.from({ length: MOST_LAG }, (_, at) => Math.max(0, layouts.length - 2) + at);
  }

  likelySteps(state: State): number[] {
    if (!this.recursive) return this.possibleSteps(state);
    // Bugs spread by a level each way in two minutes; under some mistakes they spread one way only.
    const { first, layouts } = state;
    const byWidth = [0, -1, 1, 2].map((more) => layouts.length - 1 + more);
    const reach = Math.min(layouts.length, Math.max(-first, lastOf(state)));
    return [...byWidth, 2 * reach, 2 * reach - 1, EXAMPLE.minutes, PUZZLE_MINUTES].filter((minute) => minute >= 0);
  }

  isTrueAt(state: State, minute: number): boolean {
    // A heading with some large number in it must not start a long run for a small state.
    const isTooLate = this.recursive && countOf(state) > 0 && minute > 2 * state.layouts.length + MOST_LAG;
    return !isTooLate && matches(state, this.trueAt(minute));
  }

  /** Levels with no depths look like flat layouts. A program may print empty levels before the first that has a bug. */
  isOfOtherSystem(states: readonly (State | undefined)[]): boolean {
    const layout = this.recursive ? undefined : states.find((state) => state && countOf(state) > 0)?.layouts[0];
    const minutes = [1, EXAMPLE.minutes, PUZZLE_MINUTES];
    return (
      layout !== undefined &&
      minutes.some((minute) => evolve(this.layout, minute, this.options).layouts.includes(layout))
    );
  }

  distance(state: State, minute: number): number {
    const truth = this.trueAt(minute);
    return wrongCells(aligned(state, truth), truth) / (CELLS * truth.layouts.length);
  }

  depthShift(state: State, minute: number): number | undefined {
    return state.hasDepths ? state.first - this.trueAt(minute).first : undefined;
  }

  compare(state: State, minute: number, isPreviousKnown: boolean): StateDifference {
    const before = isPreviousKnown && minute > 0 ? this.trueAt(minute - 1) : undefined;
    const truth = this.trueAt(minute);
    const yours = aligned(state, truth);
    const [depth] = wrongDepths(yours, truth);
    const wrongBits = layoutAt(yours, depth) ^ layoutAt(truth, depth);
    const index = 31 - Math.clz32(wrongBits & -wrongBits);
    const cellAt = (at: number, cell: number): Cell => ({
      ...(this.recursive && { depth: at }),
      row: Math.floor(cell / 5),
      column: cell % 5,
    });
    const wasBug = (at: number, cell: number): boolean =>
      before !== undefined && ((layoutAt(before, at) >> cell) & 1) === 1;
    const neighbours = neighboursOf(index, this.recursive).map((next) => ({
      ...cellAt(depth + next.depth, next.cell),
      isBug: wasBug(depth + next.depth, next.cell),
    }));
    const shift = state.hasDepths ? state.first - yours.first : 0;
    return {
      cell: cellAt(depth, index),
      cells: wrongCells(yours, truth),
      excerpt: {
        yours: layoutRows(layoutAt(yours, depth)),
        truth: layoutRows(layoutAt(truth, depth)),
        top: 0,
        left: 0,
      },
      depths: this.recursive ? { shift, yours: rangeOf(yours), truth: rangeOf(truth) } : undefined,
      origin: before && { wasBug: wasBug(depth, index), neighbours },
    };
  }

  catalogueFor(wrong: Observation<State>): readonly CatalogueEntry<BugsMethod>[] {
    if (!this.recursive) return FLAT_MISTAKES;
    if ('state' in wrong || wrong.quantity !== 'answer') return RECURSIVE_MISTAKES;
    // No mistake fills more than two levels a minute.
    return wrong.value > CELLS * (2 * wrong.step + 22) ? [] : [...wrongMinutes(wrong.step), ...RECURSIVE_MISTAKES];
  }

  private runBy(way: BugsMethod): (minute: number) => Stack | undefined {
    return runOf(startOf(way, this.recursive, this.layout, this.repeat.layout), stepperFor(way, this.recursive));
  }

  private answerBy(way: BugsMethod, minutes: number, run = this.runBy(way)): bigint | undefined {
    if (way.minutes) return this.valueAt('count', Math.min(way.minutes(minutes), LIMITS.minutes));
    if (this.recursive) return valueBy(way, 'count', run(minutes));
    const seen = new Set<Layout | undefined>();
    while (!seen.has(run(seen.size)?.layouts[0])) seen.add(run(seen.size)?.layouts[0]);
    return valueBy(way, 'rating', run(seen.size));
  }

  gives(way: BugsMethod, observations: readonly Observation<State>[]): boolean {
    const run = this.runBy(way);
    return observations.every((seen) => {
      if ('value' in seen && seen.quantity === 'answer') return seen.value === this.answerBy(way, seen.step, run);
      const stack = run(seen.step);
      if ('value' in seen) return seen.value === valueBy(way, seen.quantity as Quantity, stack);
      // A program may print its centres, or hide them behind `?`.
      const masks = this.recursive ? [-1, ~CENTRE_BIT] : [-1];
      return masks.some(
        (mask) =>
          stack && matches(seen.state, trimmed({ ...stack, layouts: stack.layouts.map((layout) => layout & mask) })),
      );
    });
  }

  trial(way: BugsMethod): Trial {
    const example = new BugsSystem(this.kind, EXAMPLE.layout, this.options);
    const at = (step: number): Trial => ({
      step,
      yours: example.answerBy(way, step),
      truth: example.answerBy({}, step),
    });
    const short = at(EXAMPLE.minutes);
    return short.yours === short.truth ? at(PUZZLE_MINUTES) : short;
  }
}

function valueBy(way: BugsMethod, quantity: Quantity, stack: Stack | undefined): bigint | undefined {
  return stack && BigInt(quantity === 'count' ? countOf(stack) : (way.rating?.(stack.layouts[0]) ?? stack.layouts[0]));
}

export function bugsSystems(start: Whole, options?: BugsCheckOptions): [flat: System, recursive: System] {
  const layout = checkedLayout(start);
  checkOptions(options);
  const { engine, recursive, minutes } = options ?? {};
  checkFlag('recursive', recursive);
  const checked = { engine, minutes: minutes === undefined ? undefined : checkedMinutes(minutes) };
  return [new BugsSystem('flat', layout, checked), new BugsSystem('recursive', layout, checked)];
}
