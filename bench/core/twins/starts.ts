// The twin of assembly/bugs/starts.ts and counters.ts: 32 starts at once, one in each bit, and a slab for each depth.

import { SLAB, stepSlabs } from './minute.js';
import { slice, unslice, WORD_LEVELS } from './slicing.js';

export function twinCountBugs(starts: Uint32Array, minutes: number): Uint32Array {
  const bugs = new Uint32Array(starts.length);
  const word = new Uint32Array(WORD_LEVELS);
  const reach = Math.ceil(minutes / 2);
  let [now, next] = [0, 1].map(() => new Int32Array((2 * reach + 3) * SLAB));

  for (let done = 0; done < starts.length; done += WORD_LEVELS) {
    const batch = starts.subarray(done, done + WORD_LEVELS);
    word.fill(0).set(batch);
    next.fill(0);
    slice(word, 0, 1, now.fill(0).subarray(reach * SLAB));
    for (let minute = 1; minute <= minutes; minute++) {
      const spread = Math.ceil(minute / 2);
      stepSlabs(now, next, reach + 1 - spread, reach + 1 + spread);
      [now, next] = [next, now];
    }
    unslice(counterOf(now), 1, word, 0, 0xffffff);
    bugs.set(word.subarray(0, batch.length), done);
  }
  return bugs;
}

/** A slab, after a spare one, whose plane `i` holds bit `i` of each start's count. */
function counterOf(planes: Int32Array): Int32Array {
  const counter = new Int32Array(2 * SLAB);
  let ones = 0;
  for (let slab = 0; slab < planes.length; slab += SLAB) {
    for (let cell = slab; cell < slab + 12; cell++) {
      const a = planes[cell];
      const b = planes[cell + 13];
      let carry = (a & b) | (ones & (a ^ b));
      ones ^= a ^ b;
      for (let bit = SLAB + 1; carry !== 0; bit++) {
        const plane = counter[bit];
        counter[bit] = plane ^ carry;
        carry &= plane;
      }
    }
  }
  counter[SLAB] = ones;
  return counter;
}
