// The number of bugs on a span of levels, counted where they lie in a row of slabs.
//
// A popcount costs more than a logic operation, so the planes first go through full adders (the Harley-Seal method).
// Every bit position keeps a running count in `ones`, `twos` and `fours`; only the carry out of `fours`, one word for
// each layer, is counted. MARKS holds a word for each layer, with a bit in every lane for each level that is to count.

import { Bits, Lane } from 'word';
import { MARKS } from '../memory';
import { Adder } from './counters';
import { A, B, C, D, E, F, LAYERS, Layer, Words } from './slab';

/** The bits of layer `j`, out of `count`, whose levels come before `level`. */
function bitsBefore(level: i32, j: i32, count: i32): u64 {
  return (u64(1) << u64((level + count - 1 - j) / count)) - 1;
}

export function markLevels(count: usize, first: i32, end: i32): void {
  const layers = i32(count * LAYERS);
  for (let j = 0; j < layers; j++) {
    Words.set(MARKS, j, Bits.everyLane((bitsBefore(end, j, layers) ^ bitsBefore(first, j, layers)) as Lane));
  }
}

export function countMarked(slabs: usize, count: usize): i32 {
  let ones = Bits.everyByte(0);
  let twos = ones;
  let fours = ones;
  let eights = 0;
  for (let j: usize = 0; j < count * LAYERS; j++) {
    const layer = Layer.at(slabs, count, j);
    const marks = Words.get(MARKS, i32(j));
    const a = Layer.get(layer, A);
    const b = Layer.get(layer, B);
    const c = Layer.get(layer, C);
    const d = Layer.get(layer, D);
    const e = Layer.get(layer, E);
    const f = Layer.get(layer, F);
    const onesOfABC = Bits.and(Adder.sum(a, b, c), marks);
    const onesOfDEF = Bits.and(Adder.sum(d, e, f), marks);
    const twosOfABC = Bits.and(Adder.carry(a, b, c), marks);
    const twosOfDEF = Bits.and(Adder.carry(d, e, f), marks);

    const twosOfOnes = Adder.carry(ones, onesOfABC, onesOfDEF);
    ones = Adder.sum(ones, onesOfABC, onesOfDEF);
    const newTwos = Adder.sum(twosOfOnes, twosOfABC, twosOfDEF);
    const newFours = Adder.carry(twosOfOnes, twosOfABC, twosOfDEF);
    const foursOfTwos = Bits.and(twos, newTwos);
    twos = Bits.xor(twos, newTwos);
    eights += Bits.count(Adder.carry(fours, newFours, foursOfTwos));
    fours = Adder.sum(fours, newFours, foursOfTwos);
  }
  return 8 * eights + 4 * Bits.count(fours) + 2 * Bits.count(twos) + Bits.count(ones);
}
