// Recursive bugs: a tile of neighbouring levels, advanced by many minutes while it stays in the cache.
//
// The levels are sliced by cell, so one operation works on the same cell of 128 levels, and striped over K slabs,
// so the levels around and inside those of a slab are simply the slabs before and after it:
//
//              slab -1   slab 0   slab 1   …   slab K-1   slab K
//   stripe 0    (none)     0        1            K-1        K
//   stripe 1     K-1       K       K+1          2K-1       2K
//   …
//
// Slabs -1 and K are the opposite ends, moved by one stripe. Beyond the tile everything reads as empty.
//
// The layouts lie in INPUT, outermost first, before and after. SLABS holds the row of slabs, which is stepped in
// place and so slides down by one slab a minute. The centre planes, never written, stay where they began.

import { Bits, WORD_LANES } from 'word';
import { OUTPUT, SLAB_CAPACITY, SLABS } from '../memory';
import { stepRow } from './minute';
import { CENTRE, Plane, SLAB_BYTES } from './planes';
import { countMarked } from './population';
import { slice, unslice } from './slicing';

export const LEVELS_PER_WORD: i32 = 32 * WORD_LANES;

const CELLS: u32 = 0x1ffffff & ~(1 << CENTRE);

/** Slices the levels and steps them. The row of slabs ends up one slab into SLABS. */
function stepTile(layouts: usize, count: usize, minutes: i32, counting: bool): usize {
  assert(count + usize(minutes) + 2 <= SLAB_CAPACITY, 'a tile slides out of SLABS');
  const first = SLABS + usize(minutes + 1) * SLAB_BYTES;
  slice(layouts, first, count);
  if (!counting) stepRow(first, count, minutes, true);
  for (let minute = 0, now = first; counting && minute < minutes; minute++, now -= SLAB_BYTES) {
    stepRow(now, count, 1, true);
    store<u32>(OUTPUT + usize(minute) * 4, countMarked(now - SLAB_BYTES, first, count));
  }
  return SLABS + SLAB_BYTES;
}

/**
 * Advances `count` slabs' worth of levels. With `counting`, OUTPUT receives for each minute a u32: the bugs on those
 * levels whose centre bit the host has set.
 */
export function advanceTile(layouts: usize, count: usize, minutes: i32, counting: bool): void {
  unslice(stepTile(layouts, count, minutes, counting), count, layouts, CELLS);
}

/** The number of bugs that `advanceTile` would leave. The levels are counted as slabs, and never put back. */
export function countTile(layouts: usize, count: usize, minutes: i32): i32 {
  const slabs = stepTile(layouts, count, minutes, false);
  for (let slab: usize = 0; slab < count; slab++) Plane.set(slabs + slab * SLAB_BYTES, CENTRE, Bits.everyLane(~0));
  return countMarked(slabs, slabs, count);
}
