// The twin of assembly/bugs/tile.ts: the same bit-sliced, striped slabs, on words of 32 levels.

import type { Layout, Levels } from '../../../src/index.js';
import { SLAB, stepSlabs } from './minute.js';
import { CELLS, slice, unslice, WORD_LEVELS } from './slicing.js';

const SLICING_MINUTES = 4;

/** Planes for the runs that fit, kept from call to call as the kernel keeps its memory. */
const scratch = [new Int32Array(128 * SLAB), new Int32Array(128 * SLAB)];

function wrapFourInner(planes: Int32Array, after: number, cell: number, stride: number): void {
  planes[after + cell] = planes[SLAB + cell] >>> 1;
  planes[after + cell + stride] = planes[SLAB + cell + stride] >>> 1;
  planes[after + cell + 2 * stride] = planes[SLAB + cell + 2 * stride] >>> 1;
  planes[after + cell + 3 * stride] = planes[SLAB + cell + 3 * stride] >>> 1;
}

function wrapEnds(planes: Int32Array, count: number): void {
  const last = count * SLAB;
  planes[7] = planes[last + 7] << 1;
  planes[11] = planes[last + 11] << 1;
  planes[13] = planes[last + 13] << 1;
  planes[17] = planes[last + 17] << 1;
  wrapFourInner(planes, last + SLAB, 0, 1);
  wrapFourInner(planes, last + SLAB, 4, 5);
  wrapFourInner(planes, last + SLAB, 5, 5);
  wrapFourInner(planes, last + SLAB, 21, 1);
}

export function twinEvolve(layout: Layout, minutes: number): Levels {
  const origin = Math.ceil(minutes / 2);
  const layouts = new Uint32Array(2 * origin + 1 + WORD_LEVELS);
  const length = (Math.ceil(layouts.length / WORD_LEVELS) + 2) * SLAB;
  let [now, next] = length <= scratch[0].length ? scratch : [new Int32Array(length), new Int32Array(length)];
  layouts[origin] = layout & CELLS;

  for (let done = 0; done < minutes; ) {
    const levels = done + 1;
    const words = Math.ceil((levels + Math.sqrt(SLICING_MINUTES * levels) + 2) / WORD_LEVELS);
    const round = Math.min(minutes - done, (words * WORD_LEVELS - levels) & ~1);
    done += round;
    const reach = Math.ceil(done / 2);
    const count = Math.ceil((2 * reach + 1) / WORD_LEVELS);
    slice(layouts, origin - reach, count, now);
    for (let minute = 0; minute < round; minute++) {
      wrapEnds(now, count);
      stepSlabs(now, next, 1, count);
      const spare = now;
      now = next;
      next = spare;
    }
    unslice(now, count, layouts, origin - reach);
  }
  return levelsOf(layouts, origin);
}

function levelsOf(layouts: Uint32Array, origin: number): Levels {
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
