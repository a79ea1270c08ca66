// The image seen from afar: each pixel is the share of lit pixels under it.
//
// After k generations the image is a grid of kinds, and every kind's final count is known exactly. So an overview is
// that grid with a share for each kind. Where the grid's size is no power of three, or the overview is finer than the
// blocks, resample.ts fits the one to the other.

import { checkArray, checkFlag, invalid, overLimit, type Whole, withBigInts } from '../base/checks.js';
import { LIMITS } from '../base/limits.js';
import { abbreviate } from '../base/wording.js';
import type { Engine } from '../engines/engine.js';
import { selectEngine } from '../engines/select.js';
import { litInKinds } from './count.js';
import { type Plan, planFractal } from './plan.js';
import { painterOf } from './render.js';
import { resample, type Source } from './resample.js';
import { compiledRules, type RulebookLike } from './rulebook.js';
import { checkedIterations, type FractalOptions, startOf } from './size.js';
import { checkedWindow, kindsUnder, type Window, type WindowLike } from './window.js';

export interface Overview {
  width: number;
  height: number;
  /** From 0 to 1 for each pixel, row by row. */
  shares: Float64Array;
}

export interface OverviewOptions extends FractalOptions {
  /** A part of the overview, in the overview's own pixels. */
  window?: WindowLike | undefined;
  /**
   * Spreads the shares so that the emptiest kind of block is 0 and the fullest 1. Under most rulebooks the true
   * shares of a deep image differ too little to see, or even for a double to hold.
   */
  stretch?: boolean | undefined;
  /** An array of exactly the right length to fill. Fresh memory costs more than the shares do. */
  into?: Float64Array | undefined;
}

/** The whole image reduced to `size` × `size`, a power of three, or a window of that. */
export function overview(rulebook: RulebookLike, iterations: Whole, size: Whole, options?: OverviewOptions): Overview {
  const rules = compiledRules(rulebook);
  const last = checkedIterations(iterations);
  const zoom = exponentOf(size);
  const engine = selectEngine(options);
  const window = options?.window === undefined ? wholeOf(size) : checkedWindow(options.window, BigInt(size));
  const { width, height } = window;
  checkOverviewArea(width * height, `${width}×${height}`);
  checkFlag('stretch', options?.stretch);
  const shares = options?.into === undefined ? new Float64Array(width * height) : options.into;
  checkArray('into', shares, 'Float64Array', width * height);
  const source = sourceAt(engine, planFractal(engine, rules, startOf(options), last), zoom, options?.stretch);
  resample(source, BigInt(size), window, shares);
  return { width, height, shares };
}

function exponentOf(size: Whole): number {
  const digits = typeof size === 'bigint' || Number.isSafeInteger(size) ? size.toString(3) : '';
  if (!/^10*$/.test(digits)) throw invalid('the size of an overview', 'a power of three, such as 243 or 729', size);
  const limit = Math.ceil(LIMITS.windowIterations / 3);
  if (digits.length - 1 > limit) throw overLimit(`an overview of size 3^${digits.length - 1}`, `3^${limit}`);
  return digits.length - 1;
}

function wholeOf(size: Whole): Window {
  checkOverviewArea(Number(size) ** 2, `size ${abbreviate(BigInt(size))}`);
  return { x: 0n, y: 0n, width: Number(size), height: Number(size) };
}

function checkOverviewArea(area: number, what: string): void {
  if (area > LIMITS.picturePixels) {
    throw overLimit(`an overview of ${what}`, '2^24 pixels', 'use a size up to 2187, or a smaller window');
  }
}

/** The coarsest grid whose cells do not straddle the overview's pixels, or else the image's own pixels. */
function sourceAt(engine: Engine, plan: Plan, zoom: number, stretch = false): Source {
  let generations = zoom;
  for (let size = plan.baseSize; size % 3 === 0 && generations > 0; size /= 3) generations--;
  const leafSize = plan.leaves[0].length;
  const later = plan.generations - generations;
  if (later < 0) {
    const cellsIn: Source['cellsIn'] = (part, window) => painterOf(engine, part)(window).pixels;
    return { plan, blockCells: leafSize, shareOf: [0, 1], cellsIn };
  }

  const counts = litInKinds(plan, generations === 0 ? plan.leaves.length : plan.recurring, later);
  const ranked = counts.toSorted((a, b) => Number(a > b) - Number(a < b));
  const [least, most] = [ranked[0], ranked[ranked.length - 1]];
  const shareOf = withBigInts(0, () =>
    stretch && least < most
      ? ratios(
          counts.map((lit) => lit - least),
          most - least,
        )
      : ratios(counts, BigInt(leafSize ** 2) * 9n ** BigInt(later)),
  );
  const cellsIn: Source['cellsIn'] = (part, window) => kindsUnder(part, part.generations, window);
  return { plan: { ...plan, generations }, blockCells: 1, shareOf, cellsIn };
}

/** The numbers may be far beyond a double, and only their leading bits matter. */
function ratios(parts: readonly bigint[], whole: bigint): number[] {
  const dropped = BigInt(Math.max(0, 4 * whole.toString(16).length - 256));
  return parts.map((part) => Number(((part >> dropped) << 128n) / (whole >> dropped)) / 2 ** 128);
}
