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
import { COUNTERS, OUTPUT, SLAB_CAPACITY, SLABS } from '../memory';
import { addBugs, clearCounters, readCounters } from './counters';
import { stepRow } from './minute';
import { CENTRE, Plane, SLAB_BYTES } from './planes';
import { countMarked } from './population';
import { slice, unslice } from './slicing';

export const LEVELS_PER_WORD: i32 = 32 * WORD_LANES;

const CELLS: u32 = 0x1ffffff & ~(1 << CENTRE);

// What `advanceTile` writes to OUTPUT besides.
const NO_TALLY: i32 = 0;
/** A u32 for each minute: the bugs on those levels whose centre bit the host has set. */
export const BY_MINUTE: i32 = 1;
/** A u32 for each level: its bugs, summed over the minutes. */
export const BY_LEVEL: i32 = 2;

/** Where the row of slabs has slid to when its last minute is done. */
const STEPPED: usize = SLABS + SLAB_BYTES;

function stepTile(layouts: usize, count: usize, minutes: i32, tally: i32): void {
  assert(count + usize(minutes) + 2 <= SLAB_CAPACITY, 'a tile slides out of SLABS');
  const first = STEPPED + usize(minutes) * SLAB_BYTES;
  slice(layouts, first, count);
  if (tally === NO_TALLY) stepRow(first, count, minutes, true);
  else stepAndTally(first, count, minutes, tally);
}

function stepAndTally(first: usize, count: usize, minutes: i32, tally: i32): void {
  if (tally === BY_LEVEL) clearCounters(count, minutes);
  for (let minute = 0, now = first; minute < minutes; minute++) {
    stepRow(now, count, 1, true);
    now -= SLAB_BYTES;
    if (tally === BY_MINUTE) store<u32>(OUTPUT + usize(minute) * 4, countMarked(now, first, count));
    else for (let at: usize = 0; at < count * SLAB_BYTES; at += SLAB_BYTES) addBugs(now + at, COUNTERS + at);
  }
  if (tally === BY_LEVEL) readCounters(count, OUTPUT);
}

/** Advances `count` slabs' worth of levels. */
export function advanceTile(layouts: usize, count: usize, minutes: i32, tally: i32): void {
  stepTile(layouts, count, minutes, tally);
  unslice(STEPPED, count, layouts, CELLS);
}

/** The number of bugs that `advanceTile` would leave. The levels are counted as slabs, and never put back. */
export function countTile(layouts: usize, count: usize, minutes: i32): i32 {
  stepTile(layouts, count, minutes, NO_TALLY);
  for (let slab: usize = 0; slab < count; slab++) Plane.set(STEPPED + slab * SLAB_BYTES, CENTRE, Bits.everyLane(~0));
  return countMarked(STEPPED, STEPPED, count);
}
