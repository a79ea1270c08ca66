// The JavaScript version of assembly/bugs/tile.ts: the same row of slabs, on slabs of 8 levels.

import type { Layout, Levels } from '../../../src/index.js';
import { SLAB, SLAB_LEVELS, stepRow } from './minute.js';
import { CELLS, slice, unslice } from './slicing.js';

const SLICING_MINUTES = 12;
const ROUND = 256;
const SHORT_RUN_MINUTES = 3000;

/** Kept from call to call, as the kernel keeps its memory. */
let planes = new Int32Array(512 * SLAB);

/** Advances `count` slabs' worth of levels from `first` on, in place. */
function advanceTile(layouts: Uint32Array, first: number, count: number, minutes: number): void {
  if (planes.length <= count * SLAB) planes = new Int32Array(2 * count * SLAB);
  slice(layouts, first, count, planes);
  stepRow(planes, 0, count, minutes);
  unslice(planes, count, layouts, first);
}

function shortRun(layout: Layout, minutes: number): Uint32Array {
  const origin = Math.ceil(minutes / 2);
  const layouts = new Uint32Array(2 * origin + 1 + SLAB_LEVELS);
  layouts[origin] = layout;
  for (let done = 0; done < minutes; ) {
    const levels = done + 1;
    const slabs = Math.ceil((levels + Math.sqrt(SLICING_MINUTES * levels) + 2) / SLAB_LEVELS);
    const round = Math.min(minutes - done, (slabs * SLAB_LEVELS - levels) & ~1);
    done += round;
    const reach = Math.ceil(done / 2);
    advanceTile(layouts, origin - reach, Math.ceil((2 * reach + 1) / SLAB_LEVELS), round);
  }
  return layouts.subarray(0, 2 * origin + 1);
}

/** The JavaScript version of src/bugs/run.ts. Each zone lies in its final place, at its end of `all`, within a margin of a round. */
function longRun(layout: Layout, minutes: number): Uint32Array {
  const all = new Uint32Array(2 * Math.ceil(minutes / 2) + 1 + 2 * ROUND);
  let [first, end] = [ROUND, all.length - ROUND];
  let stepped = shortRun(layout, minutes % ROUND);
  for (let round = Math.floor(minutes / ROUND); round > 0; round--) {
    const slabs = Math.ceil((stepped.length + 2 * ROUND) / SLAB_LEVELS);
    const tile = new Uint32Array(slabs * SLAB_LEVELS);
    tile.set(all.subarray(first - ROUND, first));
    tile.set(stepped, ROUND);
    tile.set(all.subarray(end, end + ROUND), ROUND + stepped.length);
    advanceTile(tile, 0, slabs, ROUND);

    const next = tile.subarray(ROUND / 2, stepped.length + 1.5 * ROUND);
    let [outer, inner] = [0, next.length];
    while (outer < stepped.length && next[outer] === stepped[outer]) all[first++] = next[outer++];
    while (inner > Math.max(outer, ROUND) && next[inner - 1] === stepped[inner - 1 - ROUND]) all[--end] = next[--inner];
    stepped = next.subarray(outer, inner);
  }
  all.set(stepped, first);
  return all.subarray(ROUND, -ROUND);
}

export function tunedEvolve(layout: Layout, minutes: number): Levels {
  // Like the library, it does no work for a start without bugs.
  const time = layout & CELLS ? minutes : 0;
  return levelsOf((time <= SHORT_RUN_MINUTES ? shortRun : longRun)(layout & CELLS, time));
}

/** From layouts that have depth 0 in the middle. */
export function levelsOf(layouts: Uint32Array): Levels {
  const origin = layouts.length >> 1;
  let bugs = 0;
  for (let index = 0; index < layouts.length; index++) {
    const pairs = layouts[index] - ((layouts[index] >> 1) & 0x55555555);
    const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
    bugs += Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
  }
  const first = bugs === 0 ? origin : layouts.findIndex((layout) => layout !== 0);
  const last = bugs === 0 ? origin : layouts.findLastIndex((layout) => layout !== 0);
  return { bugs, minDepth: first - origin, maxDepth: last - origin, layouts: layouts.subarray(first, last + 1) };
}
