// The rule of the bugs as a logic circuit, so that every bit of a word decides a cell of its own.
//
// A cell is a bug next minute if it has 1 or 2 neighbouring bugs, unless it is a bug now and has an even number.
// Neighbours are summed in pairs: `odd = a ^ b` says "one", and where it is clear either member says "none" or
// "two". When two cells share a pair, the compiler computes it once.

import { Bits, Word } from 'word';

export class Rule {
  /** Four neighbours, as the pairs (a, b) and (c, d). */
  @inline static ofFour(self: Word, a: Word, b: Word, c: Word, d: Word): Word {
    return Rule.ofPairs(self, Bits.xor(a, b), Bits.and(a, b), Bits.xor(c, d), c);
  }

  /**
   * Eight neighbours: a summed pair, the pair (a, b), the same pair from the next lanes, and the pair (c, d). The last
   * six fold into one pair, and a flag for "three or more" that empties the cell.
   */
  @inline static ofEight(self: Word, odd1: Word, both1: Word, a: Word, b: Word, c: Word, d: Word): Word {
    const odd = Bits.xor(a, b);
    const any = Bits.or(a, b);
    const oddOfFour = Bits.xor(odd, Bits.nextLanes(odd));
    const anyOfFour = Bits.or(any, Bits.nextLanes(any));
    const crowded = Bits.or(
      Rule.threeOrMore(odd, any, Bits.nextLanes(odd), Bits.nextLanes(any)),
      Rule.threeOrMore(oddOfFour, anyOfFour, Bits.xor(c, d), Bits.or(c, d)),
    );
    const oddOfSix = Bits.xor(oddOfFour, Bits.xor(c, d));
    const anyOfSix = Bits.or(anyOfFour, Bits.or(c, d));
    return Bits.without(Rule.ofPairs(self, odd1, both1, oddOfSix, anyOfSix), crowded);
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
