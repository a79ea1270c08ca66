// The twin of assembly/bugs/tile.ts: the same bit-sliced, striped slabs, on words of 32 levels.

import type { Layout, Levels } from '../../../src/index.js';
import { SLAB, stepSlabs } from './minute.js';

const WORD_LEVELS = 32;
const SLICING_MINUTES = 9;
const CELLS = 0x1ffefff;
const RING = Int32Array.of(7, 11, 13, 17);
const RIM = Int32Array.of(0, 1, 2, 3, 4, 5, 9, 10, 14, 15, 19, 20, 21, 22, 23, 24);

const matrix = new Int32Array(WORD_LEVELS);

function transpose(): void {
  for (let size = 16, mask = 0xffff; size > 0; size >>= 1, mask ^= mask << size) {
    for (let row = 0; row < 32; row = (row + size + 1) & ~size) {
      const difference = ((matrix[row] >>> size) ^ matrix[row + size]) & mask;
      matrix[row] ^= difference << size;
      matrix[row + size] ^= difference;
    }
  }
}

function slice(layouts: Uint32Array, first: number, count: number, planes: Int32Array): void {
  for (let slab = 0; slab < count; slab++) {
    for (let stripe = 0; stripe < 32; stripe++) matrix[stripe] = layouts[first + stripe * count + slab];
    transpose();
    for (let cell = 0; cell < SLAB; cell++) planes[(slab + 1) * SLAB + cell] = matrix[cell];
  }
}

function unslice(planes: Int32Array, count: number, layouts: Uint32Array, first: number): void {
  for (let slab = 0; slab < count; slab++) {
    for (let cell = 0; cell < SLAB; cell++) matrix[cell] = planes[(slab + 1) * SLAB + cell];
    transpose();
    for (let stripe = 0; stripe < 32; stripe++) layouts[first + stripe * count + slab] = matrix[stripe] & CELLS;
  }
}

function wrapEnds(planes: Int32Array, count: number): void {
  for (let index = 0; index < 4; index++) planes[RING[index]] = planes[count * SLAB + RING[index]] << 1;
  for (let index = 0; index < 16; index++) planes[(count + 1) * SLAB + RIM[index]] = planes[SLAB + RIM[index]] >>> 1;
}

export function twinEvolve(layout: Layout, minutes: number): Levels {
  const origin = Math.ceil(minutes / 2);
  const layouts = new Uint32Array(2 * origin + 1 + WORD_LEVELS);
  let now = new Int32Array((Math.ceil(layouts.length / WORD_LEVELS) + 2) * SLAB);
  let next = new Int32Array(now.length);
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
      stepSlabs(now, next, count);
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
