// Recursive bugs: a tile of neighbouring levels, advanced by many minutes while it stays in the cache.
//
// The levels are dealt out over K slabs, so that those outside and inside the levels of a slab are simply the slabs
// before and after it:
//
//           slab -1   slab 0   slab 1   …   slab K-1   slab K
//   bit 0    (none)     0        1            K-1        K
//   bit 1     K-1       K       K+1          2K-1       2K
//   …
//
// Slabs -1 and K are the opposite ends, moved by one bit. Beyond the tile everything reads as empty. The wide build
// deals the levels out in the same way, over the 2K layers of its slabs (slab.ts).
//
// The layouts lie in INPUT, outermost first, before and after. SLABS holds the row of slabs. Each export takes the
// address of the layouts, K and the minutes.

import { OUTPUT, SLAB_CAPACITY, SLABS } from '../memory';
import { addBugs, clearCounters, flushCounters, SLABS_PER_FLUSH } from './counters';
import { countMarked, markLevels } from './population';
import { SLAB_LEVELS } from './slab';
import { slice, unslice } from './slicing';
import { stepRow } from './step';

function sliceTile(layouts: usize, count: usize): void {
  assert(count <= SLAB_CAPACITY, 'a tile does not fit SLABS');
  slice(layouts, SLABS, count);
}

export function advanceTile(layouts: usize, count: usize, minutes: i32): void {
  sliceTile(layouts, count);
  stepRow(SLABS, count, minutes);
  unslice(SLABS, count, layouts);
}

/** The number of bugs that `advanceTile` would leave. The levels are counted as slabs, and never put back. */
export function countTile(layouts: usize, count: usize, minutes: i32): i32 {
  sliceTile(layouts, count);
  stepRow(SLABS, count, minutes);
  markLevels(count, 0, i32(count * SLAB_LEVELS));
  return countMarked(SLABS, count);
}

/** `advanceTile`, adding to a u32 in OUTPUT for each minute the bugs on the levels from `first` to before `end`. */
export function tallyMinutes(layouts: usize, count: usize, minutes: i32, first: i32, end: i32): void {
  sliceTile(layouts, count);
  markLevels(count, first, end);
  for (let minute = 0; minute < minutes; minute++) {
    stepRow(SLABS, count, 1);
    const total = OUTPUT + usize(minute) * 4;
    store<i32>(total, load<i32>(total) + countMarked(SLABS, count));
  }
  unslice(SLABS, count, layouts);
}

/** `advanceTile`, adding to a u32 in OUTPUT for each level its bugs at every minute. */
export function tallyLevels(layouts: usize, count: usize, minutes: i32): void {
  sliceTile(layouts, count);
  clearCounters(count);
  for (let minute = 1; minute <= minutes; minute++) {
    stepRow(SLABS, count, 1);
    addBugs(SLABS, count);
    if (minute % SLABS_PER_FLUSH === 0 || minute === minutes) flushCounters(count);
  }
  unslice(SLABS, count, layouts);
}
