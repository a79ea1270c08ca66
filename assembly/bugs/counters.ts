// Bit-sliced counters: a separate count of bugs for every bit of a word, all added at once.
//
// A counter has the shape of a slab, and plane `i` holds bit `i` of each count. So the transposition that turns planes
// into layouts also turns a counter into ordinary numbers.

import { Bits, Word } from 'word';
import { COUNTER_CAPACITY, COUNTERS } from '../memory';
import { CENTRE, PLANE_BYTES, Plane, SLAB_BYTES } from './planes';
import { unslice } from './slicing';

const COUNTER_BITS: i32 = 16;

/** A full adder on every bit. */
export class Adder {
  @inline static sum(total: Word, a: Word, b: Word): Word {
    return Bits.xor(total, Bits.xor(a, b));
  }

  @inline static carry(total: Word, a: Word, b: Word): Word {
    return Bits.or(Bits.and(a, b), Bits.and(total, Bits.xor(a, b)));
  }
}

/** `slabs` is the most slabs that will be added to any one of the counters. */
export function clearCounters(count: usize, slabs: i32): void {
  assert(count <= COUNTER_CAPACITY, 'the counters do not fit COUNTERS');
  assert(slabs * 24 < 1 << COUNTER_BITS, 'a counter could overflow');
  memory.fill(COUNTERS, 0, count * SLAB_BYTES);
}

/** Adds the 24 cells of a slab to a counter. */
export function addBugs(slab: usize, counter: usize): void {
  let ones = Plane.get(counter, 0);
  let twos = Plane.get(counter, 1);
  let fours = Plane.get(counter, 2);
  let eights = Plane.get(counter, 3);
  let sixteens = Plane.get(counter, 4);
  let carry = Bits.everyLane(0);
  // Two cells from before the centre and two from after it, six times.
  for (let planes = slab; planes < slab + usize(CENTRE) * PLANE_BYTES; planes += 2 * PLANE_BYTES) {
    const firstTwos = Adder.carry(ones, Plane.get(planes, 0), Plane.get(planes, 1));
    ones = Adder.sum(ones, Plane.get(planes, 0), Plane.get(planes, 1));
    const secondTwos = Adder.carry(ones, Plane.get(planes, 13), Plane.get(planes, 14));
    ones = Adder.sum(ones, Plane.get(planes, 13), Plane.get(planes, 14));
    const newFours = Adder.carry(twos, firstTwos, secondTwos);
    twos = Adder.sum(twos, firstTwos, secondTwos);
    const newEights = Bits.and(fours, newFours);
    fours = Bits.xor(fours, newFours);
    const newSixteens = Bits.and(eights, newEights);
    eights = Bits.xor(eights, newEights);
    // A slab adds fewer than 32, so each count carries out of these five bits at most once.
    carry = Bits.or(carry, Bits.and(sixteens, newSixteens));
    sixteens = Bits.xor(sixteens, newSixteens);
  }
  Plane.set(counter, 0, ones);
  Plane.set(counter, 1, twos);
  Plane.set(counter, 2, fours);
  Plane.set(counter, 3, eights);
  Plane.set(counter, 4, sixteens);
  for (let bit = 5; bit < COUNTER_BITS; bit++) {
    const plane = Plane.get(counter, bit);
    Plane.set(counter, bit, Bits.xor(plane, carry));
    carry = Bits.and(plane, carry);
  }
}

/** Writes a u32 for each count, in the order of the layouts that were sliced. It destroys the counters. */
export function readCounters(count: usize, numbers: usize): void {
  unslice(COUNTERS, count, numbers, (1 << COUNTER_BITS) - 1);
}
