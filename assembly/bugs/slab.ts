// A slab is six words in a row, the planes `a` to `f` of the pinwheel (see minute.ts). A plane has a lane for each
// quarter of the grid, and bit `s` of every lane belongs to the same level.

import { Lane, Word } from 'word';

export const WORD_BYTES: usize = sizeof<Word>();
export const SLAB_BYTES: usize = 6 * WORD_BYTES;
export const SLAB_LEVELS: usize = 8 * sizeof<Lane>();

export const A: i32 = 0;
export const B: i32 = 1;
export const C: i32 = 2;
export const D: i32 = 3;
export const E: i32 = 4;
export const F: i32 = 5;

/** Words in a row, such as the planes of a slab. */
export class Words {
  @inline static get(first: usize, index: i32): Word {
    return load<Word>(first + usize(index) * WORD_BYTES);
  }

  @inline static set(first: usize, index: i32, value: Word): void {
    store<Word>(first + usize(index) * WORD_BYTES, value);
  }
}
