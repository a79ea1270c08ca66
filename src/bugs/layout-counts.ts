// The two ways in which the census counts layouts.

import { ALL_CELLS, type Layout } from '../base/cells.js';

const FULL_COUNT = 255;

/** Layouts, each standing for as many starts as its weight. */
export interface Weighted {
  readonly layouts: Uint32Array;
  readonly weights: Uint32Array;
}

/** A count for every layout there is. They are bytes, for the sake of the cache; a full one is set aside. */
export class DenseCounts {
  private readonly counts = new Uint8Array(ALL_CELLS + 1);
  private readonly overflows: Layout[] = [];
  /** Known once `batches` has run. */
  distinct = 0;

  add(layouts: Uint32Array): void {
    const { counts, overflows } = this;
    for (let index = 0; index < layouts.length; index++) {
      const layout = layouts[index];
      const count = counts[layout];
      if (count === FULL_COUNT) overflows.push(layout);
      counts[layout] = count === FULL_COUNT ? 1 : count + 1;
    }
  }

  /** Everything counted, in arrays that are filled again for each batch. */
  *batches(size: number): Generator<Weighted> {
    const batch = { layouts: new Uint32Array(size), weights: new Uint32Array(size) };
    for (let first = 0; first < this.counts.length; first += size) {
      const count = collect(this.counts.subarray(first, first + size), first, batch);
      this.distinct += count;
      yield { layouts: batch.layouts.subarray(0, count), weights: batch.weights };
    }
    yield {
      layouts: new Uint32Array(this.overflows),
      weights: new Uint32Array(this.overflows.length).fill(FULL_COUNT),
    };
  }
}

/** There is no branch, since it could not be predicted: a layout with no count is overwritten by the next. */
function collect(counts: Uint8Array, first: Layout, { layouts, weights }: Weighted): number {
  let kept = 0;
  for (let index = 0; index < counts.length; index++) {
    const count = counts[index];
    layouts[kept] = first + index;
    weights[kept] = count;
    kept += (count + FULL_COUNT) >> 8;
  }
  return kept;
}

/** Room for several times the layouts that are left after the census's merging minutes. */
const SLOT_BITS = 18;

/** A hash table from a layout to its total weight, and to one of the layouts that it came from. */
export class SparseCounts {
  /** Three numbers to a slot: layout, weight, origin. */
  private readonly slots = new Int32Array(3 << SLOT_BITS);

  add({ layouts, weights }: Weighted, origins: Uint32Array): void {
    const { slots } = this;
    for (let index = 0; index < layouts.length; index++) {
      const layout = layouts[index];
      let slot = 3 * (Math.imul(layout, 0x9e3779b1) >>> (32 - SLOT_BITS));
      while (slots[slot] !== layout && slots[slot + 1] !== 0) slot = (slot + 3) % slots.length;
      slots[slot] = layout;
      slots[slot + 1] += weights[index];
      slots[slot + 2] = origins[index];
    }
  }

  entries(): Weighted & { readonly origins: Uint32Array } {
    const used: number[] = [];
    for (let slot = 0; slot < this.slots.length; slot += 3) if (this.slots[slot + 1] !== 0) used.push(slot);
    const [layouts, weights, origins] = [0, 1, 2].map((field) =>
      new Uint32Array(used).map((slot) => this.slots[slot + field]),
    );
    return { layouts, weights, origins };
  }
}
