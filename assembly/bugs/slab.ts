// A slab is the six planes `a` to `f` of the pinwheel (see minute.ts). A plane has a lane for each quarter of the grid,
// and bit `s` of every lane belongs to the same level.
//
// In the wide build a plane is two words, so a slab is two layers that lie interleaved. Only the step loop takes both
// layers at once (wide-minute.ts). All other code takes one layer at a time, by the address of its plane `a`.
//
//   narrow   a  b  c  d  e  f                 96 bytes, 32 levels
//   wide     a a′ b b′ c c′ d d′ e e′ f f′   192 bytes, 64 levels

import { Lane, Word } from 'word';

export const LAYERS: usize = isDefined(WIDE) ? 2 : 1;
export const WORD_BYTES: usize = sizeof<Word>();
export const PLANE_BYTES: usize = LAYERS * WORD_BYTES;
export const SLAB_BYTES: usize = 6 * PLANE_BYTES;
export const SLAB_LEVELS: usize = LAYERS * 8 * sizeof<Lane>();

export const A: i32 = 0;
export const B: i32 = 1;
export const C: i32 = 2;
export const D: i32 = 3;
export const E: i32 = 4;
export const F: i32 = 5;

export class Layer {
  /** Layer `j` of a row of `count` slabs. The first layers of all the slabs come before the second layers. */
  @inline static at(slabs: usize, count: usize, j: usize): usize {
    return LAYERS === 1 || j < count ? slabs + j * SLAB_BYTES : slabs + (j - count) * SLAB_BYTES + WORD_BYTES;
  }

  @inline static get(layer: usize, plane: i32): Word {
    return load<Word>(layer + usize(plane) * PLANE_BYTES);
  }

  @inline static set(layer: usize, plane: i32, value: Word): void {
    store<Word>(layer + usize(plane) * PLANE_BYTES, value);
  }
}

/** Words in a row, such as the rows of a matrix. */
export class Words {
  @inline static get(first: usize, index: i32): Word {
    return load<Word>(first + usize(index) * WORD_BYTES);
  }

  @inline static set(first: usize, index: i32, value: Word): void {
    store<Word>(first + usize(index) * WORD_BYTES, value);
  }
}
