// The twin of assembly/bugs/slicing.ts. Arrays of planes have a spare slab before the first.

import { SLAB } from './minute.js';

export const WORD_LEVELS = 32;
export const CELLS = 0x1ffefff;

const matrix = new Int32Array(WORD_LEVELS);

function swapBlocks(size: number, mask: number): void {
  for (let row = 0; row < 32; row = (row + size + 1) & ~size) {
    const upper = matrix[row];
    const lower = matrix[row + size];
    const difference = ((upper >> size) ^ lower) & mask;
    matrix[row] = upper ^ (difference << size);
    matrix[row + size] = lower ^ difference;
  }
}

function transpose(): void {
  swapBlocks(16, 0x0000ffff);
  swapBlocks(8, 0x00ff00ff);
  swapBlocks(4, 0x0f0f0f0f);
  swapBlocks(2, 0x33333333);
  swapBlocks(1, 0x55555555);
}

export function slice(layouts: Uint32Array, first: number, count: number, planes: Int32Array): void {
  for (let slab = 0; slab < count; slab++) {
    for (let stripe = 0; stripe < 32; stripe++) matrix[stripe] = layouts[first + stripe * count + slab];
    transpose();
    for (let cell = 0; cell < SLAB; cell++) planes[(slab + 1) * SLAB + cell] = matrix[cell];
  }
}

export function unslice(planes: Int32Array, count: number, layouts: Uint32Array, first: number, mask = CELLS): void {
  for (let slab = 0; slab < count; slab++) {
    for (let cell = 0; cell < SLAB; cell++) matrix[cell] = planes[(slab + 1) * SLAB + cell];
    transpose();
    for (let stripe = 0; stripe < 32; stripe++) layouts[first + stripe * count + slab] = matrix[stripe] & mask;
  }
}
