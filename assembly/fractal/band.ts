// What the two kernels for one iteration share. Both work on a band of the image, a byte for each pixel.
//
// INPUT holds the band's rows and OUTPUT receives the new ones. Rows have no padding, so a vector at the right end
// runs over into the next row. Each row of blocks is therefore done from right to left, and what spilled is
// overwritten. A kernel checks its input as it reads it, and returns whether it was sound: all pixels 0 or 1, and a
// rule for every block.
//
// A block's key has pixel (row, column) at bit `row * size + column`.

import { SCRATCH } from '../memory';

/** Where the host puts the rules: an i32 for each key, holding the new block's key, or -1 for no rule. */
export const RULES: usize = SCRATCH;

/** The rules in the form that the kernel reads. */
export const TABLE: usize = RULES + 512 * 4;

export class Bytes {
  /** All ones in the first `count` bytes, for a count below 128. */
  @inline static first(count: usize): v128 {
    return i8x16.lt_s(i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), i8x16.splat(i8(count)));
  }

  @inline static allZeroOrOne(bytes: v128): bool {
    return !v128.any_true(v128.and(bytes, i8x16.splat(-2)));
  }
}
