// Cuts a run of recursive bugs into tiles of depth × time for assembly/bugs/tile.ts.
//
// A round advances every level by the same minutes. A tile knows nothing beyond its ends, so `reach` levels at each
// end come out wrong; neighbouring tiles overlap by that halo, and each keeps only its middle.
//
// All rounds work in one array, of the final size. The levels sit at its right end, and each tile is written back
// `reach` places to the left of where it was read: that makes room for the growth, and spares the next tile's halo.

import { CENTRE_BIT, reachOf } from '../../base/cells.js';
import { type Engine, roundMinutesFor, TILE_LEVELS } from '../engine.js';
import type { Instance, LevelExports } from './kernels.js';

export function bindLevels({
  kernels,
  memory,
}: Instance<LevelExports>): Pick<Engine, 'advance' | 'advanceTile' | 'countBugs'> {
  const wordLevels = kernels.LEVELS_PER_WORD.value;
  const startsMinutes = kernels.STARTS_MINUTES.value;
  const tile = new Uint32Array(memory, kernels.INPUT.value, kernels.BUFFER_BYTES.value / 4);
  const tileAt = tile.byteOffset;
  const counts = new Uint32Array(memory, kernels.OUTPUT.value);
  const toWholeWords = (levels: number): number => Math.ceil(levels / wordLevels) * wordLevels;

  /** A round is lengthened until its growth fills the last word, and stays even. */
  function roundMinutes(levels: number): number {
    const balanced = roundMinutesFor(Math.min(levels, TILE_LEVELS));
    return (toWholeWords(levels + balanced) - levels) & ~1;
  }

  function runRound(all: Uint32Array, start: number, minutes: number, populations?: Uint32Array): void {
    const reach = reachOf(minutes);
    const levels = all.length - start;
    const tiles = Math.ceil(levels / (TILE_LEVELS - 2 * reach));
    const size = toWholeWords(Math.ceil(levels / tiles) + 2 * reach);

    for (let done = 0; done < levels; done += size - 2 * reach) {
      const from = start + done - reach;
      const known = all.subarray(from, from + size);
      tile.set(known);
      tile.fill(0, known.length, size);

      // The two ends of the run need no halo: beyond them the levels really are empty.
      const keepFrom = done === 0 ? 0 : reach;
      const keepTo = done + size - 2 * reach >= levels ? levels - done + 2 * reach : size - reach;
      if (populations) for (let level = keepFrom; level < keepTo; level++) tile[level] |= CENTRE_BIT;
      kernels.advanceTile(tileAt, size / wordLevels, minutes, populations !== undefined);
      all.set(tile.subarray(keepFrom, keepTo), from + keepFrom - reach);
      if (populations) for (let minute = 0; minute < minutes; minute++) populations[minute] += counts[minute];
    }
  }

  /**
   * A run that fits one tile stays in wasm memory between its rounds: at 200 minutes the copies would show. The start
   * is `count` levels, after `reachOf(minutes)` empty ones. With `onlyCount`, the last round returns the bugs.
   */
  function runInPlace(count: number, minutes: number, onlyCount: boolean): number {
    for (let done = 0; ; ) {
      const round = Math.min(minutes - done, roundMinutes(count + done));
      done += round;
      const first = tileAt + 4 * (reachOf(minutes) - reachOf(done));
      const slabs = Math.ceil((count + 2 * reachOf(done)) / wordLevels);
      if (done === minutes && onlyCount) return kernels.countTile(first, slabs, round);
      kernels.advanceTile(first, slabs, round, false);
      if (done === minutes) return 0;
    }
  }

  function advanceInOneTile(layouts: Uint32Array, minutes: number): Uint32Array {
    const length = layouts.length + 2 * reachOf(minutes);
    tile.fill(0, 0, length + wordLevels);
    tile.set(layouts, reachOf(minutes));
    runInPlace(layouts.length, minutes, false);
    return tile.slice(0, length);
  }

  function countBugs(starts: Uint32Array, minutes: number): Uint32Array {
    const bugs = new Uint32Array(starts.length);
    let done = 0;
    // A word of starts costs about as much as half of them do one by one.
    while (starts.length - done >= wordLevels / 2 && minutes <= startsMinutes) {
      const batch = starts.subarray(done, done + wordLevels);
      tile.fill(0, 0, wordLevels).set(batch);
      kernels.countStarts(minutes);
      bugs.set(counts.subarray(0, batch.length), done);
      done += batch.length;
    }
    for (; done < starts.length; done++) {
      tile.fill(0, 0, minutes + 2 + wordLevels)[reachOf(minutes)] = starts[done];
      bugs[done] = runInPlace(1, minutes, true);
    }
    return bugs;
  }

  function advance(layouts: Uint32Array, minutes: number, populations?: Uint32Array): Uint32Array {
    if (!populations && layouts.length + minutes < TILE_LEVELS) return advanceInOneTile(layouts, minutes);
    let start = 2 * reachOf(minutes);
    const all = new Uint32Array(start + layouts.length);
    all.set(layouts, start);
    for (let done = 0; done < minutes; ) {
      const round = Math.min(minutes - done, roundMinutes(all.length - start));
      runRound(all, start, round, populations?.subarray(done));
      start -= 2 * reachOf(round);
      done += round;
    }
    return all;
  }

  function advanceTile(layouts: Uint32Array, minutes: number): void {
    tile.set(layouts);
    kernels.advanceTile(tileAt, layouts.length / wordLevels, minutes, false);
    layouts.set(tile.subarray(0, layouts.length));
  }

  return { advance, advanceTile, countBugs };
}
