// Between layouts (a 32-bit number for each level) and planes (a word for each cell).
//
// That is a transposition of a 32×32 bit matrix in every lane. It swaps ever smaller off-diagonal blocks, from
// 16×16 down to single bits, and is its own inverse.

import { Bits, WORD_LANES } from 'word';
import { PLANE_BYTES, Plane, SLAB_BYTES } from './planes';

class Matrix {
  /** Swaps the blocks of `size` bits that `mask` picks, between each row and the row `size` below it. */
  @inline static swapBlocks(rows: usize, size: i32, mask: u32): void {
    for (let row = 0; row < 32; row = (row + size + 1) & ~size) {
      const at = rows + usize(row) * PLANE_BYTES;
      const upper = Plane.get(at, 0);
      const lower = Plane.get(at, size);
      const difference = Bits.and(Bits.xor(Bits.shiftRight(upper, size), lower), Bits.everyLane(mask));
      Plane.set(at, 0, Bits.xor(upper, Bits.shiftLeft(difference, size)));
      Plane.set(at, size, Bits.xor(lower, difference));
    }
  }
}

function transpose(rows: usize): void {
  Matrix.swapBlocks(rows, 16, 0x0000ffff);
  Matrix.swapBlocks(rows, 8, 0x00ff00ff);
  Matrix.swapBlocks(rows, 4, 0x0f0f0f0f);
  Matrix.swapBlocks(rows, 2, 0x33333333);
  Matrix.swapBlocks(rows, 1, 0x55555555);
}

/** Spreads layouts over `count` slabs: slab `j` gets levels `j`, `j + count`, … as its stripes. */
export function slice(layouts: usize, slabs: usize, count: usize): void {
  const stride = count * 4;
  for (let j: usize = 0; j < count; j++) {
    // The 32 rows run into the next slab, which is not yet in use.
    const slab = slabs + j * SLAB_BYTES;
    for (let row = 0; row < 32; row++) {
      Plane.set(slab, row, Bits.gather(layouts + j * 4 + usize(row * WORD_LANES) * stride, stride));
    }
    transpose(slab);
  }
}

/** The inverse of `slice`. It destroys the slabs, last first, for the sake of the same 32 rows. */
export function unslice(slabs: usize, count: usize, layouts: usize, cells: u32): void {
  const stride = count * 4;
  for (let j = count; j-- > 0; ) {
    const slab = slabs + j * SLAB_BYTES;
    transpose(slab);
    for (let row = 0; row < 32; row++) {
      const lanes = Bits.and(Plane.get(slab, row), Bits.everyLane(cells));
      Bits.scatter(layouts + j * 4 + usize(row * WORD_LANES) * stride, stride, lanes);
    }
  }
}
