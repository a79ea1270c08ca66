// Flat bugs: a whole minute is a few shifts and masks on the layout itself, four layouts to a vector.
//
// Shifting by 5 or by 1 lines every cell up with one of its neighbours; the masks stop a row from seeing the next.

import { BUFFER_BYTES } from '../memory';
import { Rule } from './rule';

const CELLS: u32 = 0x1ffffff;
const HAS_WEST: u32 = 0b11110_11110_11110_11110_11110;
const HAS_EAST: u32 = 0b01111_01111_01111_01111_01111;

export class Flat {
  /** The circuit of rule.ts on one layout: integer instructions answer sooner than vector ones. */
  @inline static step(layout: u32): u32 {
    const north = layout << 5;
    const south = layout >> 5;
    const west = (layout << 1) & HAS_WEST;
    const oddInColumn = north ^ south;
    const oddInRow = west ^ ((layout >> 1) & HAS_EAST);
    const oneOrTwo = (north & south) ^ (oddInRow | (oddInColumn ^ west));
    return oneOrTwo & ((~layout & CELLS) | ((oddInColumn ^ oddInRow) & CELLS));
  }

  /** The masks are arguments so that a loop can keep them in registers: V8 rebuilds a vector constant at each use. */
  @inline static stepFour(layouts: v128, cells: v128, hasWest: v128): v128 {
    const north = i32x4.shl(layouts, 5);
    const south = i32x4.shr_u(layouts, 5);
    const west = v128.and(i32x4.shl(layouts, 1), hasWest);
    const east = i32x4.shr_u(v128.and(layouts, hasWest), 1);
    return v128.and(Rule.ofFour(layouts, north, south, west, east), cells);
  }
}

/** Writes the successors of `count` layouts, rounded up to a multiple of eight. `from` and `to` may be equal. */
export function stepLayouts(from: usize, to: usize, count: usize): void {
  assert(count * 4 <= BUFFER_BYTES, 'the layouts do not fit a buffer');
  const cells = i32x4.splat(CELLS);
  const hasWest = i32x4.splat(HAS_WEST);
  for (let offset: usize = 0; offset < count * 4; offset += 32) {
    v128.store(to + offset, Flat.stepFour(v128.load(from + offset), cells, hasWest));
    v128.store(to + offset, Flat.stepFour(v128.load(from + offset, 16), cells, hasWest), 16);
  }
}
