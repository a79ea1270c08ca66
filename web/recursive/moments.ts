// What is known of the levels at various minutes, and what follows from that. Nothing here changes anything.

import { PUZZLE_MINUTES } from '../../src/common/puzzles.js';
import { defaultEngine, evolve, type Layout, type Levels } from '../../src/index.js';
import { clamp } from '../parts/pieces.js';

export interface Moment {
  readonly layout: Layout;
  readonly minute: number;
  readonly levels: Levels;
}

/** The level-steps that take a few milliseconds. */
const FRAME_WORK = { wasm: 3e7, reference: 1e5 };

/** The charts look at every level at every minute, so they cover only the start of a longer run. */
export const CHART_MINUTES = 20_000;

export function latestBefore(known: readonly Moment[], layout: Layout, minute: number): Moment {
  const start = { layout, minute: 0, levels: evolve(layout, 0) };
  return known
    .filter((each) => each.layout === layout && each.minute <= minute)
    .reduce((best, each) => (each.minute > best.minute ? each : best), start);
}

/** Undefined if it takes a run in a worker. */
export function momentAtOnce(known: readonly Moment[], layout: Layout, minute: number): Moment | undefined {
  const from = latestBefore(known, layout, minute);
  const minutes = minute - from.minute;
  if (minutes === 0) return from;
  // One step is always allowed, so that playing never stalls.
  if (minutes > 1 && (minutes * (minute + from.minute)) / 2 > FRAME_WORK[defaultEngine()]) return undefined;
  return { layout, minute, levels: evolve(from.levels, minutes) };
}

/** A worker stops a little short of a minute, so that stepping back from there is instant too. */
export const shortOf = (minute: number): number => minute - Math.floor(FRAME_WORK[defaultEngine()] / minute / 2);

/** The next of 200, 500, 1,000, 2,000 and so on. */
export function horizonFor(minute: number): number {
  const least = Math.max(PUZZLE_MINUTES, minute);
  const decade = 10 ** Math.floor(Math.log10(least));
  return decade * ([1, 2, 5].find((step) => step * decade >= least) ?? 10);
}

/** The view goes one level past the outermost and the innermost bug. */
export const shownDepth = ({ minDepth, maxDepth }: Levels, depth: number): number =>
  clamp(depth, minDepth - 1, maxDepth + 1);
