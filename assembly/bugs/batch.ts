// First repeats for many flat layouts.
//
// The first layout to repeat is the first that lies on a cycle, and a few cycles catch nearly every start. So a
// pool of layouts is stepped in vectors, 16 minutes to a pass, with no look-ups on the way. Those that end a pass on
// a known cycle leave the pool; a search finds where their history joined the cycle's own past. Whatever is
// left at the end goes the slow way, which teaches the table its cycle.
//
// INPUT holds the layouts. OUTPUT receives three arrays of BATCH_LAYOUTS u32: layouts, minutes and periods.
// Five more arrays hold a u32 for each seat in the pool:
//
//   HISTORY   17 rows: minutes 0 to 16 of the pass    ARRIVED   seat and owner of those that have reached a cycle
//   OWNERS    which layout has the seat               PLACES    where on its cycle each of those is
//   STAYING   the layouts that go on to the next pass
//
// Owners and seats are kept as byte offsets into these arrays.

import {
  ARRIVED,
  BATCH_LAYOUTS,
  BATCH_ROW,
  HISTORY,
  INPUT,
  OUTPUT,
  OWNERS,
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

/** No run is longer. */
const GIVE_UP_MINUTE: u32 = 256;

const PASS_END: usize = HISTORY + BATCH_ROW * usize(PASS_MINUTES);

class Batch {
  @inline static report(owner: usize, layout: u32, minute: u32, period: u32): void {
    store<u32>(owner, layout, OUTPUT);
    store<u32>(owner, minute, OUTPUT + BATCH_ROW);
    store<u32>(owner, period, OUTPUT + BATCH_ROW * 2);
  }

  /** Whether, at a minute of the pass, the seat was elsewhere than the track that it ends on. */
  @inline static isOff(seat: usize, track: usize, minute: usize): usize {
    return usize(load<u32>(seat + minute * BATCH_ROW, HISTORY) !== load<u32>(track + minute * 4, TRACKS));
  }

  /** A step of a four-way search. Its probes wait for the cache together, where a binary search's wait in turn. */
  @inline static offOfThree(seat: usize, track: usize, gap: usize): usize {
    return Batch.isOff(seat, track, gap) + Batch.isOff(seat, track, 2 * gap) + Batch.isOff(seat, track, 3 * gap);
  }
}

function solveAlone(owner: usize): void {
  findRepeat(load<u32>(owner, INPUT), SINGLE_RESULT);
  const layout = load<u32>(SINGLE_RESULT);
  const period = load<u32>(SINGLE_RESULT, 8);
  Batch.report(owner, layout, load<u32>(SINGLE_RESULT, 4), period);
  learnCycle(layout, period);
}

function reportArrivals(end: usize, passStart: u32): void {
  for (let entry: usize = 0; entry < end; entry += 4) {
    const seat = usize(load<u16>(entry, ARRIVED));
    const owner = usize(load<u16>(entry, ARRIVED + 2));
    const track = usize(load<u32>(entry, PLACES)) - usize(PASS_MINUTES) * 4;
    // On the track already when the pass began: there is no telling since when.
    if (!Batch.isOff(seat, track, 0)) {
      solveAlone(owner);
      continue;
    }
    const quarter: usize = Batch.offOfThree(seat, track, 4) << 2;
    const lastOff = quarter + Batch.offOfThree(seat + quarter * BATCH_ROW, track + quarter * 4, 1);
    const period = load<u32>(track, PERIODS);
    Batch.report(owner, load<u32>(track + lastOff * 4, TRACKS + 4), passStart + u32(lastOff) + 1 + period, period);
  }
}

/** Solves up to BATCH_LAYOUTS layouts, the first `alone` of them the slow way, to learn from. */
export function firstRepeats(count: usize, alone: usize): void {
  assert(count <= usize(BATCH_LAYOUTS), 'a batch has more than BATCH_LAYOUTS layouts');
  for (let owner: usize = 0; owner < alone * 4; owner += 4) solveAlone(owner);

  let pool: usize = 0;
  for (let owner = alone * 4; owner < count * 4; owner += 4, pool += 4) {
    store<u32>(pool, u32(owner), OWNERS);
    store<u32>(pool, load<u32>(owner, INPUT), HISTORY);
  }

  for (let minute: u32 = 0; pool > 0 && minute < GIVE_UP_MINUTE; minute += PASS_MINUTES) {
    for (let row = HISTORY; row < PASS_END; row += BATCH_ROW) stepLayouts(row, row + BATCH_ROW, pool / 4);

    // Each seat is written to both lists and only one of them advances: there is no branch to mispredict.
    let arrived: usize = 0;
    for (let seat: usize = 0; seat < pool; seat += 4) {
      const layout = load<u32>(seat, PASS_END);
      const owner = load<u32>(seat, OWNERS);
      const staying = seat - arrived;
      store<u32>(arrived, u32(seat) | (owner << 16), ARRIVED);
      store<u32>(staying, layout, STAYING);
      store<u32>(staying, owner, OWNERS);
      const place = Cycles.placeOf(layout);
      store<u32>(arrived, u32(place), PLACES);
      arrived += usize(load<u32>(place, TRACKS) === layout) << 2;
    }
    reportArrivals(arrived, minute);
    pool -= arrived;
    memory.copy(HISTORY, STAYING, pool);
  }

  for (let seat: usize = 0; seat < pool; seat += 4) solveAlone(usize(load<u32>(seat, OWNERS)));
}
