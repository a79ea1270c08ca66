// The image seen from afar: each pixel is the share of lit pixels under it.
//
// After k cycles the image is a grid of kinds, and every kind's final count is known exactly. So an overview is that
// grid with a share for each kind. Where the grid's size is no power of three, or the overview is finer than the
// blocks, each pixel takes the cells under it by the area that they cover.

import { checkArray, checkFlag, invalid, overLimit } from '../base/checks.js';
import { LIMITS } from '../base/limits.js';
import { abbreviate } from '../base/wording.js';
import type { Engine } from '../engines/engine.js';
import { selectEngine } from '../engines/select.js';
import { litInGroups } from './count.js';
import { checkArea } from './image.js';
import { type Plan, planFractal } from './plan.js';
import { painterOf } from './render.js';
import { compiledRules, type Rulebook } from './rulebook.js';
import { checkIterations, type FractalOptions, startOf } from './size.js';
import { checkedWindow, kindsUnder, type Window } from './window.js';

export interface Overview {
  width: number;
  height: number;
  /** From 0 to 1 for each pixel, row by row. */
  shares: Float64Array;
}

export interface OverviewOptions extends FractalOptions {
  /** A part of the overview, in the overview's own pixels. */
  window?: Window | undefined;
  /**
   * Spreads the shares so that the emptiest kind of block is 0 and the fullest 1. Under most rulebooks the true
   * shares of a deep image differ too little to see, or even for a double to hold.
   */
  stretch?: boolean | undefined;
  /** An array of exactly the right length to fill. Fresh memory costs more than the shares do. */
  into?: Float64Array | undefined;
}

/** A square grid of cells over the whole image, with the share of each value that a cell can have. */
interface Source {
  readonly size: bigint;
  readonly shareOf: readonly number[];
  cellsIn(window: Window): Uint8Array | Uint16Array;
}

/** Keeps the sums of areas exact in doubles. */
const MAX_MAGNIFICATION = 3n ** 12n;

/** The whole image reduced to `size` × `size`, a power of three, or a window of that. */
export function overview(
  rulebook: Rulebook,
  iterations: number,
  size: number | bigint,
  options?: OverviewOptions,
): Overview {
  const rules = compiledRules(rulebook);
  checkIterations(iterations);
  const zoom = exponentOf(size);
  const engine = selectEngine(options);
  const window = options?.window === undefined ? wholeOf(size) : options.window;
  checkedWindow(window, BigInt(size));
  const { width, height } = window;
  checkOverviewArea(width * height, `${width}×${height}`);
  checkFlag('stretch', options?.stretch);
  const shares = options?.into === undefined ? new Float64Array(width * height) : options.into;
  checkArray('into', shares, 'Float64Array', width * height);
  const source = sourceAt(engine, planFractal(engine, rules, startOf(options), iterations), zoom, options?.stretch);
  resample(source, BigInt(size), window, shares);
  return { width, height, shares };
}

function exponentOf(size: number | bigint): number {
  const digits = typeof size === 'bigint' || Number.isSafeInteger(size) ? size.toString(3) : '';
  if (!/^10*$/.test(digits)) throw invalid('the size of an overview', 'a power of three, such as 243 or 729', size);
  const limit = Math.ceil(LIMITS.windowIterations / 3);
  if (digits.length - 1 > limit) throw overLimit(`an overview of size 3^${digits.length - 1}`, `3^${limit}`);
  return digits.length - 1;
}

function wholeOf(size: number | bigint): Window {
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
  let cycles = zoom;
  for (let size = plan.baseSize; size % 3 === 0 && cycles > 0; size /= 3) cycles--;
  const leafSize = BigInt(plan.leaves[0].length);
  const sizeAt = (cycle: number): bigint => BigInt(plan.baseSize) * 3n ** BigInt(cycle);
  if (cycles > plan.cycles) {
    const paint = painterOf(engine, plan);
    return { size: sizeAt(plan.cycles) * leafSize, shareOf: [0, 1], cellsIn: (window) => paint(window).pixels };
  }

  const kinds = cycles === 0 ? plan.leaves.length : plan.recurring;
  const oneOfEach = Array.from({ length: kinds }, (_, kind) => plan.leaves.map((_, other) => (other === kind ? 1 : 0)));
  const area = leafSize ** 2n * 9n ** BigInt(plan.cycles - cycles);
  const counts = litInGroups(plan, oneOfEach, plan.cycles - cycles);
  const ranked = counts.toSorted((a, b) => Number(a - b));
  const [least, most] = [ranked[0], ranked[kinds - 1]];
  const shareOf = counts.map((lit) => (stretch && least < most ? ratio(lit - least, most - least) : ratio(lit, area)));
  return { size: sizeAt(cycles), shareOf, cellsIn: (window) => kindsUnder(plan, cycles, window) };
}

function resample(
  { size: sourceSize, shareOf, cellsIn }: Source,
  size: bigint,
  window: Window,
  shares: Float64Array,
): void {
  if (sourceSize === size) {
    const cells = cellsIn(window);
    const table = new Float64Array(shareOf);
    for (let index = 0; index < shares.length; index++) shares[index] = table[cells[index]];
    return;
  }

  // In a common unit of length, a pixel is `pixel` long and a cell `cell`.
  const unit = greatestCommonDivisor(sourceSize, size);
  if (size / unit > MAX_MAGNIFICATION) {
    throw overLimit('magnifying the image so far', '3^12 times', 'use a smaller size');
  }
  const pixel = Number(sourceSize / unit);
  const cell = Number(size / unit);
  const [left, top] = [window.x, window.y].map((at) => Number((at * BigInt(pixel)) % BigInt(cell)));
  const width = Math.ceil((left + window.width * pixel) / cell);
  const height = Math.ceil((top + window.height * pixel) / cell);
  checkArea(`the grid of ${width}×${height} under this overview`, width * height, 'use a smaller size or window');
  const cells = cellsIn({ x: (window.x * sourceSize) / size, y: (window.y * sourceSize) / size, width, height });
  const overlap = (start: number, index: number): number =>
    Math.min(start + pixel, (index + 1) * cell) - Math.max(start, index * cell);

  for (let index = 0; index < shares.length; index++) {
    const x = left + (index % window.width) * pixel;
    const y = top + Math.floor(index / window.width) * pixel;
    let lit = 0;
    for (let row = Math.floor(y / cell); row * cell < y + pixel; row++) {
      for (let column = Math.floor(x / cell); column * cell < x + pixel; column++) {
        lit += shareOf[cells[row * width + column]] * overlap(x, column) * overlap(y, row);
      }
    }
    shares[index] = Math.min(1, lit / pixel ** 2);
  }
}

function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  return b === 0n ? a : greatestCommonDivisor(b, a % b);
}

/** For a part and a whole that may both be far beyond a double. */
function ratio(part: bigint, whole: bigint): number {
  return Number((part << 128n) / whole) / 2 ** 128;
}
