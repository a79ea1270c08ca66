// The host's side of assembly/bugs/tile.ts and starts.ts, and the sizes that suit those kernels.

import { reachOf } from '../../base/cells.js';
import type { LevelEngine, Tally } from '../engine.js';
import type { Instance, LevelExports } from './kernels.js';

/** As slabs, a tile of this many levels is 29 KB, which fits a first-level cache. */
const TILE_LEVELS = 9600;

/** Slicing a tile and putting it back costs as much as this many minutes of stepping it. */
const SLICING_MINUTES = 12;

/**
 * Short rounds pay for slicing and long ones for stepping the halo; for a full tile the best is near
 * √(SLICING_MINUTES · TILE_LEVELS), or 340. A power of two is a multiple of the periods that levels turn out to have.
 */
const ROUND_MINUTES = 256;

/** Up to here the halos of a schedule cost more than leaving out the repeating levels saves. */
const SHORT_RUN_MINUTES = 3000;

export function bindLevels({ kernels, memory }: Instance<LevelExports>): LevelEngine {
  const slabLevels = kernels.SLAB_LEVELS.value;
  const startsMinutes = kernels.STARTS_MINUTES.value;
  const tile = new Uint32Array(memory, kernels.INPUT.value, kernels.BUFFER_BYTES.value / 4);
  const tileAt = tile.byteOffset;
  const counts = new Uint32Array(memory, kernels.OUTPUT.value);
  const slabsFor = (levels: number): number => Math.ceil(levels / slabLevels);

  function advanceTile(input: Uint32Array, minutes: number, output: Uint32Array, tally?: Tally): void {
    const [first, end] = [reachOf(minutes), reachOf(minutes) + output.length];
    tile.fill(0, input.length, input.length + slabLevels).set(input);
    const slabs = slabsFor(input.length);
    if (tally) {
      // The kernels add to the totals where they lie in OUTPUT.
      const totals = tally.by === 'level' ? counts.subarray(first, end) : counts.subarray(0, minutes);
      counts.fill(0, 0, slabs * slabLevels);
      totals.set(tally.totals.subarray(0, totals.length));
      if (tally.by === 'level') kernels.tallyLevels(tileAt, slabs, minutes);
      else kernels.tallyMinutes(tileAt, slabs, minutes, first, end);
      tally.totals.set(totals);
    } else kernels.advanceTile(tileAt, slabs, minutes);
    output.set(tile.subarray(first, end));
  }

  /**
   * A short run stays in wasm memory, and is sliced anew whenever it outgrows its slabs. The start is `count` levels,
   * after `reachOf(minutes)` empty ones. With `onlyCount`, it returns the bugs and leaves no levels.
   */
  function runInPlace(count: number, minutes: number, onlyCount: boolean): number {
    for (let done = 0; ; ) {
      const levels = count + done;
      const room = slabsFor(levels + Math.sqrt(SLICING_MINUTES * levels)) * slabLevels - levels;
      const round = Math.min(minutes - done, room & ~1);
      done += round;
      const first = tileAt + 4 * (reachOf(minutes) - reachOf(done));
      const slabs = slabsFor(count + 2 * reachOf(done));
      if (done === minutes && onlyCount) return kernels.countTile(first, slabs, round);
      kernels.advanceTile(first, slabs, round);
      if (done === minutes) return 0;
    }
  }

  function advanceShortRun(layouts: Uint32Array, minutes: number): Uint32Array {
    const length = layouts.length + 2 * reachOf(minutes);
    tile.fill(0, 0, length + slabLevels).set(layouts, reachOf(minutes));
    runInPlace(layouts.length, minutes, false);
    return tile.slice(0, length);
  }

  function countBugs(starts: Uint32Array, minutes: number): Uint32Array {
    const bugs = new Uint32Array(starts.length);
    let done = 0;
    // A slab of starts costs about as much as half of them do one by one.
    while (starts.length - done >= slabLevels / 2 && minutes <= startsMinutes) {
      const batch = starts.subarray(done, done + slabLevels);
      tile.fill(0, 0, slabLevels).set(batch);
      kernels.countStarts(minutes);
      bugs.set(counts.subarray(0, batch.length), done);
      done += batch.length;
    }
    for (; done < starts.length; done++) {
      tile.fill(0, 0, minutes + 2 + slabLevels);
      tile[reachOf(minutes)] = starts[done];
      bugs[done] = runInPlace(1, minutes, true);
    }
    return bugs;
  }

  return {
    tiling: { tileLevels: TILE_LEVELS, slabLevels, roundMinutes: ROUND_MINUTES, skipsRepeats: true },
    advanceTile,
    isShortRun: (levels, minutes) => minutes <= SHORT_RUN_MINUTES && levels + minutes < TILE_LEVELS,
    advanceShortRun,
    countBugs,
  };
}
