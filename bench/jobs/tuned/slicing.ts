// The JavaScript version of assembly/bugs/slicing.ts. A matrix is eight layouts, and cell `i` ends up in byte `i / 8` of row `i % 8`.

import { SLAB, SLAB_LEVELS } from './minute.js';

export const CELLS = 0x1ffefff;

const matrix = new Int32Array(SLAB_LEVELS);

const turned = (cell: number): number => 5 * (cell % 5) + 4 - Math.floor(cell / 5);

/** The cell in each lane of each plane. */
const PINWHEEL = Uint8Array.from(
  [0, 1, 2, 3, 6, 7].flatMap((cell) => [cell, turned(cell), 24 - cell, 24 - turned(cell)]),
);

function swapBlocks(rows: Int32Array, size: number, mask: number): void {
  for (let row = 0; row < 8; row = (row + size + 1) & ~size) {
    const upper = rows[row];
    const lower = rows[row + size];
    const difference = ((upper >> size) ^ lower) & mask;
    rows[row] = upper ^ (difference << size);
    rows[row + size] = lower ^ difference;
  }
}

export function transpose(rows: Int32Array): void {
  swapBlocks(rows, 4, 0x0f0f0f0f);
  swapBlocks(rows, 2, 0x33333333);
  swapBlocks(rows, 1, 0x55555555);
}

const laneOf = (cell: number): number => (matrix[cell & 7] >> (cell & 24)) & 255;

function putLane(cell: number, lane: number): void {
  matrix[cell & 7] |= (lane & 255) << (cell & 24);
}

export function slice(layouts: Uint32Array, first: number, count: number, planes: Int32Array): void {
  for (let slab = 0; slab < count; slab++) {
    for (let row = 0; row < 8; row++) matrix[row] = layouts[first + row * count + slab];
    transpose(matrix);
    for (let at = 0, plane = slab * SLAB; at < 24; at += 4, plane++) {
      const low = laneOf(PINWHEEL[at]) | (laneOf(PINWHEEL[at + 1]) << 8);
      planes[plane] = low | (laneOf(PINWHEEL[at + 2]) << 16) | (laneOf(PINWHEEL[at + 3]) << 24);
    }
  }
}

export function unslice(planes: Int32Array, count: number, layouts: Uint32Array, first: number): void {
  for (let slab = 0; slab < count; slab++) {
    for (let row = 0; row < 8; row++) matrix[row] = 0;
    for (let at = 0, plane = slab * SLAB; at < 24; at += 4, plane++) {
      const lanes = planes[plane];
      putLane(PINWHEEL[at], lanes);
      putLane(PINWHEEL[at + 1], lanes >> 8);
      putLane(PINWHEEL[at + 2], lanes >> 16);
      putLane(PINWHEEL[at + 3], lanes >> 24);
    }
    transpose(matrix);
    for (let row = 0; row < 8; row++) layouts[first + row * count + slab] = matrix[row];
  }
}
