// The machine word of the bit-sliced kernels: 128 bits, seen as four 32-bit lanes.
// It is a library module so that the benchmark can build the same kernels on a word without SIMD.

export type Word = v128;

export const WORD_LANES: i32 = 4;

export class Bits {
  @inline static and(a: Word, b: Word): Word {
    return v128.and(a, b);
  }

  @inline static or(a: Word, b: Word): Word {
    return v128.or(a, b);
  }

  @inline static xor(a: Word, b: Word): Word {
    return v128.xor(a, b);
  }

  /** `a & ~b` */
  @inline static without(a: Word, b: Word): Word {
    return v128.andnot(a, b);
  }

  @inline static count(a: Word): i32 {
    return i32(popcnt(i64x2.extract_lane(a, 0)) + popcnt(i64x2.extract_lane(a, 1)));
  }

  @inline static everyLane(value: u32): Word {
    return i32x4.splat(value);
  }

  @inline static shiftLeft(a: Word, bits: i32): Word {
    return i32x4.shl(a, bits);
  }

  @inline static shiftRight(a: Word, bits: i32): Word {
    return i32x4.shr_u(a, bits);
  }

  /** Stripe `s` is bit `s / 4` of lane `s % 4`. This gives each stripe the bit of stripe `s + 1`. */
  @inline static nextStripes(a: Word): Word {
    return v128.shuffle<u32>(a, i32x4.shr_u(a, 1), 1, 2, 3, 4);
  }

  /** Gives each stripe the bit of stripe `s - 1`. */
  @inline static previousStripes(a: Word): Word {
    return v128.shuffle<u32>(i32x4.shl(a, 1), a, 3, 4, 5, 6);
  }

  /** Fills the lanes from 32-bit values that lie `stride` bytes apart. */
  @inline static gather(at: usize, stride: usize): Word {
    let lanes = v128.load32_zero(at);
    lanes = v128.load32_lane(at + stride, lanes, 1);
    lanes = v128.load32_lane(at + stride * 2, lanes, 2);
    return v128.load32_lane(at + stride * 3, lanes, 3);
  }

  @inline static scatter(at: usize, stride: usize, lanes: Word): void {
    v128.store32_lane(at, lanes, 0);
    v128.store32_lane(at + stride, lanes, 1);
    v128.store32_lane(at + stride * 2, lanes, 2);
    v128.store32_lane(at + stride * 3, lanes, 3);
  }
}
