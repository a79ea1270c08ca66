// What the two kernels for one iteration share. Both work on a band of the image, a byte for each pixel.
//
// INPUT holds the band's rows and OUTPUT receives the new ones. Rows have no padding, so a vector at the right end
// runs over into the next row. Each row of blocks is therefore done from right to left, and what spilled is
// overwritten. A kernel checks its input as it reads it, and returns whether it was sound: all pixels 0 or 1, and a
// rule for every block.
//
// A block's key has pixel (row, column) at bit `row * size + column`.
//
// The host puts the rules in RULES: an i32 for each key, holding the new block's key, or -1 for no rule. TABLE holds
// them in the form that the kernel reads.

import { BUFFER_BYTES } from '../memory';

/** How far past a band's end the kernels read, and check, pixels. They write up to twice as far. */
export const BAND_OVERRUN: usize = 32;

export function checkBand(newPixels: usize): void {
  assert(newPixels + 2 * BAND_OVERRUN <= BUFFER_BYTES, 'a band does not fit OUTPUT');
}

export class Bytes {
  /** All ones in the first `count` bytes, for a count below 128. */
  @inline static first(count: usize): v128 {
    return i8x16.lt_s(i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), i8x16.splat(i8(count)));
  }

  @inline static allZeroOrOne(bytes: v128): bool {
    return !v128.any_true(v128.and(bytes, i8x16.splat(-2)));
  }
}
