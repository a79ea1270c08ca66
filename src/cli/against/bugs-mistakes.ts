// Common ways to get the recursive bugs wrong, each made on purpose to see whether it gives the user's levels.

import { CELLS, CENTRE, CENTRE_BIT, type Neighbour, neighboursOf } from '../../base/cells.js';
import { depthRange } from '../../bugs/levels-text.js';
import type { Layout, Levels } from '../../index.js';
import type { BugsJob } from '../bugs-job.js';
import type { Mistake } from './verdict.js';

/** Unlike `Levels`, this can hold a bug in a centre. */
export type ByDepth = ReadonlyMap<number, Layout>;

/** Cell by cell in JavaScript, a replay from the start is slow; past this only the last minute is replayed. */
const MAX_REPLAYED_MINUTES = 500;

const REVERSED: Mistake = {
  name: 'depths reversed',
  advice: 'The level inside depth 0 is depth 1, and the level around it is depth -1.',
};
const CENTRE_COUNTED: Mistake = {
  name: 'the centre counted',
  advice: 'The centre is no cell: it never holds a bug, and is nobody’s neighbour.',
};

export function byDepth({ layouts, minDepth }: Levels): ByDepth {
  return new Map(Array.from(layouts, (layout, index) => [minDepth + index, layout]));
}

function same(a: ByDepth, b: ByDepth): boolean {
  return [...a.keys(), ...b.keys()].every((depth) => (a.get(depth) ?? 0) === (b.get(depth) ?? 0));
}

/** Each cell's neighbours if the centre is stepped like a cell; with `seen`, the cells beside it count it too. */
function wiringWithCentre(seen: boolean): Neighbour[][] {
  return Array.from({ length: CELLS }, (_, cell) => {
    if (cell === CENTRE) return neighboursOf(cell, false);
    return [...neighboursOf(cell, true), ...neighboursOf(cell, false).filter((next) => seen && next.cell === CENTRE)];
  });
}

function replay(wiring: readonly Neighbour[][], start: ByDepth, minutes: number): ByDepth {
  let state = start;
  for (let minute = 0; minute < minutes; minute++) {
    const { minDepth, maxDepth } = depthRange(state.keys());
    const next = new Map<number, Layout>();
    for (let depth = minDepth - 1; depth <= maxDepth + 1; depth++) {
      const near = [-1, 0, 1].map((offset) => state.get(depth + offset) ?? 0);
      const layout = wiring.reduce((bits, around, cell) => {
        const count = around.reduce((sum, other) => sum + ((near[other.depth + 1] >> other.cell) & 1), 0);
        return count === 1 || (count === 2 && !((near[1] >> cell) & 1)) ? bits | (1 << cell) : bits;
      }, 0);
      if (layout !== 0) next.set(depth, layout);
    }
    state = next;
  }
  return state;
}

interface Comparison {
  readonly minute: number;
  readonly yours: ByDepth;
  readonly now: ByDepth;
  readonly before: ByDepth | undefined;
}

export function bugsMistake(job: BugsJob, { minute, yours, now, before }: Comparison): Mistake | undefined {
  if (!job.recursive) return undefined;
  if (same(new Map([...yours].map(([depth, layout]) => [0 - depth, layout])), now)) return REVERSED;

  // A program may keep the input's centre or drop it, and may print its centres or hide them behind `?`.
  const withoutCentres = (state: ByDepth): ByDepth =>
    new Map([...state].map(([depth, layout]) => [depth, layout & ~CENTRE_BIT]));
  const inputs = minute <= MAX_REPLAYED_MINUTES ? [...new Set([job.layout, job.layout & ~CENTRE_BIT])] : [];
  const runs = inputs.map((layout): [ByDepth, number] => [new Map([[0, layout]]), minute]);
  if (before) runs.push([before, 1]);
  const counted = [false, true].map(wiringWithCentre).some((wiring) =>
    runs.some(([start, minutes]) => {
      const result = replay(wiring, start, minutes);
      return same(result, yours) || same(withoutCentres(result), yours);
    }),
  );
  return counted ? CENTRE_COUNTED : undefined;
}
