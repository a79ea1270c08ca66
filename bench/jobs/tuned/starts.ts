// The JavaScript version of assembly/bugs/starts.ts and counters.ts: 8 starts at once, one in each bit, and a slab for each depth.

import { SLAB, SLAB_LEVELS, stepRow } from './minute.js';
import { slice, transpose } from './slicing.js';

/** A count must fit a byte. */
const PLANES_PER_FLUSH = 255;

export function tunedCountBugs(starts: Uint32Array, minutes: number): Uint32Array {
  const bugs = new Uint32Array(starts.length);
  const batch = new Uint32Array(SLAB_LEVELS);
  const reach = Math.ceil(minutes / 2);
  const planes = new Int32Array((2 * reach + 2) * SLAB);

  for (let done = 0; done < starts.length; done += SLAB_LEVELS) {
    batch.fill(0).set(starts.subarray(done, done + SLAB_LEVELS));
    slice(batch, 0, 1, planes.fill(0).subarray(reach * SLAB));
    for (let minute = 1; minute <= minutes; minute++) {
      const spread = (minute + 1) >> 1;
      stepRow(planes, (reach - spread) * SLAB, 2 * spread + 1, 1);
    }
    addBugs(planes, bugs.subarray(done, done + SLAB_LEVELS));
  }
  return bugs;
}

/** Word `i` holds bit `i` of each count. */
const counter = new Int32Array(8);

function addBugs(planes: Int32Array, totals: Uint32Array): void {
  for (let first = 0; first < planes.length; first += PLANES_PER_FLUSH) {
    const end = Math.min(first + PLANES_PER_FLUSH, planes.length);
    counter.fill(0);
    for (let plane = first; plane < end; plane++) {
      for (let bit = 0, carry = planes[plane]; carry !== 0; bit++) {
        const word = counter[bit];
        counter[bit] = word ^ carry;
        carry &= word;
      }
    }
    transpose(counter);
    for (let start = 0; start < totals.length; start++) {
      const pairs = (counter[start] & 0xff00ff) + ((counter[start] >> 8) & 0xff00ff);
      totals[start] += (pairs & 0xffff) + (pairs >> 16);
    }
  }
}
