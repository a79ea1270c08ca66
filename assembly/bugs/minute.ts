// One minute of the recursive bugs over a row of slabs (see tile.ts).
//
//            above                  The cells are visited by anti-diagonals: 0; 1, 5; 2, 6, 10; …
//         0  1  2  3  4             Along one, a cell's west and south neighbours are the next cell's
//         5  6  7  8  9             north and east, so each pair is summed once. Only three diagonals
//   left 10 11    13 14 right       are live at a time, which nearly fits x86's vector registers.
//        15 16 17 18 19
//        20 21 22 23 24             The loop body is written out because wasm has no arrays of registers.
//            below

import { Bits } from 'word';
import { Plane, SLAB_BYTES } from './planes';
import { Rule } from './rule';

/** Each new slab replaces the slab before it, whose four ring planes are all read before they are written. */
function stepSlabs(first: usize, count: usize): void {
  const end = first + count * SLAB_BYTES;
  for (let slab = first; slab < end; slab += SLAB_BYTES) {
    const outer = slab - SLAB_BYTES;
    const inner = slab + SLAB_BYTES;

    // A cell's pairs are (north, east) and (west, south). The first pair costs one operation more, so on even
    // rows they change places: both cells that share a pair then take it first, or both second.
    const above = Plane.get(outer, 7);
    const left = Plane.get(outer, 11);
    const c0 = Plane.get(slab, 0);
    const c1 = Plane.get(slab, 1);
    const c5 = Plane.get(slab, 5);
    Plane.set(outer, 0, Rule.ofFour(c0, left, c5, above, c1));

    const c2 = Plane.get(slab, 2);
    const c6 = Plane.get(slab, 6);
    const c10 = Plane.get(slab, 10);
    Plane.set(outer, 1, Rule.ofFour(c1, c0, c6, above, c2));
    Plane.set(outer, 5, Rule.ofFour(c5, c0, c6, left, c10));

    const c3 = Plane.get(slab, 3);
    const c7 = Plane.get(slab, 7);
    Plane.set(outer, 2, Rule.ofFour(c2, c1, c7, above, c3));
    const c11 = Plane.get(slab, 11);
    Plane.set(outer, 6, Rule.ofFour(c6, c1, c7, c5, c11));
    const c15 = Plane.get(slab, 15);
    Plane.set(outer, 10, Rule.ofFour(c10, left, c15, c5, c11));

    const c4 = Plane.get(slab, 4);
    const c8 = Plane.get(slab, 8);
    Plane.set(outer, 3, Rule.ofFour(c3, c2, c8, above, c4));
    Plane.set(outer, 7, Rule.ofEight(c7, c2, c8, c6, inner, 0, 1));
    const c16 = Plane.get(slab, 16);
    Plane.set(outer, 11, Rule.ofEight(c11, c10, c16, c6, inner, 0, 5));
    const c20 = Plane.get(slab, 20);
    Plane.set(outer, 15, Rule.ofFour(c15, c10, c16, left, c20));

    const right = Plane.get(outer, 13);
    const c9 = Plane.get(slab, 9);
    Plane.set(outer, 4, Rule.ofFour(c4, c3, c9, above, right));
    const c13 = Plane.get(slab, 13);
    Plane.set(outer, 8, Rule.ofFour(c8, c3, c9, c7, c13));
    const c17 = Plane.get(slab, 17);
    const c21 = Plane.get(slab, 21);
    Plane.set(outer, 16, Rule.ofFour(c16, c11, c17, c15, c21));
    const below = Plane.get(outer, 17);
    Plane.set(outer, 20, Rule.ofFour(c20, left, below, c15, c21));

    const c14 = Plane.get(slab, 14);
    Plane.set(outer, 9, Rule.ofFour(c9, c4, right, c8, c14));
    const c18 = Plane.get(slab, 18);
    Plane.set(outer, 13, Rule.ofEight(c13, c8, c14, c18, inner, 24, -5));
    const c22 = Plane.get(slab, 22);
    Plane.set(outer, 17, Rule.ofEight(c17, c16, c22, c18, inner, 24, -1));
    Plane.set(outer, 21, Rule.ofFour(c21, c20, below, c16, c22));

    const c19 = Plane.get(slab, 19);
    Plane.set(outer, 14, Rule.ofFour(c14, c13, c19, c9, right));
    const c23 = Plane.get(slab, 23);
    Plane.set(outer, 18, Rule.ofFour(c18, c13, c19, c17, c23));
    Plane.set(outer, 22, Rule.ofFour(c22, c21, below, c17, c23));

    const c24 = Plane.get(slab, 24);
    Plane.set(outer, 19, Rule.ofFour(c19, c14, right, c18, c24));
    Plane.set(outer, 23, Rule.ofFour(c23, c22, below, c18, c24));

    Plane.set(outer, 24, Rule.ofFour(c24, c23, below, c19, right));
  }
}

class Wrap {
  @inline static outer(last: usize, before: usize, cell: i32): void {
    Plane.set(before, cell, Bits.previousStripes(Plane.get(last, cell)));
  }

  @inline static inner(first: usize, after: usize, cell: i32): void {
    Plane.set(after, cell, Bits.nextStripes(Plane.get(first, cell)));
  }

  @inline static fourInner(first: usize, after: usize, cell: i32, stride: i32): void {
    Wrap.inner(first, after, cell);
    Wrap.inner(first, after, cell + stride);
    Wrap.inner(first, after, cell + 2 * stride);
    Wrap.inner(first, after, cell + 3 * stride);
  }
}

/** Fills the slabs before and after the row with the planes that its ends will read. */
function wrapEnds(first: usize, count: usize): void {
  const before = first - SLAB_BYTES;
  const after = first + count * SLAB_BYTES;
  const last = after - SLAB_BYTES;
  Wrap.outer(last, before, 7);
  Wrap.outer(last, before, 11);
  Wrap.outer(last, before, 13);
  Wrap.outer(last, before, 17);
  // The rim, a side at a time.
  Wrap.fourInner(first, after, 0, 1);
  Wrap.fourInner(first, after, 4, 5);
  Wrap.fourInner(first, after, 5, 5);
  Wrap.fourInner(first, after, 21, 1);
}

/**
 * Steps the row for some minutes, which slides it down by as many slabs. `isStriped` says that its ends wrap.
 * The step is inlined here, and only here: for a row of one or two slabs, a call each minute would add a tenth.
 */
export function stepRow(first: usize, count: usize, minutes: i32, isStriped: bool): void {
  for (let minute = 0; minute < minutes; minute++, first -= SLAB_BYTES) {
    if (isStriped) inline.always(wrapEnds(first, count));
    inline.always(stepSlabs(first, count));
  }
}
