// The step loop of minute.ts with every value doubled, so that V8 can run it on 256-bit vectors.
//
// V8's optional revectorizer looks for two stores 16 bytes apart, and merges the two computations above them if they
// have the same shape. So each plane of a slab is two words (slab.ts), and every load, operation and store here is
// written for layer 0 and then for layer 1. Without the merge the result is the same, but the pairs do not fit the
// registers, which is why minute.ts stays.
//
// The row runs through layer 0 of every slab, and then through layer 1. One slab past its end is overwritten.

import { Bits } from 'word';
import { Rule } from './rule';
import { SLAB_BYTES } from './slab';

// Byte offsets in a slab. They must be immediates: V8 pairs only the loads and stores that share a base address.
const A0: usize = 0;
const B0: usize = 32;
const C0: usize = 64;
const D0: usize = 96;
const E0: usize = 128;
const F0: usize = 160;
const SECOND: usize = 16;

class RowEnd {
  /**
   * Fills a plane of the slab past the end. Inside layer 0 lies the start of layer 1, not moved. Inside layer 1 lies the
   * start of layer 0, moved by one bit. Both are shifted and then selected, so that V8 merges the two stores: the loop's
   * 256-bit load would otherwise have to wait until two 128-bit stores reach the cache.
   */
  @inline static wrap(from: usize, to: usize): void {
    const start1 = v128.load(from, SECOND);
    const start0 = v128.load(from);
    v128.store(to, v128.bitselect(Bits.shiftRight(start1, 1), start1, i32x4(0, 0, 0, 0)));
    v128.store(to, v128.bitselect(Bits.shiftRight(start0, 1), start0, i32x4(-1, -1, -1, -1)), SECOND);
  }
}

export function stepWideRow(first: usize, count: usize, minutes: i32): void {
  const end = first + count * SLAB_BYTES;
  const last = end - SLAB_BYTES;
  for (let minute = 0; minute < minutes; minute++) {
    RowEnd.wrap(first + A0, end + A0);
    RowEnd.wrap(first + B0, end + B0);
    RowEnd.wrap(first + C0, end + C0);
    RowEnd.wrap(first + D0, end + D0);

    let a0 = v128.load(first, A0);
    let a1 = v128.load(first, A0 + SECOND);
    let b0 = v128.load(first, B0);
    let b1 = v128.load(first, B0 + SECOND);
    let c0 = v128.load(first, C0);
    let c1 = v128.load(first, C0 + SECOND);
    let d0 = v128.load(first, D0);
    let d1 = v128.load(first, D0 + SECOND);

    // Outside layer 0 lies the end of layer 1, moved by one bit. Outside layer 1 lies the end of layer 0, not moved.
    // A shift of only one would give the two different shapes, and V8 would merge nothing. So both are multiplied.
    let outer0 = i32x4.mul(v128.load(last, F0 + SECOND), i32x4(2, 2, 2, 2));
    let outer1 = i32x4.mul(v128.load(last, F0), i32x4(1, 1, 1, 1));

    let oddOuter0 = Bits.xor(outer0, Bits.previousLanes(outer0));
    let oddOuter1 = Bits.xor(outer1, Bits.previousLanes(outer1));
    let oddBD0 = Bits.xor(b0, d0);
    let oddBD1 = Bits.xor(b1, d1);
    let bothBD0 = Bits.and(b0, d0);
    let bothBD1 = Bits.and(b1, d1);

    let slab = first;
    do {
      const e0 = v128.load(slab, E0);
      const e1 = v128.load(slab, E0 + SECOND);
      const f0 = v128.load(slab, F0);
      const f1 = v128.load(slab, F0 + SECOND);
      v128.store(slab, Rule.ofPairs(c0, oddBD0, bothBD0, Bits.xor(outer0, f0), f0), C0);
      v128.store(slab, Rule.ofPairs(c1, oddBD1, bothBD1, Bits.xor(outer1, f1), f1), C0 + SECOND);

      const dBefore0 = Bits.previousLanes(d0);
      const dBefore1 = Bits.previousLanes(d1);
      const oddDB0 = Bits.xor(b0, dBefore0);
      const oddDB1 = Bits.xor(b1, dBefore1);
      const bothDB0 = Bits.and(b0, dBefore0);
      const bothDB1 = Bits.and(b1, dBefore1);
      v128.store(slab, Rule.ofPairs(a0, oddDB0, bothDB0, oddOuter0, outer0), A0);
      v128.store(slab, Rule.ofPairs(a1, oddDB1, bothDB1, oddOuter1, outer1), A0 + SECOND);
      oddOuter0 = Bits.xor(f0, Bits.previousLanes(f0));
      oddOuter1 = Bits.xor(f1, Bits.previousLanes(f1));
      v128.store(slab, Rule.ofPairs(e0, oddDB0, bothDB0, oddOuter0, f0), E0);
      v128.store(slab, Rule.ofPairs(e1, oddDB1, bothDB1, oddOuter1, f1), E0 + SECOND);

      const oddAE0 = Bits.xor(a0, e0);
      const oddAE1 = Bits.xor(a1, e1);
      const oddFC0 = Bits.xor(outer0, c0);
      const oddFC1 = Bits.xor(outer1, c1);
      const bothFC0 = Bits.and(outer0, c0);
      const bothFC1 = Bits.and(outer1, c1);
      v128.store(slab, Rule.ofPairs(b0, oddFC0, bothFC0, oddAE0, a0), B0);
      v128.store(slab, Rule.ofPairs(b1, oddFC1, bothFC1, oddAE1, a1), B0 + SECOND);
      v128.store(slab, Rule.ofPairs(d0, oddFC0, bothFC0, Bits.nextLanes(oddAE0), Bits.nextLanes(a0)), D0);
      v128.store(slab, Rule.ofPairs(d1, oddFC1, bothFC1, Bits.nextLanes(oddAE1), Bits.nextLanes(a1)), D0 + SECOND);

      // From here on, `a` to `d` are those of the level inside.
      const ownC0 = c0;
      const ownC1 = c1;
      a0 = v128.load(slab, SLAB_BYTES + A0);
      a1 = v128.load(slab, SLAB_BYTES + A0 + SECOND);
      b0 = v128.load(slab, SLAB_BYTES + B0);
      b1 = v128.load(slab, SLAB_BYTES + B0 + SECOND);
      c0 = v128.load(slab, SLAB_BYTES + C0);
      c1 = v128.load(slab, SLAB_BYTES + C0 + SECOND);
      d0 = v128.load(slab, SLAB_BYTES + D0);
      d1 = v128.load(slab, SLAB_BYTES + D0 + SECOND);
      oddBD0 = Bits.xor(b0, d0);
      oddBD1 = Bits.xor(b1, d1);
      bothBD0 = Bits.and(b0, d0);
      bothBD1 = Bits.and(b1, d1);
      v128.store(slab, Rule.ofEight(f0, oddBD0, bothBD0, e0, a0, ownC0, c0), F0);
      v128.store(slab, Rule.ofEight(f1, oddBD1, bothBD1, e1, a1, ownC1, c1), F0 + SECOND);

      outer0 = f0;
      outer1 = f1;
      slab += SLAB_BYTES;
    } while (slab < end);
  }
}
