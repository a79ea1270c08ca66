// The rule of the bugs as a logic circuit, so that every bit of a word decides a cell of its own.
//
// A cell is a bug next minute if it has 1 or 2 neighbouring bugs, unless it is a bug now and has an even number.
// Neighbours are summed in pairs: `odd = a ^ b` says "one", and where it is clear either member says "none" or
// "two". When two cells share a pair, the compiler computes it once.

import { Bits, Word } from 'word';
import { Plane } from './planes';

export class Rule {
  /** Four neighbours, as the pairs (a, b) and (c, d). */
  @inline static ofFour(self: Word, a: Word, b: Word, c: Word, d: Word): Word {
    return Rule.ofPairs(self, Bits.xor(a, b), Bits.and(a, b), Bits.xor(c, d), c);
  }

  /**
   * Eight neighbours: the pair (a, b), then c and the five cells of the `inner` slab from `edge` in steps of
   * `stride`. Those six fold into one more pair, and a flag for "three or more" that empties the cell.
   */
  @inline static ofEight(self: Word, a: Word, b: Word, c: Word, inner: usize, edge: i32, stride: i32): Word {
    const e0 = Plane.get(inner, edge);
    const e1 = Plane.get(inner, edge + stride);
    const e2 = Plane.get(inner, edge + 2 * stride);
    const oddOfFour = Bits.xor(Bits.xor(c, e0), Bits.xor(e1, e2));
    const anyOfFour = Bits.or(Bits.or(c, e0), Bits.or(e1, e2));
    const crowdedByFour = Rule.threeOrMore(Bits.xor(c, e0), Bits.or(c, e0), Bits.xor(e1, e2), Bits.or(e1, e2));

    const e3 = Plane.get(inner, edge + 3 * stride);
    const e4 = Plane.get(inner, edge + 4 * stride);
    const oddOfSix = Bits.xor(oddOfFour, Bits.xor(e3, e4));
    const anyOfSix = Bits.or(anyOfFour, Bits.or(e3, e4));
    const crowded = Bits.or(crowdedByFour, Rule.threeOrMore(oddOfFour, anyOfFour, Bits.xor(e3, e4), Bits.or(e3, e4)));

    return Bits.without(Rule.ofPairs(self, Bits.xor(a, b), Bits.and(a, b), oddOfSix, anyOfSix), crowded);
  }

  /**
   * Six operations, found by exhaustive search. `full2` says that the second pair has two bugs; it makes no
   * difference where `odd2` is set. `odd1 ^ odd2` says that the total is odd, which a bug needs in order to live on.
   *
   *   bugs in the pairs   odd1  both1  odd2  full2   oneOrTwo   odd1 ^ odd2
   *        0 + 0            0     0      0     0         0           0
   *        0 + 1            0     0      1    any        1           1
   *        0 + 2            0     0      0     1         1           0
   *        1 + 0            1     0      0     0         1           1
   *        1 + 1            1     0      1    any        1           0
   *        1 + 2            1     0      0     1         0           1
   *        2 + 0            0     1      0     0         1           0
   *        2 + 1            0     1      1    any        0           1
   *        2 + 2            0     1      0     1         0           0
   */
  @inline static ofPairs(self: Word, odd1: Word, both1: Word, odd2: Word, full2: Word): Word {
    const oneOrTwo = Bits.xor(both1, Bits.or(odd2, Bits.xor(odd1, full2)));
    return Bits.without(oneOrTwo, Bits.without(self, Bits.xor(odd1, odd2)));
  }

  @inline static threeOrMore(odd1: Word, any1: Word, odd2: Word, any2: Word): Word {
    return Bits.without(Bits.and(any1, any2), Bits.and(odd1, odd2));
  }
}
