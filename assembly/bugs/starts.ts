// The recursive bugs of many starts at once: each slab is one depth, and holds a start in place of each of its levels.
//
// The step is the one that a tile uses, on a row that is only as long as the bugs can have spread. What that step
// carries from one end of the row to the other is empty, since no bug has had the time to cross either end level.
//
// INPUT holds the layouts, SLABS the row, and OUTPUT receives a u32 count for each start.

import { INPUT, OUTPUT, SLAB_CAPACITY, SLABS } from '../memory';
import { addBugs, clearCounters, flushCounters, SLABS_PER_FLUSH } from './counters';
import { SLAB_BYTES, SLAB_LEVELS } from './slab';
import { slice } from './slicing';
import { stepRow } from './step';

export const STARTS_MINUTES: usize = (SLAB_CAPACITY - 1) & ~1;

export function countStarts(minutes: usize): void {
  assert(minutes <= STARTS_MINUTES, 'the row of depths does not fit SLABS');
  const reach = (minutes + 1) / 2;
  const depths: usize = 2 * reach + 1;
  const depthZero = SLABS + reach * SLAB_BYTES;
  memory.fill(SLABS, 0, depths * SLAB_BYTES);
  slice(INPUT, depthZero, 1);

  for (let minute: usize = 1; minute <= minutes; minute++) {
    const spread = (minute + 1) / 2;
    stepRow(depthZero - spread * SLAB_BYTES, 2 * spread + 1, 1);
  }

  clearCounters(1);
  memory.fill(OUTPUT, 0, SLAB_LEVELS * 4);
  for (let added: usize = 1; added <= depths; added++) {
    addBugs(SLABS + (added - 1) * SLAB_BYTES, 1);
    if (i32(added) % SLABS_PER_FLUSH === 0 || added === depths) flushCounters(1);
  }
}
