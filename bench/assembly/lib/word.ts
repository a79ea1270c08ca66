// Stands in for assembly/lib/word.ts, which documents each operation: 64 bits as two 32-bit lanes, with no SIMD.

export type Word = u64;

export const WORD_LANES: i32 = 2;

export class Bits {
  @inline static and(a: Word, b: Word): Word {
    return a & b;
  }

  @inline static or(a: Word, b: Word): Word {
    return a | b;
  }

  @inline static xor(a: Word, b: Word): Word {
    return a ^ b;
  }

  @inline static without(a: Word, b: Word): Word {
    return a & ~b;
  }

  @inline static count(a: Word): i32 {
    return i32(popcnt(a));
  }

  @inline static everyLane(value: u32): Word {
    return (u64(value) << 32) | u64(value);
  }

  // Bits cross between the lanes in these two shifts; the transposition masks them off.
  @inline static shiftLeft(a: Word, bits: i32): Word {
    return a << u64(bits);
  }

  @inline static shiftRight(a: Word, bits: i32): Word {
    return a >> u64(bits);
  }

  @inline static nextStripes(a: Word): Word {
    return (a >> 32) | (u64(u32(a) >> 1) << 32);
  }

  @inline static previousStripes(a: Word): Word {
    return (a << 32) | u64(u32(a >> 32) << 1);
  }

  @inline static gather(at: usize, stride: usize): Word {
    return u64(load<u32>(at)) | (u64(load<u32>(at + stride)) << 32);
  }

  @inline static scatter(at: usize, stride: usize, lanes: Word): void {
    store<u32>(at, u32(lanes));
    store<u32>(at + stride, u32(lanes >> 32));
  }
}
