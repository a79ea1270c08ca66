// The first repeat of one flat layout: step, and look each layout up in a hash table of those seen.
//
// SEEN holds 4,096 slots of a u32, and SEEN_MINUTES a u16 for each. No run is longer than 256 minutes (the census
// proves it), so the table stays nearly empty. The 7 bits above a layout name the run that wrote the slot, so the
// table needs clearing only once in 127 runs, and no run sees another's entries.

import { SEEN, SEEN_BITS, SEEN_MINUTES } from '../memory';
import { Flat } from './flat';

const SLOTS: u32 = 1 << SEEN_BITS;

let run: u32 = 0;

export class Hash {
  /** Fibonacci hashing. */
  @inline static slot(layout: u32, bits: u32): u32 {
    return (layout * 0x9e3779b1) >> (32 - bits);
  }
}

/** Writes three u32 to `result`: the repeated layout, the minute of its second sighting, and the period. */
export function findRepeat(layout: u32, result: usize): void {
  assert(layout >> 25 === 0, 'a layout has more than 25 bits');
  if (++run === 128) {
    memory.fill(SEEN, 0, usize(SLOTS) * 4);
    run = 1;
  }
  const thisRun = run;
  for (let minute: u32 = 0; ; minute++) {
    const entry = layout | (thisRun << 25);
    let slot = Hash.slot(layout, SEEN_BITS);
    for (let held = load<u32>(usize(slot) * 4, SEEN); held >> 25 === thisRun; held = load<u32>(usize(slot) * 4, SEEN)) {
      if (held === entry) {
        store<u32>(result, layout);
        store<u32>(result, minute, 4);
        store<u32>(result, minute - load<u16>(usize(slot) * 2, SEEN_MINUTES), 8);
        return;
      }
      slot = (slot + 1) & (SLOTS - 1);
    }
    store<u32>(usize(slot) * 4, entry, SEEN);
    store<u16>(usize(slot) * 2, minute, SEEN_MINUTES);
    layout = Flat.step(layout);
  }
}
