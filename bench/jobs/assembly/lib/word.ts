// Stands in for assembly/lib/word.ts, which documents each operation: 64 bits as four lanes of 16, with no SIMD.

export type Word = u64;
export type Lane = u16;

const LOW_BYTES: u64 = 0x00ff00ff00ff00ff;
const LOW_HALVES: u64 = 0x0000ffff0000ffff;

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

  @inline static everyByte(value: u8): Word {
    return u64(value) * 0x0101010101010101;
  }

  @inline static everyLane(value: Lane): Word {
    return u64(value) * 0x0001000100010001;
  }

  @inline static count(a: Word): i32 {
    return i32(popcnt(a));
  }

  @inline static shiftLeft(a: Word, bits: i32): Word {
    return (a << u64(bits)) & Bits.everyLane(u16(i32(0xffff) << bits));
  }

  @inline static shiftRight(a: Word, bits: i32): Word {
    return (a >> u64(bits)) & Bits.everyLane(u16(i32(0xffff) >> bits));
  }

  @inline static nextLanes(a: Word): Word {
    return rotr<u64>(a, 16);
  }

  @inline static previousLanes(a: Word): Word {
    return rotl<u64>(a, 16);
  }

  @inline static gatherBytes(at: usize, stride: usize): Word {
    return Bits.swapMiddleBytes(Bits.swapMiddleLanes(u64(load<u32>(at)) | (u64(load<u32>(at + stride)) << 32)));
  }

  @inline static scatterBytes(at: usize, stride: usize, lanes: Word): void {
    const values = Bits.swapMiddleLanes(Bits.swapMiddleBytes(lanes));
    store<u32>(at, u32(values));
    store<u32>(at + stride, u32(values >> 32));
  }

  @inline static addBytes(totals: Word, values: Word): Word {
    const pairs = (values & LOW_BYTES) + ((values >> 8) & LOW_BYTES);
    return totals + ((pairs + (pairs >> 16)) & LOW_HALVES);
  }

  @inline private static swapMiddleLanes(a: Word): Word {
    const difference = (a ^ (a >> 16)) & 0x00000000ffff0000;
    return a ^ difference ^ (difference << 16);
  }

  /** Of each half. */
  @inline private static swapMiddleBytes(a: Word): Word {
    const difference = (a ^ (a >> 8)) & 0x0000ff000000ff00;
    return a ^ difference ^ (difference << 8);
  }
}
