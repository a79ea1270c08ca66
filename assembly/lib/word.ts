// The machine word of the bit-sliced kernels: 128 bits, seen as four lanes of 32.
// It is a library module so that the benchmark can build the same kernels on a word without SIMD.

export type Word = v128;
export type Lane = u32;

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

  @inline static everyByte(value: u8): Word {
    return i8x16.splat(value);
  }

  @inline static everyLane(value: Lane): Word {
    return i32x4.splat(value);
  }

  @inline static count(a: Word): i32 {
    return i32(popcnt(i64x2.extract_lane(a, 0)) + popcnt(i64x2.extract_lane(a, 1)));
  }

  /** Within each lane. */
  @inline static shiftLeft(a: Word, bits: i32): Word {
    return i32x4.shl(a, bits);
  }

  @inline static shiftRight(a: Word, bits: i32): Word {
    return i32x4.shr_u(a, bits);
  }

  /** Each lane is taken from the next, and the last from the first. */
  @inline static nextLanes(a: Word): Word {
    return v128.shuffle<u32>(a, a, 1, 2, 3, 0);
  }

  @inline static previousLanes(a: Word): Word {
    return v128.shuffle<u32>(a, a, 3, 0, 1, 2);
  }

  /** From u32 values that lie `stride` bytes apart: byte `q` of value `n` becomes byte `n` of lane `q`. */
  @inline static gatherBytes(at: usize, stride: usize): Word {
    let values = v128.load32_zero(at);
    values = v128.load32_lane(at + stride, values, 1);
    values = v128.load32_lane(at + stride * 2, values, 2);
    return Bits.transposeBytes(v128.load32_lane(at + stride * 3, values, 3));
  }

  /** The inverse of `gatherBytes`. */
  @inline static scatterBytes(at: usize, stride: usize, lanes: Word): void {
    const values = Bits.transposeBytes(lanes);
    v128.store32_lane(at, values, 0);
    v128.store32_lane(at + stride, values, 1);
    v128.store32_lane(at + stride * 2, values, 2);
    v128.store32_lane(at + stride * 3, values, 3);
  }

  /** Adds the four bytes of each u32 in `values` to the u32 beside it in `totals`. */
  @inline static addBytes(totals: Word, values: Word): Word {
    return i32x4.add(totals, i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(values)));
  }

  @inline private static transposeBytes(a: Word): Word {
    return i8x16.swizzle(a, i8x16(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15));
  }
}
