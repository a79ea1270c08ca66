// The JavaScript version of assembly/bugs/first-repeat.ts: the same step on one word, and the same table of layouts seen.

import type { Layout, Repeat } from '../../../src/index.js';

const SLOTS = 4096;
const entries = new Int32Array(SLOTS);
const minutes = new Uint16Array(SLOTS);
let run = 0;

export function tunedFirstRepeat(start: Layout): Repeat {
  if (++run === 128) {
    entries.fill(0);
    run = 1;
  }
  const thisRun = run;
  for (let layout = start, minute = 0; ; minute++) {
    const entry = layout | (thisRun << 25);
    let slot = Math.imul(layout, 0x9e3779b1) >>> 20;
    for (; entries[slot] >>> 25 === thisRun; slot = (slot + 1) & (SLOTS - 1)) {
      if (entries[slot] === entry) return { layout, minute, period: minute - minutes[slot] };
    }
    entries[slot] = entry;
    minutes[slot] = minute;

    const north = layout << 5;
    const south = layout >> 5;
    const west = (layout << 1) & 0x1ef7bde;
    const oddInColumn = north ^ south;
    const oddInRow = west ^ ((layout >> 1) & 0xf7bdef);
    layout = ((north & south) ^ (oddInRow | (oddInColumn ^ west))) & (~layout | (oddInColumn ^ oddInRow)) & 0x1ffffff;
  }
}
