// A slab is 25 words in a row, one plane for each cell. Bit `s` of every plane belongs to the same level.

import { WORD_LANES, Word } from 'word';

export const PLANE_BYTES: usize = usize(4 * WORD_LANES);
export const SLAB_BYTES: usize = PLANE_BYTES * 25;

/** The centre is no cell, so its plane is free to mark the levels whose bugs are to be counted. */
export const CENTRE: i32 = 12;

export class Plane {
  @inline static get(slab: usize, cell: i32): Word {
    return load<Word>(slab + usize(cell) * PLANE_BYTES);
  }

  @inline static set(slab: usize, cell: i32, value: Word): void {
    store<Word>(slab + usize(cell) * PLANE_BYTES, value);
  }
}
