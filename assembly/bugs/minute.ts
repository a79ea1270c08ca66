// Minutes of the recursive bugs, in the pinwheel layout.
//
// The rules look the same after a quarter turn of the grid. So the four lanes of a word are the four quarters, the 32
// bits of a lane are 32 levels, and six words, `a` to `f`, hold all 24 cells. The digit is the lane:
//
//   ┌────────────┬───┐      cell   its neighbours
//   │a0 b0 c0 d0 │a1 │       a     F  F⁻ b  d⁻                  x⁺  x, with each lane taken from the next
//   ├──┐     ┌───┘   │       b     F  a  c  e                   x⁻  x, with each lane taken from the one before
//   │d3│e0 f0│e1  b1 │       c     F  b  d  f                   F   f of the level outside
//   │  └──┬──┤       │       d     F  c  a⁺ e⁺                  x′  x of the level inside
//   │c3 f3│  │f1  c1 │       e     b  d⁻ f  f⁻
//   │     ├──┴───┐   │       f     c  e  e⁺ a′ b′ c′ d′ a′⁺
//   │b3 e3│f2 e2 │d1 │
//   │  ┌──┘      └───┤
//   │a3│d2 c2 b2  a2 │
//   └──┴─────────────┘
//
// Memory is a row of slabs (slab.ts), stepped in place. The levels outside and inside those of a slab are the slabs
// before and after it (see tile.ts). One slab past the end of the row is overwritten.

import { Bits } from 'word';
import { Rule } from './rule';
import { A, B, C, D, E, F, Layer, SLAB_BYTES } from './slab';

export function stepNarrowRow(first: usize, count: usize, minutes: i32): void {
  const end = first + count * SLAB_BYTES;
  for (let minute = 0; minute < minutes; minute++) {
    let a = Layer.get(first, A);
    let b = Layer.get(first, B);
    let c = Layer.get(first, C);
    let d = Layer.get(first, D);

    // Beyond each end of the row lies its other end, moved by one bit.
    let outer = Bits.shiftLeft(Layer.get(end - SLAB_BYTES, F), 1);
    Layer.set(end, A, Bits.shiftRight(a, 1));
    Layer.set(end, B, Bits.shiftRight(b, 1));
    Layer.set(end, C, Bits.shiftRight(c, 1));
    Layer.set(end, D, Bits.shiftRight(d, 1));

    // The rule takes neighbours in pairs, and they are paired so that most pairs serve two cells. These two pairs
    // also serve the slab before, so the loop hands them on.
    let oddOuter = Bits.xor(outer, Bits.previousLanes(outer));
    let oddBD = Bits.xor(b, d);
    let bothBD = Bits.and(b, d);

    let slab = first;
    do {
      const e = Layer.get(slab, E);
      const f = Layer.get(slab, F);
      Layer.set(slab, C, Rule.ofPairs(c, oddBD, bothBD, Bits.xor(outer, f), f));

      const dBefore = Bits.previousLanes(d);
      const oddF = Bits.xor(f, Bits.previousLanes(f));
      Layer.set(slab, A, Rule.ofPairs(a, Bits.xor(b, dBefore), Bits.and(b, dBefore), oddOuter, outer));
      Layer.set(slab, E, Rule.ofPairs(e, Bits.xor(b, dBefore), Bits.and(b, dBefore), oddF, f));

      const oddAE = Bits.xor(a, e);
      Layer.set(slab, B, Rule.ofPairs(b, Bits.xor(outer, c), Bits.and(outer, c), oddAE, a));
      Layer.set(
        slab,
        D,
        Rule.ofPairs(d, Bits.xor(outer, c), Bits.and(outer, c), Bits.nextLanes(oddAE), Bits.nextLanes(a)),
      );

      // From here on, `a` to `d` are those of the level inside.
      const ownC = c;
      a = Layer.get(slab + SLAB_BYTES, A);
      b = Layer.get(slab + SLAB_BYTES, B);
      c = Layer.get(slab + SLAB_BYTES, C);
      d = Layer.get(slab + SLAB_BYTES, D);
      oddBD = Bits.xor(b, d);
      bothBD = Bits.and(b, d);
      Layer.set(slab, F, Rule.ofEight(f, oddBD, bothBD, e, a, ownC, c));

      outer = f;
      oddOuter = oddF;
      slab += SLAB_BYTES;
    } while (slab < end);
  }
}
