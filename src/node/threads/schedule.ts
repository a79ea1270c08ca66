// The tiles of depth × time that the threads share, in the order in which they are taken.
//
//   round 2    | 9 | 10 | 11 | 12 | 13 |       A tile needs only the tiles below it and next to those. By the
//   round 1     | 4 | 5 | 6 | 7 | 8 |          time it is taken they are nearly always done, so no thread waits
//   round 0      | 0 | 1 | 2 | 3 |             for a round to end, and a faster thread simply takes more tiles.
//
// Every thread works the same list out for itself.

import { reachOf } from '../../base/cells.js';
import { roundMinutesFor, TILE_LEVELS, TILE_STEP } from '../../engines/engine.js';

/** Places in the shared arrays. */
export interface Range {
  readonly first: number;
  readonly end: number;
}

export interface Tile {
  readonly round: number;
  readonly minutes: number;
  /** The levels that it computes. It reads `reachOf(minutes)` more at each end, as far as they are `occupied`. */
  readonly output: Range;
  readonly occupied: Range;
  /** The number of the last tile that must be done before it, or -1. */
  readonly after: number;
}

/** A narrower tile would be mostly halo and slicing. */
export const MIN_TILE_LEVELS = 2048;

/** Enough for the first tiles of a round to be free of the last tiles of the one before. */
const TILES_PER_THREAD = 2;

export function widened({ first, end }: Range, minutes: number): Range {
  return { first: first - reachOf(minutes), end: end + reachOf(minutes) };
}

export function* schedule(start: Range, minutes: number, threads: number): Generator<Tile> {
  const fairShare =
    threads === 1 ? TILE_LEVELS : (start.end - start.first + minutes / 2) / (threads * TILES_PER_THREAD);
  const widest = Math.min(TILE_LEVELS, Math.max(MIN_TILE_LEVELS, Math.ceil(fairShare / TILE_STEP) * TILE_STEP));
  const roundMinutes = roundMinutesFor(widest);
  let occupied = start;
  let previous = { firstTile: -1, count: 1, stride: 1 };

  for (let round = 0, done = 0; done < minutes; round++, done += roundMinutes) {
    const length = Math.min(roundMinutes, minutes - done);
    const { first, end } = widened(occupied, length);
    const stride = Math.ceil((end - first) / Math.ceil((end - first) / (widest - roundMinutes)));
    const count = Math.ceil((end - first) / stride);
    for (let index = 0; index < count; index++) {
      const output = { first: first + index * stride, end: Math.min(end, first + (index + 1) * stride) };
      // The tiles that write its halo are also the last to read what it overwrites.
      const lastNeeded = Math.floor((output.end + reachOf(roundMinutes) - 1 - occupied.first) / previous.stride);
      yield {
        round,
        minutes: length,
        output,
        occupied,
        after: previous.firstTile + Math.min(previous.count - 1, lastNeeded),
      };
    }
    previous = { firstTile: previous.firstTile + previous.count, count, stride };
    occupied = { first, end };
  }
}
