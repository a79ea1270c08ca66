// Reduces or magnifies a grid of cells to an overview, whose pixels take the cells under them by area.
//
// A pixel may cover thousands of cells, and they are never all drawn. The grid is made of a few kinds of square patch,
// and each kind gets a summed-area table, which gives the sum over any rectangle of it in a few look-ups. Patches are
// chosen about as large as a pixel, so a pixel meets only a few.

import { overLimit } from '../base/checks.js';
import type { Plan } from './plan.js';
import { kindsUnder, type Window } from './window.js';

/** A square grid of cells over the whole image. */
export interface Source {
  /** Each block of its last generation is `blockCells` cells wide. */
  readonly plan: Plan;
  readonly blockCells: number;
  /** The share of lit pixels for each value that a cell can have. */
  readonly shareOf: readonly number[];
  /** The cells in a window of this plan, or of one with the same kinds. */
  cellsIn(plan: Plan, window: Window): Uint8Array | Uint16Array;
}

/** Keeps the sums of areas exact in doubles. */
const MAX_MAGNIFICATION = 3n ** 12n;

/** Six tables of this side take 25 MB. */
const MAX_PATCH_CELLS = 729;

/** The patches that are looked up at a time. */
const BAND_PATCHES = 2 ** 22;

export function resample(source: Source, size: bigint, window: Window, shares: Float64Array): void {
  const { plan, blockCells } = source;
  const sourceSize = BigInt(plan.baseSize * blockCells) * 3n ** BigInt(plan.generations);
  if (sourceSize === size) {
    const cells = source.cellsIn(plan, window);
    const table = new Float64Array(source.shareOf);
    for (let index = 0; index < shares.length; index++) shares[index] = table[cells[index]];
    return;
  }

  // `pixel`, `cell` and `patch` are their lengths in a common unit.
  const unit = greatestCommonDivisor(sourceSize, size);
  if (size / unit > MAX_MAGNIFICATION)
    throw overLimit('magnifying the image so far', '3^12 times', 'use a smaller size');
  const [pixel, cell] = [Number(sourceSize / unit), Number(size / unit)];
  // The first generation stays out of the patches, so that only the recurring kinds need a large table.
  let [side, generations] = [blockCells, plan.generations];
  for (; generations > 1 && side * cell < pixel && 3 * side <= MAX_PATCH_CELLS; generations--) side *= 3;
  const patch = side * cell;
  const sumTo = summedAreas(source, generations, side, cell);

  const placeOf = (at: bigint, pixels: number): [first: bigint, offset: number, count: number] => {
    const offset = Number((at * BigInt(pixel)) % BigInt(patch));
    return [(at * BigInt(pixel)) / BigInt(patch), offset, Math.ceil((offset + pixels * pixel) / patch)];
  };
  const [x, left, width] = placeOf(window.x, window.width);
  const bandRows = Math.ceil(((BAND_PATCHES / width) * patch) / pixel);
  for (let first = 0, index = 0; first < window.height; first += bandRows) {
    const rows = Math.min(bandRows, window.height - first);
    const [y, top, height] = placeOf(window.y + BigInt(first), rows);
    const kinds = kindsUnder(plan, generations, { x, y, width, height });
    for (let down = top; down < top + rows * pixel; down += pixel) {
      for (let across = left; across < left + window.width * pixel; across += pixel) {
        let lit = 0;
        for (let row = Math.floor(down / patch); row * patch < down + pixel; row++) {
          const y0 = Math.max(0, down - row * patch);
          const y1 = Math.min(patch, down + pixel - row * patch);
          for (let column = Math.floor(across / patch); column * patch < across + pixel; column++) {
            const x0 = Math.max(0, across - column * patch);
            const x1 = Math.min(patch, across + pixel - column * patch);
            const kind = kinds[row * width + column];
            lit += sumTo(kind, x1, y1) - sumTo(kind, x0, y1) - (sumTo(kind, x1, y0) - sumTo(kind, x0, y0));
          }
        }
        shares[index++] = Math.max(0, Math.min(1, lit / pixel ** 2));
      }
    }
  }
}

/** Returns the lit area of a kind of patch, from its top left corner to a point, which may lie inside a cell. */
function summedAreas(
  { plan, shareOf, cellsIn }: Source,
  generations: number,
  side: number,
  cell: number,
): (kind: number, x: number, y: number) => number {
  const kinds = generations > 0 ? plan.recurring : plan.leaves.length;
  // A row and a column of zeros come first, and a spare of each last.
  const stride = side + 2;
  const sums = new Float64Array(kinds * stride ** 2);
  for (let kind = 0; kind < kinds; kind++) {
    const alone = { ...plan, base: Uint16Array.of(kind), baseSize: 1, generations: plan.generations - generations };
    const cells = cellsIn(alone, { x: 0n, y: 0n, width: side, height: side });
    for (let y = 0; y < side; y++) {
      for (let x = 0, inRow = 0, at = (kind * stride + y) * stride + 1; x < side; x++, at++) {
        inRow += shareOf[cells[y * side + x]];
        sums[at + stride] = sums[at] + inRow;
      }
    }
  }
  return (kind, x, y) => {
    const column = Math.floor(x / cell);
    const row = Math.floor(y / cell);
    const dx = x - column * cell;
    const dy = y - row * cell;
    const at = (kind * stride + row) * stride + column;
    const above = (cell - dx) * sums[at] + dx * sums[at + 1];
    const below = (cell - dx) * sums[at + stride] + dx * sums[at + stride + 1];
    return (cell - dy) * above + dy * below;
  };
}

function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  return b === 0n ? a : greatestCommonDivisor(b, a % b);
}
