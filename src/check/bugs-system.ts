// The bugs, flat or recursive, as a system that printed states are held against.

import { CELLS, CENTRE, CENTRE_BIT, type Layout, neighboursOf, popcount } from '../base/cells.js';
import { counted } from '../base/wording.js';
import { layoutRows } from '../bugs/layout-text.js';
import {
  DeepgridError,
  type EngineOptions,
  evolve,
  firstRepeat,
  history,
  type Levels,
  LIMITS,
  type Repeat,
  type Whole,
} from '../index.js';
import { PUZZLE_MINUTES } from '../solve.js';
import { DEPTHS_REVERSED, FLAT_MISTAKES, RECURSIVE_MISTAKES } from './bugs-mistakes.js';
import { type BugsMethod, countOf, layoutAt, type Stack, startOf, stepperFor, trimmed } from './bugs-stepper.js';
import { ratingOf, type Snapshot } from './snapshots.js';
import { bestFits, countFitted, type Fit, type Observation, type System } from './system.js';
import { type Difference, firstCellFinding } from './verdict.js';

export interface BugsCheckOptions<Count = Whole> extends EngineOptions {
  /** Whether the output is of the recursive levels. */
  recursive?: boolean | undefined;
  /** The minute that a lone state, or the answer to part 2, is for. */
  minutes?: Count | undefined;
}

/** Levels that are printed with no depths may be in either order. */
type State = Stack & { readonly hasDepths: boolean };

/** The plain stepper is slow, so a mistake is replayed for this many minutes at most. */
export const MOST_REPLAYED_MINUTES = 500;

/** How many minutes more than its width a state may be: fronts can be slow to start. */
const MOST_LAG = 40;

const sameLayouts = (a: Stack, b: Stack): boolean =>
  a.layouts.length === b.layouts.length && a.layouts.every((layout, at) => layout === b.layouts[at]);
const lastOf = ({ first, layouts }: Stack): number => first + layouts.length - 1;
const reversed = (stack: Stack): Stack => ({ first: 0 - lastOf(stack), layouts: stack.layouts.toReversed() });

function wrongDepths(yours: Stack, truth: Stack): number[] {
  const depths = new Set([yours, truth].flatMap(({ first, layouts }) => layouts.map((_, at) => first + at)));
  return [...depths].filter((depth) => layoutAt(yours, depth) !== layoutAt(truth, depth)).sort((a, b) => a - b);
}

const wrongCells = (yours: Stack, truth: Stack): number =>
  wrongDepths(yours, truth).reduce(
    (cells, depth) => cells + popcount(layoutAt(yours, depth) ^ layoutAt(truth, depth)),
    0,
  );

export class BugsSystem implements System<State> {
  readonly unit = 'minute';
  readonly noun: string;
  readonly askedStep: number | undefined;
  readonly puzzleStep: number;
  private readonly repeat: Repeat;
  private readonly flatLayouts: Layout[];
  private latest: { readonly minute: number; readonly levels: Levels };

  constructor(
    private readonly layout: Layout,
    private readonly recursive: boolean,
    private readonly options: BugsCheckOptions<number>,
  ) {
    this.repeat = firstRepeat(layout, options);
    this.flatLayouts = history(layout, options);
    this.latest = { minute: 0, levels: evolve(layout, 0, options) };
    this.noun = recursive ? 'stack of levels' : 'layout';
    this.askedStep = options.minutes;
    this.puzzleStep = recursive ? PUZZLE_MINUTES : this.repeat.minute;
  }

  trueAt(minute: number): Stack {
    if (!this.recursive) {
      const { minute: end, period } = this.repeat;
      return {
        first: 0,
        layouts: [this.flatLayouts[minute < end ? minute : end - period + ((minute - end) % period)]],
      };
    }
    const from = this.latest.minute <= minute ? this.latest : { minute: 0, levels: this.layout };
    this.latest = { minute, levels: evolve(from.levels, minute - from.minute, this.options) };
    return { first: this.latest.levels.minDepth, layouts: [...this.latest.levels.layouts] };
  }

  countAt(minute: number): bigint {
    return BigInt(countOf(this.trueAt(minute)));
  }

  stateOf({ parts }: Snapshot): State | string {
    for (const { grid, depth = 0 } of parts) {
      const row = grid.rows.find(({ length }) => length !== 5);
      if (row)
        return `the grid on line ${grid.line} was read as having a row of ${counted(row.length, 'cell')}, and it should have 5`;
      if (grid.rows.length !== 5)
        return `the grid on line ${grid.line} was read as having ${counted(grid.rows.length, 'row')}, and it should have 5`;
      const place = { line: grid.line, column: 1 };
      if (/\?/.test([...grid.rows.join('')].with(CENTRE, '').join('')))
        throw new DeepgridError('wrong-character', 'only the centre cell of this grid may be ?', place);
      if (Math.abs(depth - (parts[0].depth ?? 0)) > LIMITS.minutes)
        throw new DeepgridError('limit-exceeded', 'this depth is too far from the others', place);
    }
    const hasDepths = parts.every(({ depth }) => depth !== undefined);
    const depths = parts.map(({ depth }, at) => (hasDepths ? (depth ?? 0) : at - (parts.length >> 1)));
    const first = depths.reduce((least, depth) => Math.min(least, depth));
    const layouts = new Array<Layout>(depths.reduce((most, depth) => Math.max(most, depth)) - first + 1).fill(0);
    for (const [at, { grid }] of parts.entries()) layouts[depths[at] - first] = ratingOf(grid);
    return { ...trimmed({ first, layouts }), hasDepths };
  }

  /** Whatever its depths are numbered from. */
  private matches(state: State, other: Stack): boolean {
    return sameLayouts(state, other) || (!state.hasDepths && sameLayouts(reversed(state), other));
  }

  isTrueAt(state: State, minute: number): boolean {
    // A heading with some large number in it must not start a long run for a small state.
    const isTooLate = this.recursive && countOf(state) > 0 && minute > 2 * state.layouts.length + MOST_LAG;
    return !isTooLate && this.matches(state, this.trueAt(minute));
  }

  findStep(state: State, from: number): number | undefined {
    if (!this.recursive && state.layouts[0] === this.repeat.layout && from <= this.repeat.minute)
      return this.repeat.minute;
    const first = Math.max(0, state.layouts.length - 2);
    const minutes = this.recursive
      ? Array.from({ length: MOST_LAG }, (_, at) => first + at)
      : [...this.flatLayouts.keys()];
    return minutes.find((minute) => this.isTrueAt(state, minute));
  }

  likelySteps({ first, layouts }: State): number[] {
    if (!this.recursive) return [this.repeat.minute, ...this.flatLayouts.keys()];
    // Bugs spread by a level each way in two minutes; under some mistakes they spread one way only.
    const byWidth = [0, -1, 1, 2].map((more) => layouts.length - 1 + more);
    const reach = Math.max(-first, first + layouts.length - 1);
    const likely = [...byWidth, ...(reach < layouts.length ? [2 * reach, 2 * reach - 1] : []), 10, PUZZLE_MINUTES];
    return [...new Set(likely.filter((minute) => minute >= 0))];
  }

  /** With its depths numbered as makes it most like the truth. */
  private aligned(state: State, truth: Stack): Stack {
    const shifts = [state.first, truth.first, lastOf(truth) - state.layouts.length + 1].map((first) => ({
      first,
      layouts: state.layouts,
    }));
    const [asPrinted, ...others] = state.hasDepths
      ? shifts
      : [...shifts, ...shifts.map(({ first }) => ({ first, layouts: state.layouts.toReversed() }))];
    const isApart = asPrinted.first > lastOf(truth) || lastOf(asPrinted) < truth.first;
    return (
      others.find((other) => 2 * wrongCells(other, truth) < wrongCells(asPrinted, truth)) ??
      (isApart ? others[0] : asPrinted)
    );
  }

  distance(state: State, minute: number): number {
    const truth = this.trueAt(minute);
    return wrongCells(this.aligned(state, truth), truth) / (CELLS * truth.layouts.length);
  }

  noteOn(state: State, minute: number): string | undefined {
    if (!this.recursive) return undefined;
    if (!state.hasDepths) return 'No heading names the depths, so the levels were placed by their content.';
    const shift = state.first - this.trueAt(minute).first;
    return shift === 0 ? undefined : `Your depths are shifted: your depth ${shift} is the true depth 0.`;
  }

  compare(state: State, step: number, isPreviousKnown: boolean): Difference {
    const before = isPreviousKnown && step > 0 ? this.trueAt(step - 1) : undefined;
    const truth = this.trueAt(step);
    const yours = this.aligned(state, truth);
    const [depth] = wrongDepths(yours, truth);
    const wrongBits = layoutAt(yours, depth) ^ layoutAt(truth, depth);
    const index = 31 - Math.clz32(wrongBits & -wrongBits);
    const cells = wrongCells(yours, truth);
    const [yourSpan, trueSpan] = [yours, truth].map((stack) =>
      countOf(stack) > 0 ? `depths ${stack.first} to ${lastOf(stack)}` : 'no depth',
    );
    const findings = [
      ...(state.hasDepths && yours.first !== state.first
        ? [
            `Your depth ${state.first - yours.first} was taken for the true depth 0, and the true depths are named here.`,
          ]
        : []),
      ...(this.recursive && yourSpan !== trueSpan
        ? [`Wrong size: your bugs are on ${yourSpan}, and they should be on ${trueSpan}.`]
        : []),
      firstCellFinding(cells, this.placeName(depth, index), ((layoutAt(yours, depth) >> index) & 1) === 1),
    ];
    if (this.recursive && index === CENTRE)
      findings.push('That is the centre, which holds the next level and never a bug.');
    else if (step === 0) findings.push('That is in the input, before any minute has passed.');
    else if (before) findings.push(...this.origin(before, depth, index));
    const place = { row: Math.floor(index / 5), column: index % 5 };
    const excerpt = {
      yours: layoutRows(layoutAt(yours, depth)),
      truth: layoutRows(layoutAt(truth, depth)),
      top: 0,
      left: 0,
    };
    return { step, cell: this.recursive ? { depth, ...place } : place, cells, excerpt, findings };
  }

  private placeName(depth: number, cell: number): string {
    return `${this.recursive ? `depth ${depth}, ` : ''}row ${Math.floor(cell / 5)}, column ${cell % 5}`;
  }

  /** The neighbours that decide a cell. */
  private origin(before: Stack, depth: number, index: number): string[] {
    const hasBug = (at: number, cell: number): boolean => ((layoutAt(before, at) >> cell) & 1) === 1;
    const around = neighboursOf(index, this.recursive).map((next) => ({
      name: this.placeName(depth + next.depth, next.cell),
      isBug: hasBug(depth + next.depth, next.cell),
    }));
    const [was, rule] = hasBug(depth, index)
      ? ['a bug', 'A bug lives on only with exactly 1 neighbouring bug.']
      : ['empty', 'An empty cell gets a bug only with 1 or 2 neighbouring bugs.'];
    return [
      `A minute earlier it was ${was}, with ${counted(around.filter(({ isBug }) => isBug).length, 'bug')} among its ${around.length} neighbours:`,
      ...around.map(({ name, isBug }) => `  ${isBug ? '#' : '.'} ${name}`),
      rule,
    ];
  }

  explain(observations: readonly Observation<State>[], lastRight: number): Fit[] {
    const [{ step, state }] = observations;
    const isMirrored =
      state &&
      this.recursive &&
      state.hasDepths &&
      !this.isTrueAt(state, step) &&
      sameLayouts(reversed(state), this.trueAt(step));
    if (isMirrored) return [{ ...DEPTHS_REVERSED, fitted: observations.length }];

    const fittedBy = (way: BugsMethod): number => {
      const starts = [{ step: 0, state: startOf(way, this.recursive, this.layout, this.repeat.layout) }];
      // In a long trace the mistake may first show after more minutes than can be replayed.
      if (lastRight > 0 && lastRight < step) starts.push({ step: lastRight, state: this.trueAt(lastRight) });
      const next = stepperFor(way, this.recursive);
      const fitted = starts.map((start) => {
        const inReach = observations.filter((each) => each.step - start.step <= MOST_REPLAYED_MINUTES);
        return inReach[0] === observations[0]
          ? countFitted(inReach, { ...start, next }, (stack, each) => this.fits(way, stack, each))
          : 0;
      });
      return Math.max(...fitted);
    };
    return bestFits(this.recursive ? RECURSIVE_MISTAKES : FLAT_MISTAKES, fittedBy);
  }

  private fits(way: BugsMethod, stack: Stack, { state, count, rating }: Observation<State>): boolean {
    // A program may print its centres, or hide them behind `?`.
    const hidden = {
      ...stack,
      layouts: stack.layouts.map((layout) => (this.recursive ? layout & ~CENTRE_BIT : layout)),
    };
    return (
      (!state || [stack, hidden].some((each) => this.matches(state, trimmed(each)))) &&
      (count === undefined || count === BigInt(countOf(stack))) &&
      (rating === undefined || rating === BigInt(way.rating?.(stack.layouts[0]) ?? stack.layouts[0]))
    );
  }
}
