// The recursive bugs from all 2^24 starts.
//
// Turning or flipping a start turns or flips every level alike, and so keeps the count. Of each such family only the
// smallest layout is run, and it stands for all the different layouts of the family: about an eighth of the work.

import { ALL_CELLS, CELLS, CENTRE_BIT, type Layout } from '../base/cells.js';
import { checkCallback, checkedCount, type Whole } from '../base/checks.js';
import { LIMITS } from '../base/limits.js';
import { type EngineOptions, selectEngine } from '../engines/select.js';

export interface RecursiveCensus {
  minutes: number;
  /** For each number of bugs that occurs, in rising order, how many starts lead to it. */
  histogram: { bugs: number; starts: number }[];
  /** Over all starts. */
  mean: number;
  /** The smallest starts with the most and the fewest bugs, apart from the empty start. */
  most: { start: Layout; bugs: number };
  fewest: { start: Layout; bugs: number };
}

export interface RecursiveCensusOptions extends EngineOptions {
  /** Gets the share of the work done, from 0 to 1. */
  onProgress?: ((share: number) => void) | undefined;
}

const STARTS = 2 ** 24;
const BATCH = 1024;

/** Part 2 from every start, as a histogram of the bugs. */
export function recursiveCensus(duration: Whole, options?: RecursiveCensusOptions): RecursiveCensus {
  const minutes = checkedCount('minutes of a census', duration, 0, LIMITS.censusMinutes);
  const engine = selectEngine(options);
  checkCallback('onProgress', options?.onProgress);

  const startsByBugs = new Uint32Array(CELLS * (minutes + 2));
  const most = { start: 0, bugs: -1 };
  const fewest = { start: 0, bugs: startsByBugs.length };
  let [done, total] = [0, 0];
  for (const { starts, sizes } of families()) {
    engine.countBugs(starts, minutes).forEach((bugs, index) => {
      const start = starts[index];
      startsByBugs[bugs] += sizes[index];
      done += sizes[index];
      total += sizes[index] * bugs;
      if (start > 0 && bugs > most.bugs) Object.assign(most, { start, bugs });
      if (start > 0 && bugs < fewest.bugs) Object.assign(fewest, { start, bugs });
    });
    options?.onProgress?.(done / STARTS);
  }
  const histogram = Array.from(startsByBugs, (starts, bugs) => ({ bugs, starts })).filter(({ starts }) => starts > 0);
  return { minutes, histogram, mean: total / STARTS, most, fewest };
}

/** The smallest layout of every family, and the family's size, in arrays that are filled again for each batch. */
function* families(): Generator<{ starts: Uint32Array; sizes: Uint8Array }> {
  const tables = [1, 2, 3, 4, 5, 6, 7].map(symmetryTable);
  const [starts, sizes] = [new Uint32Array(BATCH), new Uint8Array(BATCH)];
  for (let layout = 0; layout <= ALL_CELLS; ) {
    let count = 0;
    for (; count < BATCH && layout <= ALL_CELLS; layout++) {
      const size = layout & CENTRE_BIT ? 0 : familySize(tables, layout);
      starts[count] = layout;
      sizes[count] = size;
      if (size > 0) count++;
    }
    yield { starts: starts.subarray(0, count), sizes };
  }
}

/** 0 unless the layout is the smallest of its family. */
function familySize(tables: readonly Int32Array[], layout: Layout): number {
  let unchanged = 1;
  for (const table of tables) {
    const moved = table[layout & 4095] | table[4096 + (layout >> 13)];
    if (moved < layout) return 0;
    if (moved === layout) unchanged++;
  }
  return 8 / unchanged;
}

/** What becomes of the 12 cells before the centre, then of the 12 after it. Each bit of `symmetry` is a mirroring. */
function symmetryTable(symmetry: number): Int32Array {
  const table = new Int32Array(2 * 4096);
  for (let index = 0; index < table.length; index++) {
    const layout = index < 4096 ? index : (index - 4096) << 13;
    for (let cell = 0; cell < CELLS; cell++) {
      const row = symmetry & 1 ? 4 - Math.floor(cell / 5) : Math.floor(cell / 5);
      const column = symmetry & 2 ? 4 - (cell % 5) : cell % 5;
      table[index] |= ((layout >> cell) & 1) << (symmetry & 4 ? 5 * column + row : 5 * row + column);
    }
  }
  return table;
}
