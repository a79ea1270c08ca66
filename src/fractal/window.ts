// Rectangles of an image too large to hold, and the kinds that lie under them.

import { checkInteger, checkObject, invalid } from '../base/checks.js';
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

/** A copy, which the caller can no longer change. */
export function checkedWindow(window: Window, size: bigint): Window {
  checkObject('window', window);
  const { x, y, width, height } = window;
  if (typeof x !== 'bigint') throw invalid('window.x', 'a bigint', x);
  if (typeof y !== 'bigint') throw invalid('window.y', 'a bigint', y);
  checkInteger('window.width', width, 1);
  checkInteger('window.height', height, 1);
  if (x >= 0n && y >= 0n && x + BigInt(width) <= size && y + BigInt(height) <= size) return { x, y, width, height };
  const where = `${width}×${height} at ${abbreviate(x)}, ${abbreviate(y)}`;
  throw new DeepgridError(
    'window-outside',
    `the window of ${where} leaves the image, whose size is ${abbreviate(size)}`,
  );
}

/** One axis of a window, seen at every cycle from the base down. */
interface Axis {
  /** Where it starts in the base. */
  readonly start: number;
  /** At each cycle, the children of the first place that lie before it: the coordinate's digit in base 3. */
  readonly skips: number[];
  /** The places that it covers in the base, and after each cycle. */
  readonly lengths: number[];
}

function axisOf(coordinate: bigint, length: number, cycles: number): Axis {
  const digits = coordinate.toString(3).padStart(cycles + 1, '0');
  const skips = new Array<number>(cycles);
  const lengths = new Array<number>(cycles + 1);
  lengths[cycles] = length;
  for (let cycle = cycles - 1; cycle >= 0; cycle--) {
    skips[cycle] = digits.charCodeAt(digits.length - cycles + cycle) - 0x30;
    lengths[cycle] = Math.floor((skips[cycle] + lengths[cycle + 1] + 2) / 3);
  }
  return { start: Number.parseInt(digits.slice(0, digits.length - cycles), 3), skips, lengths };
}

/**
 * A window of the grid of kinds after some cycles. Each cycle divides only the places over the window, which are
 * 2×2 at most until the last few, so the cost is the window's area plus the depth.
 */
export function kindsUnder({ base, baseSize, children }: Plan, cycles: number, window: Window): Uint16Array {
  const across = axisOf(window.x, window.width, cycles);
  const down = axisOf(window.y, window.height, cycles);
  const areaAt = (cycle: number): number => (cycle < 0 ? 0 : across.lengths[cycle] * down.lengths[cycle]);
  // Two grids take turns, starting so that the last cycle lands in the first.
  const grids = [new Uint16Array(areaAt(cycles)), new Uint16Array(areaAt(cycles - 1))];

  for (let row = 0; row < down.lengths[0]; row++) {
    const from = (down.start + row) * baseSize + across.start;
    grids[cycles % 2].set(base.subarray(from, from + across.lengths[0]), row * across.lengths[0]);
  }
  for (let cycle = 0; cycle < cycles; cycle++) {
    const parents = grids[(cycles - cycle) % 2];
    const grid = grids[(cycles - cycle - 1) % 2];
    const width = across.lengths[cycle + 1];
    const top = down.skips[cycle];
    for (let y = top, place = 0; y < top + down.lengths[cycle + 1]; y++, place += width) {
      const childRow = 3 * (y % 3);
      let parent = Math.floor(y / 3) * across.lengths[cycle];
      let x = 0;
      for (let column = across.skips[cycle]; x < width; column = 0) {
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
