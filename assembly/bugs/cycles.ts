// The cycles that the batches of one call have found so far.
//
//   TRACKS    u32   each cycle's layouts in order, after the PASS_MINUTES layouts that lead round to its first
//   PERIODS   u32   beside each of those layouts, its cycle's period
//   SLOTS     u16   a hash table from a layout to its place in TRACKS, as a byte offset
//
// A collision overwrites, so a look-up never branches; a start whose cycle is missed is just solved on its own.
// All 145 cycles together hold 817 layouts.

import { PASS_MINUTES, PERIODS, SLOT_BITS, SLOTS, TRACK_BYTES, TRACKS } from '../memory';
import { Hash } from './first-repeat';
import { Flat } from './flat';

let tracksEnd: usize = 0;

export class Cycles {
  /** Where the layout is in TRACKS, if it is there at all. */
  @inline static placeOf(layout: u32): usize {
    return usize(load<u16>(usize(Hash.slot(layout, SLOT_BITS)) * 2, SLOTS));
  }

  @inline static isKnown(layout: u32): bool {
    return load<u32>(Cycles.placeOf(layout), TRACKS) === layout;
  }
}

export function forgetCycles(): void {
  // Free slots lead to place 0, which matches no layout.
  memory.fill(SLOTS, 0, usize(2) << SLOT_BITS);
  store<i32>(TRACKS, -1);
  tracksEnd = 4;
}

export function learnCycle(layout: u32, period: u32): void {
  const length = PASS_MINUTES + period;
  if (tracksEnd + usize(length) * 4 > TRACK_BYTES) return;
  for (let minute: u32 = 0, member = layout; minute < period; minute++, member = Flat.step(member)) {
    if (Cycles.isKnown(member)) return;
  }
  for (let minute: u32 = 0; minute < length; minute++, tracksEnd += 4, layout = Flat.step(layout)) {
    store<u32>(tracksEnd, layout, TRACKS);
    store<u32>(tracksEnd, period, PERIODS);
    if (minute >= PASS_MINUTES) store<u16>(usize(Hash.slot(layout, SLOT_BITS)) * 2, u32(tracksEnd), SLOTS);
  }
}
