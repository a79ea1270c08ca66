// First repeats for many flat layouts.
//
// A start's first repeat is the first layout on its way that lies on a cycle, and nearly every start ends in one of a
// few cycles. So the layouts are stepped together in vectors, 16 minutes to a pass, with no look-ups on the way. After
// each pass, those that are on a known cycle are done: a search through their last 16 minutes finds when they joined
// it. Any that are still left at the end are solved one at a time, and each cycle found that way is added to the table.
//
// INPUT holds the layouts. OUTPUT receives three arrays of BATCH_LAYOUTS u32: layouts, minutes and periods.
// The layouts that are not done yet are the pool. Five more arrays hold a u32 for each position in it:
//
//   HISTORY   17 rows: the layouts at minutes 0 to 16 of the pass
//   INDEXES   the index in INPUT of the start that each came from
//   STAYING   the layouts that go on to the next pass
//   ARRIVED   the position and index of each layout that has reached a known cycle
//   PLACES    where in TRACKS (cycles.ts) each of those is
//
// Positions and indexes are kept as byte offsets.

import {
  ARRIVED,
  BATCH_LAYOUTS,
  BATCH_ROW,
  HISTORY,
  INDEXES,
  INPUT,
  OUTPUT,
  PASS_MINUTES,
  PERIODS,
  PLACES,
  SINGLE_RESULT,
  STAYING,
  TRACKS,
} from '../memory';
import { Cycles, learnCycle } from './cycles';
import { findRepeat } from './first-repeat';
import { stepLayouts } from './flat';

/** No start takes longer to repeat. */
const GIVE_UP_MINUTE: u32 = 256;

const PASS_END: usize = HISTORY + BATCH_ROW * usize(PASS_MINUTES);

class Batch {
  @inline static report(index: usize, layout: u32, minute: u32, period: u32): void {
    store<u32>(index, layout, OUTPUT);
    store<u32>(index, minute, OUTPUT + BATCH_ROW);
    store<u32>(index, period, OUTPUT + BATCH_ROW * 2);
  }

  /** 1 if, at this minute of the pass, the layout was not yet on the cycle where it ends the pass. */
  @inline static isOff(position: usize, track: usize, minute: usize): usize {
    return usize(load<u32>(position + minute * BATCH_ROW, HISTORY) !== load<u32>(track + minute * 4, TRACKS));
  }

  /** A step of a four-way search. Its three loads can overlap, which those of a binary search cannot. */
  @inline static offOfThree(position: usize, track: usize, gap: usize): usize {
    return (
      Batch.isOff(position, track, gap) + Batch.isOff(position, track, 2 * gap) + Batch.isOff(position, track, 3 * gap)
    );
  }
}

function solveAlone(index: usize): void {
  findRepeat(load<u32>(index, INPUT), SINGLE_RESULT);
  const layout = load<u32>(SINGLE_RESULT);
  const period = load<u32>(SINGLE_RESULT, 8);
  Batch.report(index, layout, load<u32>(SINGLE_RESULT, 4), period);
  learnCycle(layout, period);
}

function reportArrivals(end: usize, passStart: u32): void {
  for (let entry: usize = 0; entry < end; entry += 4) {
    const position = usize(load<u16>(entry, ARRIVED));
    const index = usize(load<u16>(entry, ARRIVED + 2));
    const track = usize(load<u32>(entry, PLACES)) - usize(PASS_MINUTES) * 4;
    // It was on the cycle before the pass began, so its history does not show when it joined.
    if (!Batch.isOff(position, track, 0)) {
      solveAlone(index);
      continue;
    }
    const quarter: usize = Batch.offOfThree(position, track, 4) << 2;
    const lastOff = quarter + Batch.offOfThree(position + quarter * BATCH_ROW, track + quarter * 4, 1);
    const period = load<u32>(track, PERIODS);
    Batch.report(index, load<u32>(track + lastOff * 4, TRACKS + 4), passStart + u32(lastOff) + 1 + period, period);
  }
}

/** Solves up to BATCH_LAYOUTS layouts, the first `alone` of them one at a time, to find the common cycles. */
export function firstRepeats(count: usize, alone: usize): void {
  assert(count <= usize(BATCH_LAYOUTS), 'a batch has more than BATCH_LAYOUTS layouts');
  for (let index: usize = 0; index < alone * 4; index += 4) solveAlone(index);

  let pool: usize = 0;
  for (let index = alone * 4; index < count * 4; index += 4, pool += 4) {
    store<u32>(pool, u32(index), INDEXES);
    store<u32>(pool, load<u32>(index, INPUT), HISTORY);
  }

  for (let minute: u32 = 0; pool > 0 && minute < GIVE_UP_MINUTE; minute += PASS_MINUTES) {
    for (let row = HISTORY; row < PASS_END; row += BATCH_ROW) stepLayouts(row, row + BATCH_ROW, pool / 4);

    // Each position is written to both lists and only one of them advances: there is no branch to mispredict.
    let arrived: usize = 0;
    for (let position: usize = 0; position < pool; position += 4) {
      const layout = load<u32>(position, PASS_END);
      const index = load<u32>(position, INDEXES);
      const staying = position - arrived;
      store<u32>(arrived, u32(position) | (index << 16), ARRIVED);
      store<u32>(staying, layout, STAYING);
      store<u32>(staying, index, INDEXES);
      const place = Cycles.placeOf(layout);
      store<u32>(arrived, u32(place), PLACES);
      arrived += usize(load<u32>(place, TRACKS) === layout) << 2;
    }
    reportArrivals(arrived, minute);
    pool -= arrived;
    memory.copy(HISTORY, STAYING, pool);
  }

  for (let position: usize = 0; position < pool; position += 4) solveAlone(usize(load<u32>(position, INDEXES)));
}
