// The bugs, a cell at a time: mask its neighbours, count them, apply the rule.

import { bugsIn, CELLS, CENTRE_BIT, type Layout, neighboursOf, popcount, reachOf } from '../../base/cells.js';
import { emptyRepeats, type Repeat, type Repeats, type Tally } from '../engine.js';

const FLAT = new Int32Array(CELLS);
const OUTER = new Int32Array(CELLS);
const SAME = new Int32Array(CELLS);
const INNER = new Int32Array(CELLS);

/** Not done on import, which would cost those who only use the wasm half a millisecond. */
export function fillMasks(): void {
  for (let cell = 0; cell < CELLS; cell++) {
    for (const next of neighboursOf(cell, false)) FLAT[cell] |= 1 << next.cell;
    for (const next of neighboursOf(cell, true)) [OUTER, SAME, INNER][next.depth + 1][cell] |= 1 << next.cell;
  }
}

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

export function advanceTile(input: Uint32Array, minutes: number, output: Uint32Array, tally?: Tally): void {
  const middleOf = (levels: Uint32Array): Uint32Array => levels.subarray(2 * reachOf(minutes), input.length);
  const add = (levels: Uint32Array, minute: number): void => {
    if (!tally) return;
    for (const [level, layout] of middleOf(levels).entries())
      tally.totals[tally.by === 'level' ? level : minute - 1] += popcount(layout);
  };
  output.set(middleOf(advance(input, minutes, add)));
}

export function advance(
  layouts: Uint32Array,
  minutes: number,
  afterMinute?: (levels: Uint32Array, minute: number) => void,
): Uint32Array {
  // One level more at each end stays empty, to be read as a neighbour.
  const margin = reachOf(minutes) + 1;
  let now = new Uint32Array(layouts.length + 2 * margin);
  let next = new Uint32Array(now.length);
  now.set(layouts, margin);
  for (let minute = 1; minute <= minutes; minute++) {
    const first = margin - reachOf(minute);
    for (let level = first; level < now.length - first; level++) {
      next[level] = stepLevel(now[level - 1], now[level], now[level + 1]);
    }
    [now, next] = [next, now];
    afterMinute?.(now.subarray(1, -1), minute);
  }
  return now.slice(1, -1);
}

export function countBugs(starts: Uint32Array, minutes: number): Uint32Array {
  return Uint32Array.from(starts, (start) => bugsIn(advance(Uint32Array.of(start & ~CENTRE_BIT), minutes)));
}
