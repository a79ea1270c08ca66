// The number of bugs on the marked levels of a row of slabs.
//
// A popcount costs more than a logic operation, so the planes first go through full adders (the Harley-Seal
// method). Every bit position keeps a running count in `ones`, `twos` and `fours`; only the carry out of `fours`,
// one word for eight planes, is counted.

import { Bits, Word } from 'word';
import { Adder } from './counters';
import { CENTRE, PLANE_BYTES, Plane, SLAB_BYTES } from './planes';

class Marked {
  @inline static plane(planes: usize, index: i32, marks: Word): Word {
    return Bits.and(Plane.get(planes, index), marks);
  }
}

/** `marked` is the row of slabs whose centre planes hold the marks. */
export function countMarked(slabs: usize, marked: usize, count: usize): i32 {
  let ones = Bits.everyLane(0);
  let twos = ones;
  let fours = ones;
  let eights = 0;
  for (let offset: usize = 0; offset < count * SLAB_BYTES; offset += SLAB_BYTES) {
    const marks = Plane.get(marked + offset, CENTRE);
    // Four planes from before the centre and four from after it, three times.
    for (let group: usize = 0; group < 12; group += 4) {
      const planes = slabs + offset + group * PLANE_BYTES;
      let a = Marked.plane(planes, 0, marks);
      let b = Marked.plane(planes, 1, marks);
      let firstTwos = Adder.carry(ones, a, b);
      ones = Adder.sum(ones, a, b);
      a = Marked.plane(planes, 2, marks);
      b = Marked.plane(planes, 3, marks);
      let secondTwos = Adder.carry(ones, a, b);
      ones = Adder.sum(ones, a, b);
      const firstFours = Adder.carry(twos, firstTwos, secondTwos);
      twos = Adder.sum(twos, firstTwos, secondTwos);

      a = Marked.plane(planes, 13, marks);
      b = Marked.plane(planes, 14, marks);
      firstTwos = Adder.carry(ones, a, b);
      ones = Adder.sum(ones, a, b);
      a = Marked.plane(planes, 15, marks);
      b = Marked.plane(planes, 16, marks);
      secondTwos = Adder.carry(ones, a, b);
      ones = Adder.sum(ones, a, b);
      const secondFours = Adder.carry(twos, firstTwos, secondTwos);
      twos = Adder.sum(twos, firstTwos, secondTwos);

      eights += Bits.count(Adder.carry(fours, firstFours, secondFours));
      fours = Adder.sum(fours, firstFours, secondFours);
    }
  }
  return 8 * eights + 4 * Bits.count(fours) + 2 * Bits.count(twos) + Bits.count(ones);
}
