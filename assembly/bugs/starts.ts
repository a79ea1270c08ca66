// The recursive bugs of 128 starts at once: bit `s` of every plane belongs to start `s`, and slab `j` is depth `j`.
//
// The step is the one that a tile uses, but no end needs wrapping, and the row is only as long as the bugs can have
// spread. INPUT holds the layouts and OUTPUT receives their counts. In SLABS the row slides down by one slab a
// minute (see minute.ts), through slabs that were cleared beforehand.

import { COUNTERS, INPUT, OUTPUT, SLAB_CAPACITY, SLABS } from '../memory';
import { addBugs, clearCounters, readCounters } from './counters';
import { stepRow } from './minute';
import { SLAB_BYTES } from './planes';
import { slice } from './slicing';

/** The outer end of the row moves by one and a half slabs a minute. */
export const STARTS_MINUTES: usize = ((SLAB_CAPACITY - 6) * 2) / 3;

export function countStarts(minutes: usize): void {
  assert(minutes <= STARTS_MINUTES, 'the row of depths slides out of SLABS');
  const reach = (minutes + 1) / 2;
  let depthZero = SLABS + (minutes + reach + 1) * SLAB_BYTES;
  memory.fill(SLABS, 0, depthZero + 3 * SLAB_BYTES - SLABS);
  slice(INPUT, depthZero, 1);

  for (let minute: usize = 1; minute <= minutes; minute++, depthZero -= SLAB_BYTES) {
    const spread = (minute + 1) / 2;
    stepRow(depthZero - spread * SLAB_BYTES, 2 * spread + 1, 1, false);
    // What the row has slid off is the next level inward, which must read as empty.
    memory.fill(depthZero + spread * SLAB_BYTES, 0, SLAB_BYTES);
  }

  clearCounters(1, 2 * i32(reach) + 1);
  const innermost = depthZero + reach * SLAB_BYTES;
  for (let slab = depthZero - reach * SLAB_BYTES; slab <= innermost; slab += SLAB_BYTES) addBugs(slab, COUNTERS);
  readCounters(1, OUTPUT);
}
