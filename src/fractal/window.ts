// Rectangles of an image too large to hold, and the kinds that lie under them.

import { checkedBigInt, checkedInteger, checkObject, type Whole } from '../base/checks.js';
import { DeepgridError } from '../base/errors.js';
import { abbreviate } from '../base/wording.js';
import type { Plan } from './plan.js';

export interface Window {
  /** The top left pixel, counted from 0. */
  x: bigint;
  y: bigint;
  width: number;
  height: number;
}

/** A window as an argument: each field may be a number or a bigint. */
export type WindowLike = Record<keyof Window, Whole>;

/** A copy, which the caller can no longer change. */
export function checkedWindow(window: WindowLike, size: bigint): Window {
  checkObject('window', window);
  const x = checkedBigInt('window.x', window.x);
  const y = checkedBigInt('window.y', window.y);
  const width = checkedInteger('window.width', window.width, 1);
  const height = checkedInteger('window.height', window.height, 1);
  if (x >= 0n && y >= 0n && x + BigInt(width) <= size && y + BigInt(height) <= size) return { x, y, width, height };
  const where = `${width}×${height} at ${abbreviate(x)}, ${abbreviate(y)}`;
  throw new DeepgridError(
    'window-outside',
    `the window of ${where} leaves the image, whose size is ${abbreviate(size)}`,
  );
}

/** One axis of a window, seen at every generation from the base down. */
interface Axis {
  /** Where it starts in the base. */
  readonly start: number;
  /** At each generation, the children of the first place that lie before it: the coordinate's digit in base 3. */
  readonly skips: number[];
  /** The places that it covers in the base, and after each generation. */
  readonly lengths: number[];
}

function axisOf(coordinate: bigint, length: number, generations: number): Axis {
  const digits = coordinate.toString(3).padStart(generations + 1, '0');
  const skips = new Array<number>(generations);
  const lengths = new Array<number>(generations + 1);
  lengths[generations] = length;
  for (let generation = generations - 1; generation >= 0; generation--) {
    skips[generation] = digits.charCodeAt(digits.length - generations + generation) - 0x30;
    lengths[generation] = Math.floor((skips[generation] + lengths[generation + 1] + 2) / 3);
  }
  return { start: Number.parseInt(digits.slice(0, digits.length - generations), 3), skips, lengths };
}

/**
 * A window of the grid of kinds after some generations. Each generation divides only the places over the window, which are
 * 2×2 at most until the last few, so the cost is the window's area plus the depth.
 */
export function kindsUnder({ base, baseSize, children }: Plan, generations: number, window: Window): Uint16Array {
  const across = axisOf(window.x, window.width, generations);
  const down = axisOf(window.y, window.height, generations);
  const areaAt = (generation: number): number =>
    generation < 0 ? 0 : across.lengths[generation] * down.lengths[generation];
  // Two grids take turns, starting so that the last generation lands in the first.
  const grids = [new Uint16Array(areaAt(generations)), new Uint16Array(areaAt(generations - 1))];

  for (let row = 0; row < down.lengths[0]; row++) {
    const from = (down.start + row) * baseSize + across.start;
    grids[generations % 2].set(base.subarray(from, from + across.lengths[0]), row * across.lengths[0]);
  }
  for (let generation = 0; generation < generations; generation++) {
    const parents = grids[(generations - generation) % 2];
    const grid = grids[(generations - generation - 1) % 2];
    const width = across.lengths[generation + 1];
    const top = down.skips[generation];
    for (let y = top, place = 0; y < top + down.lengths[generation + 1]; y++, place += width) {
      const childRow = 3 * (y % 3);
      let parent = Math.floor(y / 3) * across.lengths[generation];
      let x = 0;
      for (let column = across.skips[generation]; x < width; column = 0) {
        const first = 9 * parents[parent++] + childRow;
        if (column > 0 || x + 3 > width) {
          // Only a parent at either end can be cut by the window.
          while (column < 3 && x < width) grid[place + x++] = children[first + column++];
          continue;
        }
        grid[place + x] = children[first];
        grid[place + x + 1] = children[first + 1];
        grid[place + x + 2] = children[first + 2];
        x += 3;
      }
    }
  }
  return grids[0];
}
