// Between layouts (a 32-bit number for each level) and slabs (a lane for each cell).
//
// That is a transposition of 32 layouts by 32 bits, held in a matrix of eight words. Whole bytes are put in their
// places as they are loaded or stored. What is left is an 8×8 transposition in every byte, which swaps ever smaller
// off-diagonal blocks and is its own inverse. Cell `i` is then lane `i / 8` of word `i % 8`.
//
// MATRICES has a matrix for each layer of each slab. `slice` needs only the first.

import { Bits, Lane } from 'word';
import { MATRICES, MATRIX_BYTES } from '../memory';
import { A, B, C, D, E, F, LAYERS, Layer, PLANE_BYTES, WORD_BYTES, Words } from './slab';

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

  @inline static copyLane(matrix: usize, plane: usize, lane: usize, cell: usize, toSlab: bool): void {
    const inSlab = plane + lane * sizeof<Lane>();
    const inMatrix = matrix + (cell % 8) * WORD_BYTES + (cell / 8) * sizeof<Lane>();
    if (toSlab) store<Lane>(inSlab, load<Lane>(inMatrix));
    else store<Lane>(inMatrix, load<Lane>(inSlab));
  }

  /** `cell` is the plane's cell in lane 0. */
  @inline static copyPlane(matrix: usize, layer: usize, index: i32, cell: usize, toSlab: bool): void {
    const plane = layer + usize(index) * PLANE_BYTES;
    Pinwheel.copyLane(matrix, plane, 0, cell, toSlab);
    Pinwheel.copyLane(matrix, plane, 1, Pinwheel.turned(cell), toSlab);
    Pinwheel.copyLane(matrix, plane, 2, 24 - cell, toSlab);
    Pinwheel.copyLane(matrix, plane, 3, 24 - Pinwheel.turned(cell), toSlab);
  }

  /** Copies the 24 cells from a matrix to a layer, or back. The compiler works all the places out. */
  @inline static copyCells(matrix: usize, layer: usize, toSlab: bool): void {
    Pinwheel.copyPlane(matrix, layer, A, 0, toSlab);
    Pinwheel.copyPlane(matrix, layer, B, 1, toSlab);
    Pinwheel.copyPlane(matrix, layer, C, 2, toSlab);
    Pinwheel.copyPlane(matrix, layer, D, 3, toSlab);
    Pinwheel.copyPlane(matrix, layer, E, 6, toSlab);
    Pinwheel.copyPlane(matrix, layer, F, 7, toSlab);
  }
}

/** Spreads layouts over `count` slabs: of K layers, layer `j` gets levels `j`, `j + K`, … Centres are dropped. */
export function slice(layouts: usize, slabs: usize, count: usize): void {
  const stride = count * LAYERS * 4;
  for (let j: usize = 0; j < count * LAYERS; j++) {
    for (let row = 0, at = layouts + j * 4; row < 8; row++, at += stride) {
      Words.set(MATRICES, row, Bits.gatherBytes(at, 8 * stride));
    }
    Matrix.transpose(MATRICES);
    Pinwheel.copyCells(MATRICES, Layer.at(slabs, count, j), true);
  }
}

/** Turns `count` matrices into a u32 for each level, in the order of the layouts that were sliced. It destroys them. */
export function unsliceMatrices(matrices: usize, count: usize, levels: usize): void {
  const stride = count * 4;
  for (let j: usize = 0; j < count; j++) {
    const rows = matrices + j * MATRIX_BYTES;
    Matrix.transpose(rows);
    for (let row = 0, at = levels + j * 4; row < 8; row++, at += stride) {
      Bits.scatterBytes(at, 8 * stride, Words.get(rows, row));
    }
  }
}

/** The inverse of `slice`. It takes two passes, since a word that was just stored lane by lane is slow to load. */
export function unslice(slabs: usize, count: usize, layouts: usize): void {
  for (let j: usize = 0; j < count * LAYERS; j++) {
    const matrix = MATRICES + j * MATRIX_BYTES;
    for (let row = 0; row < 8; row++) Words.set(matrix, row, Bits.everyByte(0));
    Pinwheel.copyCells(matrix, Layer.at(slabs, count, j), false);
  }
  unsliceMatrices(MATRICES, count * LAYERS, layouts);
}
