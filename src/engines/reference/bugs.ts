// The bugs, a cell at a time: mask its neighbours, count them, apply the rule.

import { bugsIn, CELLS, CENTRE_BIT, type Layout, neighboursOf, popcount, reachOf } from '../../base/cells.js';
import { emptyRepeats, type Repeat, type Repeats } from '../engine.js';

function masksAt(depth: number, recursive: boolean): Int32Array {
  return Int32Array.from({ length: CELLS }, (_, cell) =>
    neighboursOf(cell, recursive).reduce((mask, next) => (next.depth === depth ? mask | (1 << next.cell) : mask), 0),
  );
}

const FLAT = masksAt(0, false);
const OUTER = masksAt(-1, true);
const SAME = masksAt(0, true);
const INNER = masksAt(1, true);

/** The rule, as a bit for each number of neighbours: an empty cell needs 1 or 2, a bug exactly 1. */
function nextBit(layout: Layout, cell: number, neighbours: number): number {
  const countsThatLive = 0b110 >> ((layout >> cell) & 1);
  return (((countsThatLive & 0b110) >> neighbours) & 1) << cell;
}

function step(layout: Layout): Layout {
  let next = 0;
  for (let cell = 0; cell < CELLS; cell++) next |= nextBit(layout, cell, popcount(layout & FLAT[cell]));
  return next;
}

export function stepFlat(layouts: Uint32Array, minutes: number): void {
  for (let minute = 0; minute < minutes; minute++) {
    for (let index = 0; index < layouts.length; index++) layouts[index] = step(layouts[index]);
  }
}

export function firstRepeat(start: Layout): Repeat {
  const seenAt = new Map<Layout, number>();
  for (let layout = start, minute = 0; ; layout = step(layout), minute++) {
    const earlier = seenAt.get(layout);
    if (earlier !== undefined) return { layout, minute, period: minute - earlier };
    seenAt.set(layout, minute);
  }
}

export function firstRepeats(starts: Uint32Array): Repeats {
  const repeats = emptyRepeats(starts.length);
  starts.forEach((start, index) => {
    const { layout, minute, period } = firstRepeat(start);
    repeats.layouts[index] = layout;
    repeats.minutes[index] = minute;
    repeats.periods[index] = period;
  });
  return repeats;
}

function stepLevel(outer: Layout, same: Layout, inner: Layout): Layout {
  let next = 0;
  for (let cell = 0; cell < CELLS; cell++) {
    const neighbours = popcount(outer & OUTER[cell]) + popcount(same & SAME[cell]) + popcount(inner & INNER[cell]);
    next |= nextBit(same, cell, neighbours);
  }
  return next;
}

export function advanceTile(layouts: Uint32Array, minutes: number): void {
  layouts.set(advance(layouts, minutes).subarray(reachOf(minutes), reachOf(minutes) + layouts.length));
}

export function advance(layouts: Uint32Array, minutes: number, populations?: Uint32Array): Uint32Array {
  // One level more at each end stays empty, to be read as a neighbour.
  const margin = reachOf(minutes) + 1;
  let now = new Uint32Array(layouts.length + 2 * margin);
  let next = new Uint32Array(now.length);
  now.set(layouts, margin);
  for (let minute = 1; minute <= minutes; minute++) {
    const first = margin - reachOf(minute);
    for (let level = first; level < now.length - first; level++) {
      next[level] = stepLevel(now[level - 1], now[level], now[level + 1]);
      if (populations) populations[minute - 1] += popcount(next[level]);
    }
    [now, next] = [next, now];
  }
  return now.slice(1, -1);
}

export function countBugs(starts: Uint32Array, minutes: number): Uint32Array {
  return Uint32Array.from(starts, (start) => bugsIn(advance(Uint32Array.of(start & ~CENTRE_BIT), minutes)));
}
