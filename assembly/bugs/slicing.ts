// Between layouts (a 32-bit number for each level) and slabs (a lane for each cell).
//
// That is a transposition of 32 layouts by 32 bits, held in the eight words of MATRIX. Whole bytes are put in their
// places as they are loaded or stored. What is left is an 8×8 transposition in every byte, which swaps ever smaller
// off-diagonal blocks and is its own inverse. Cell `i` is then lane `i / 8` of word `i % 8`.

import { Bits, Lane, Word } from 'word';
import { MATRIX, MATRIX_BYTES } from '../memory';
import { A, B, C, D, E, F, SLAB_BYTES, WORD_BYTES, Words } from './slab';

class Matrix {
  /** Swaps the blocks of `size` bits that `mask` picks, between a row and the row `size` below it. */
  @inline static swap(rows: usize, row: i32, size: i32, mask: u8): void {
    const upper = Words.get(rows, row);
    const lower = Words.get(rows, row + size);
    const difference = Bits.and(Bits.xor(Bits.shiftRight(upper, size), lower), Bits.everyByte(mask));
    Words.set(rows, row, Bits.xor(upper, Bits.shiftLeft(difference, size)));
    Words.set(rows, row + size, Bits.xor(lower, difference));
  }

  /** The upper rows are 0, `one`, `other` and their sum. */
  @inline static swapAll(rows: usize, one: i32, other: i32, size: i32, mask: u8): void {
    Matrix.swap(rows, 0, size, mask);
    Matrix.swap(rows, one, size, mask);
    Matrix.swap(rows, other, size, mask);
    Matrix.swap(rows, one + other, size, mask);
  }

  @inline static transpose(rows: usize): void {
    Matrix.swapAll(rows, 1, 2, 4, 0x0f);
    Matrix.swapAll(rows, 1, 4, 2, 0x33);
    Matrix.swapAll(rows, 2, 4, 1, 0x55);
  }
}

class Pinwheel {
  /** Where a quarter turn clockwise takes a cell. */
  @inline static turned(cell: usize): usize {
    return 5 * (cell % 5) + 4 - cell / 5;
  }

  @inline static copyLane(plane: usize, lane: usize, cell: usize, toSlab: bool): void {
    const inSlab = plane + lane * sizeof<Lane>();
    const inMatrix = MATRIX + (cell % 8) * WORD_BYTES + (cell / 8) * sizeof<Lane>();
    if (toSlab) store<Lane>(inSlab, load<Lane>(inMatrix));
    else store<Lane>(inMatrix, load<Lane>(inSlab));
  }

  /** `cell` is the plane's cell in lane 0. */
  @inline static copyPlane(slab: usize, index: i32, cell: usize, toSlab: bool): void {
    const plane = slab + usize(index) * WORD_BYTES;
    Pinwheel.copyLane(plane, 0, cell, toSlab);
    Pinwheel.copyLane(plane, 1, Pinwheel.turned(cell), toSlab);
    Pinwheel.copyLane(plane, 2, 24 - cell, toSlab);
    Pinwheel.copyLane(plane, 3, 24 - Pinwheel.turned(cell), toSlab);
  }

  /** Copies the 24 cells from MATRIX to a slab, or back. The compiler works all the places out. */
  @inline static copyCells(slab: usize, toSlab: bool): void {
    Pinwheel.copyPlane(slab, A, 0, toSlab);
    Pinwheel.copyPlane(slab, B, 1, toSlab);
    Pinwheel.copyPlane(slab, C, 2, toSlab);
    Pinwheel.copyPlane(slab, D, 3, toSlab);
    Pinwheel.copyPlane(slab, E, 6, toSlab);
    Pinwheel.copyPlane(slab, F, 7, toSlab);
  }
}

/** Spreads layouts over `count` slabs: slab `j` gets levels `j`, `j + count`, … as its bits. Centres are dropped. */
export function slice(layouts: usize, slabs: usize, count: usize): void {
  const stride = count * 4;
  for (let j: usize = 0; j < count; j++) {
    for (let row = 0, at = layouts + j * 4; row < 8; row++, at += stride) {
      Words.set(MATRIX, row, Bits.gatherBytes(at, 8 * stride));
    }
    Matrix.transpose(MATRIX);
    Pinwheel.copyCells(slabs + j * SLAB_BYTES, true);
  }
}

/** Turns eight words into a u32 for each level, `stride` bytes apart. It destroys the words. */
export function unsliceMatrix(rows: usize, to: usize, stride: usize): void {
  Matrix.transpose(rows);
  for (let row = 0; row < 8; row++, to += stride) Bits.scatterBytes(to, 8 * stride, Words.get(rows, row));
}

/** The inverse of `slice`. */
export function unslice(slabs: usize, count: usize, layouts: usize): void {
  for (let j: usize = 0; j < count; j++) {
    for (let at: usize = 0; at < MATRIX_BYTES; at += WORD_BYTES) store<Word>(at, Bits.everyByte(0), MATRIX);
    Pinwheel.copyCells(slabs + j * SLAB_BYTES, false);
    unsliceMatrix(MATRIX, layouts + j * 4, count * 4);
  }
}
