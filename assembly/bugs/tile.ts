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
// The layouts lie in INPUT, outermost first, before and after. SCRATCH holds the row of slabs, which is stepped in
// place and so slides down by one slab a minute. The centre planes, never written, stay where they began.

import { WORD_LANES } from 'word';
import { OUTPUT, SCRATCH } from '../memory';
import { stepSlabs, wrapEnds } from './minute';
import { CENTRE, SLAB_BYTES } from './planes';
import { countMarked } from './population';
import { slice, unslice } from './slicing';

export const LEVELS_PER_WORD: i32 = 32 * WORD_LANES;

const CELLS: u32 = 0x1ffffff & ~(1 << CENTRE);

/**
 * Advances `count` slabs' worth of levels; `count + minutes` may be up to 2,000. With `counting`, OUTPUT receives for
 * each minute a u32: the bugs on those levels whose centre bit the host has set.
 */
export function advanceTile(layouts: usize, count: usize, minutes: i32, counting: bool): void {
  const first = SCRATCH + usize(minutes + 1) * SLAB_BYTES;
  let now = first;
  slice(layouts, now, count);
  for (let minute = 0; minute < minutes; minute++) {
    inline.always(wrapEnds(now, count));
    stepSlabs(now, count);
    now -= SLAB_BYTES;
    if (counting) store<u32>(OUTPUT + usize(minute) * 4, countMarked(now, first, count));
  }
  unslice(now, count, layouts, CELLS);
}
